// Deliveries to each adapter, for Jest and for Vitest. `load` gives one of our packages by name.

const { once } = require('node:events')
const { createServer, request } = require('node:http')
const { createRequire } = require('node:module')
const { join } = require('node:path')

const from = (folder) => createRequire(join(__dirname, '../..', folder, 'package.json'))
const answer = (_event, _req, res) => res.writeHead(200).end()
const onExpress = (name) => (hook) =>
  from('express')(name)().post('/', hook(), (_req, res) => res.end())

const APPS = {
  'node:http': ['node', (hook) => hook(answer)],
  'Express 5': ['express', onExpress('express')],
  'Express 4': ['express', onExpress('express4')],
  Koa: [
    'koa',
    (hook) => {
      const Koa = from('koa')('koa')
      const ok = (ctx) => Object.assign(ctx, { status: 200 })
      return new Koa().use(hook()).use(ok).callback()
    },
  ],
  Fastify: [
    'fastify',
    async (hook) => {
      const app = from('fastify')('fastify')().post('/', hook().route, async () => 'app')
      return (await app.ready()).routing
    },
  ],
  Hono: [
    'hono',
    (hook) => {
      const { Hono } = from('hono')('hono')
      const app = new Hono().post('/', hook(), (c) => c.text('app'))
      return from('hono')('@hono/node-server').getRequestListener(app.fetch, {
        overrideGlobalObjects: false,
      })
    },
  ],
  'Next.js Pages Router': ['next/pages', (hook) => hook(answer)],
}

module.exports = function testWithFakeTimers({ test, expect, timers, load }) {
  const secret = 'fake-timers'

  async function guard(name) {
    const { memoryStore, openEmailWebhook } = await load(name)
    return (handler) => openEmailWebhook({ secret, name: 'test', store: memoryStore() }, handler)
  }

  async function delivery(size) {
    const body = JSON.stringify({ id: `evt_${size}`, type: 'email.sent', data: 'x'.repeat(size) })
    const headers = await (await load('core')).signWebhook({ payload: body, secret })
    return { method: 'POST', headers, body }
  }

  test.each(Object.keys(APPS))('%s answers under fake timers', async (adapter) => {
    const [name, build] = APPS[adapter]
    // Fastify itself needs real timers to start.
    const server = createServer(await build(await guard(name))).listen(0, '127.0.0.1')
    await once(server, 'listening')
    const deliveries = [await delivery(10), await delivery(450_000)]
    timers.useFakeTimers()
    try {
      for (const { body, ...init } of deliveries) {
        const req = request({ ...init, host: '127.0.0.1', port: server.address().port }).end(body)
        expect((await once(req, 'response'))[0].resume().statusCode).toBe(200)
      }
    } finally {
      timers.useRealTimers()
      server.close().closeAllConnections()
    }
  })

  test('Next.js App Router answers under fake timers', async () => {
    const route = (await guard('next'))(() => new Response())
    const init = await delivery(10)
    timers.useFakeTimers()
    try {
      expect((await route(new Request('http://localhost/', init))).status).toBe(200)
    } finally {
      timers.useRealTimers()
    }
  })
}
