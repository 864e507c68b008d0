// For each framework: our guard, Stripe's verifier, and a route that does nothing.

import type { RequestListener } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import { openEmailWebhook as expressWebhook } from '@openemail-webhooks/express'
import { openEmailWebhook as fastifyWebhook } from '@openemail-webhooks/fastify'
import { openEmailWebhook as honoWebhook } from '@openemail-webhooks/hono'
import { openEmailWebhook as koaWebhook } from '@openemail-webhooks/koa'
import { openEmailWebhook as nodeWebhook } from '@openemail-webhooks/node'
import createExpress, { type RequestHandler } from 'express'
import Fastify, { type FastifyInstance } from 'fastify'
import { Hono } from 'hono'
import Koa from 'koa'
import getRawBody from 'raw-body'
import { HEADER, SECRET, tenantSecret } from '../events.ts'
import type { MakeApp } from '../server.ts'
import { constructEvent, recipe } from './recipe.ts'

let handled = 0
const app =
  (listen: () => RequestListener | Promise<RequestListener>): MakeApp =>
  async () => ({ listener: await listen(), count: () => handled })
const options = { secret: SECRET }
const limit = 5 * 1024 * 1024

/** Counts an event, and gives the status to answer with. */
function done(): 204 {
  handled++
  return 204
}

const expressDone: RequestHandler = (_, res) => void res.status(done()).end()
export const express: MakeApp = app(() =>
  createExpress().post('/hook', expressWebhook(options), expressDone),
)
export const expressRecipe: MakeApp = app(() => recipe(done))
export const expressEmpty: MakeApp = app(() => createExpress().post('/hook', expressDone))

const koaDone: Koa.Middleware = (ctx) => {
  ctx.status = done()
}
export const koa: MakeApp = app(() =>
  new Koa()
    .use(koaWebhook({ ...options, path: '/hook' }))
    .use(koaDone)
    .callback(),
)
export const koaRecipe: MakeApp = app(() =>
  new Koa()
    .use(async (ctx, next) => {
      if (ctx.path === '/hook')
        ctx.state.event = constructEvent(
          await getRawBody(ctx.req, { limit, length: ctx.request.length }),
          ctx.get(HEADER),
        )
      await next()
    })
    .use(koaDone)
    .callback(),
)
export const koaEmpty: MakeApp = app(() => new Koa().use(koaDone).callback())

export const hono: MakeApp = app(() =>
  getRequestListener(
    new Hono().post('/hook', honoWebhook(options), (c) => c.body(null, done())).fetch,
  ),
)
export const honoRecipe: MakeApp = app(() =>
  getRequestListener(
    new Hono().post(
      '/hook',
      async (c) => constructEvent(await c.req.text(), c.req.header(HEADER)) && c.body(null, done()),
    ).fetch,
  ),
)
export const honoEmpty: MakeApp = app(() =>
  getRequestListener(new Hono().post('/hook', (c) => c.body(null, done())).fetch),
)

const fastifyApp = (setUp: (instance: FastifyInstance) => unknown): MakeApp =>
  app(async () => {
    const instance = Fastify({ bodyLimit: limit })
    await setUp(instance)
    await instance.post('/hook', (_, reply) => void reply.code(done()).send()).ready()
    return instance.routing
  })
export const fastify: MakeApp = fastifyApp((instance) =>
  instance.register(fastifyWebhook({ ...options, path: '/hook' })),
)
export const fastifyRecipe: MakeApp = fastifyApp((instance) =>
  instance.addContentTypeParser(
    'application/json',
    { parseAs: 'buffer' },
    (request, body, parsed) => parsed(null, constructEvent(body, request.headers[HEADER])),
  ),
)
export const fastifyEmpty: MakeApp = fastifyApp((instance) =>
  instance.addContentTypeParser('application/json', (_request, _body, parsed) => parsed(null)),
)

export const node: MakeApp = app(() =>
  nodeWebhook(options, (_event, _req, res) => res.writeHead(done()).end()),
)
export const nodeRecipe: MakeApp = app(() => async (req, res) => {
  constructEvent(
    await getRawBody(req, { limit, length: req.headers['content-length'] }),
    req.headers[HEADER],
  )
  res.writeHead(done()).end()
})
export const nodeEmpty: MakeApp = app(() => (_, res) => res.writeHead(done()).end())

const secretsOf = (count: number): Map<unknown, string> =>
  new Map(Array.from({ length: count }, (_, index) => [String(index), tenantSecret(index)]))

export const tenants: MakeApp = (count) => {
  const secrets = secretsOf(Number(count))
  const guard = expressWebhook({
    tenant: (req) => req.params.tenant as string,
    secret: async (req) => secrets.get(req.params.tenant),
  })
  return {
    listener: createExpress().post('/hook/:tenant', guard, expressDone),
    count: () => handled,
  }
}
export const tenantsRecipe: MakeApp = (count) => {
  const secrets = secretsOf(Number(count))
  return {
    listener: recipe(done, '/hook/:tenant', (req) => secrets.get(req.params.tenant)),
    count: () => handled,
  }
}
