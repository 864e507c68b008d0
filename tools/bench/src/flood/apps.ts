// Each adapter as a guard on default settings. A process loads only the one that it serves.

import type { RequestListener } from 'node:http'

export const SECRET = 'flood-secret'

export interface App {
  path: string
  listener(nextFolder: string): Promise<RequestListener>
}

const options = { secret: SECRET, onOutcome() {} }

async function hono(hasBindings: boolean): Promise<RequestListener> {
  const { getRequestListener } = await import('@hono/node-server')
  const { Hono } = await import('hono')
  const { openEmailWebhook } = await import('@openemail-webhooks/hono')
  const app = new Hono().post('/hook', openEmailWebhook(options), (c) => c.body(null, 204))
  return getRequestListener(hasBindings ? app.fetch : (request) => app.fetch(request))
}

async function next(dir: string): Promise<RequestListener> {
  const app = (await import('next')).default({ dir, quiet: true })
  await app.prepare()
  const handle = app.getRequestHandler()
  return (req, res) => handle(req, res)
}

export const APPS: Record<string, App> = {
  node: {
    path: '/hook',
    async listener() {
      const { openEmailWebhook } = await import('@openemail-webhooks/node')
      return openEmailWebhook(options, (_event, _req, res) => res.writeHead(204).end())
    },
  },
  express: {
    path: '/hook',
    async listener() {
      const { default: express } = await import('express')
      const { openEmailWebhook } = await import('@openemail-webhooks/express')
      return express().post('/hook', openEmailWebhook(options), (_req, res) => res.sendStatus(204))
    },
  },
  koa: {
    path: '/hook',
    async listener() {
      const { default: Koa } = await import('koa')
      const { openEmailWebhook } = await import('@openemail-webhooks/koa')
      return Object.assign(new Koa(), { silent: true })
        .use(openEmailWebhook(options))
        .use((ctx) => Object.assign(ctx, { status: 204 }))
        .callback()
    },
  },
  fastify: {
    path: '/hook',
    async listener() {
      const { default: Fastify } = await import('fastify')
      const { openEmailWebhook } = await import('@openemail-webhooks/fastify')
      const app = Fastify()
      app.post('/hook', openEmailWebhook(options).route, (_, reply) => reply.code(204).send())
      await app.ready()
      return app.routing
    },
  },
  hono: { path: '/hook', listener: () => hono(true) },
  'hono-web': { path: '/hook', listener: () => hono(false) },
  'next-app': { path: '/hook', listener: next },
  'next-pages': { path: '/api/hook', listener: next },
}
