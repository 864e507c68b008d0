import { once } from 'node:events'
import { signWebhook } from '@openemail-webhooks/core'
import { openEmailWebhook } from '@openemail-webhooks/fastify'
import { adapterSuite } from '@openemail-webhooks/testing/suites'
import Fastify from 'fastify'
import { expect, test, vi } from 'vitest'
import { event, listen, recorded, secret } from '../../node/test/helpers.ts'

const ok = async () => 'app'
const siteOf = async (app) => listen((await app.ready()).routing)

const suite = adapterSuite({
  isMiddleware: true,
  readsNodeRequest: true,
  tenantOf: (request) => request.params.tenant,
  async listener({ options, mount, handler, answerStream, hidesErrors }) {
    const app = Fastify()
    if (hidesErrors) app.setErrorHandler((_error, _request, reply) => reply.code(200).send('sorry'))
    const hook = openEmailWebhook(options)
    const answer =
      handler &&
      (async (request, reply) => reply.code(await handler(request.webhook)).send(answerStream?.()))
    if (mount === 'route')
      app.all('/hook', hook.route, answer).all('/tenants/:tenant', hook.route, answer)
    else app.register(hook)
    if (mount === 'app' && answer) app.all('/hook', answer)
    app.post('/echo', async (request) => request.body)
    await app.ready()
    return app.routing
  },
})
for (const { name, run } of suite) test(name, run)

test("the app's parsers and limits stay as they were", async () => {
  const app = Fastify({ bodyLimit: 200 })
  app.addContentTypeParser('application/json', { parseAs: 'string' }, async () => 'custom')
  app.register(openEmailWebhook({ ...recorded().inline, path: '/hook' }))
  const site = await siteOf(app.post('/other', async (request) => request.body))
  const large = JSON.stringify({ ...event, data: 'x'.repeat(1000) })
  expect(await (await site.unsigned('/other')).text()).toBe('custom')
  expect((await site.signed('/other', large)).status).toBe(413)
  expect((await site.signed('/hook', large)).status).toBe(204)
})

test('a guarded route gets its body, its headers and its schema', async () => {
  const { route } = openEmailWebhook(recorded().guard)
  const schema = { body: { type: 'object', required: ['data'] } }
  const app = Fastify().post('/', { ...route, schema }, async ({ body, headers }) => ({
    body,
    type: headers['content-type'],
  }))
  const site = await siteOf(app)
  expect(await (await site.signed('/')).json()).toEqual({ body: event, type: 'application/json' })
  expect((await site.signed('/', '{"id":"a"}')).status).toBe(400)
})

test("the app's hooks see the webhook's own answers", async () => {
  const app = Fastify().addHook('onSend', async (_request, reply) => {
    reply.header('x-seen', 'yes')
  })
  const site = await siteOf(app.post('/', openEmailWebhook(recorded().inline).route))
  for (const response of [await site.signed('/'), await site.unsigned('/')])
    expect(response.headers.get('x-seen')).toBe('yes')
})

test('with a store, a handler that sends without returning is answered once', async () => {
  const { route } = openEmailWebhook(recorded().remembering)
  const site = await siteOf(Fastify().post('/', route, async (_, reply) => void reply.send('app')))
  expect(await (await site.signed('/')).text()).toBe('app')
  expect((await site.signed('/')).status).toBe(204)
})

test('a guarded route that throws runs again, even if the error handler sets no status', async () => {
  const { route } = openEmailWebhook(recorded().remembering)
  const handler = vi.fn(ok).mockRejectedValueOnce(new Error('x'))
  const site = await siteOf(Fastify().setErrorHandler(ok).post('/', route, handler))
  for (const status of [500, 200, 204]) expect((await site.signed('/')).status).toBe(status)
})

test('a handler that returns nothing after the sender has hung up counts as handled', async () => {
  const { remembering, outcomes } = recorded()
  const app = Fastify().post('/', openEmailWebhook(remembering).route, async (request, reply) => {
    request.raw.socket.destroy()
    await once(reply.raw, 'close')
    reply.code(202)
  })
  const site = await siteOf(app)
  await expect(site.signed('/')).rejects.toThrow()
  await vi.waitUntil(() => outcomes.length, 30_000)
  expect(outcomes[0]).toMatchObject({ kind: 'handled', status: 202 })
})

test('a web stream for a sender that has hung up frees the event', async () => {
  const { remembering, outcomes } = recorded()
  const app = Fastify().post('/', openEmailWebhook(remembering).route, async (request, reply) => {
    if (outcomes.length) return 'app'
    request.raw.socket.destroy()
    await once(reply.raw, 'close')
    return new Blob(['begun']).stream()
  })
  const site = await siteOf(app)
  await expect(site.signed('/')).rejects.toThrow()
  await vi.waitUntil(() => outcomes.length, 30_000)
  expect((await site.signed('/')).status).toBe(200)
})

test('`path` is a route under the prefix', async () => {
  const hook = () => openEmailWebhook({ ...recorded().inline, path: '/hook' })
  const app = Fastify().register(hook(), { prefix: '/a' })
  const site = await siteOf(app.register(async (scope) => scope.register(hook()), { prefix: '/b' }))
  expect((await site.signed('/a/hook')).status).toBe(204)
  expect((await site.signed('/b/hook')).status).toBe(204)
})

test.each(['/hook', '/api/v1/hook'])('a guard on %s holds under a prefix', async (path) => {
  const routerOptions = { ignoreTrailingSlash: true, caseSensitive: false }
  const routes = async (scope) => {
    scope.post('/hook', ok).post('/other/hook', ok)
    scope.register(openEmailWebhook({ ...recorded().guard, path }))
  }
  const site = await siteOf(Fastify({ routerOptions }).register(routes, { prefix: '/api/:v' }))
  expect((await site.unsigned('/api/v1/hook')).status).toBe(400)
  expect((await site.unsigned('/API/v1/%48ook/')).status).toBe(400)
  expect((await site.signed('/api/v1/hook')).status).toBe(200)
  expect((await site.unsigned('/api/v1/other/hook')).status).toBe(200)
})

test('a bare guard covers its scope and no other', async () => {
  const app = Fastify().post('/open', ok)
  app.register(async (scope) => scope.register(openEmailWebhook(recorded().guard)).post('/in', ok))
  const site = await siteOf(app)
  expect((await site.unsigned('/in')).status).toBe(400)
  expect((await site.unsigned('/open')).status).toBe(200)
})

test('works with app.inject, as a guard with a store too', async () => {
  const app = Fastify().post('/guard', openEmailWebhook(recorded().remembering).route, ok)
  app.post('/inline', openEmailWebhook(recorded().inline).route)
  const payload = JSON.stringify(event)
  const headers = await signWebhook({ payload, secret })
  const inject = async (url) =>
    (await app.inject({ method: 'POST', url, payload, headers })).statusCode
  expect([await inject('/inline'), await inject('/guard'), await inject('/guard')]).toEqual([
    204, 200, 204,
  ])
})

test('closing the app closes the queue', async () => {
  let closed = false
  const queue = { isVolatile: true, link: () => ({ close: async () => (closed = true) }) }
  const app = Fastify().register(openEmailWebhook({ ...recorded().inline, queue, worker: false }))
  await app.ready()
  await app.close()
  expect(closed).toBe(true)
})
