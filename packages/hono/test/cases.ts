import { once } from 'node:events'
import { Readable } from 'node:stream'
import { getRequestListener, serve } from '@hono/node-server'
import { NonRetryableError, signWebhook } from '@openemail-webhooks/core'
import { stripe } from '@openemail-webhooks/core/schemes'
import {
  createReceiver,
  memoryStore,
  openEmailWebhook,
  WebhookConfigError,
  webhook,
} from '@openemail-webhooks/hono'
import { adapterSuite } from '@openemail-webhooks/testing/suites'
import { describe, expect, onTestFinished, test, vi } from 'vitest'

const secret = 'hono-secret'
const EVENT = '{ "id": "evt_1", "type": "email.sent", "data": "é" }'

const quiet = (options = {}) => openEmailWebhook({ secret, onOutcome() {}, ...options })
const remembering = () => ({ name: 'test', store: memoryStore() })
const reached = (c) => c.text(`reached with ${c.var.webhook?.id}`)

async function signed(body = EVENT, signing = {}) {
  const signature = await signWebhook({ payload: body, secret, ...signing })
  return { method: 'POST', body, headers: { 'content-type': 'application/json', ...signature } }
}

/** Serves the app on loopback. The function it gives resolves to "status body". */
async function served(app, ...rest) {
  const server = serve({
    fetch: (request, env) => app.fetch(request, ...(rest.length ? rest : [env])),
    hostname: '127.0.0.1',
    port: 0,
  })
  onTestFinished(() => server.close())
  await once(server, 'listening')
  return async (path, init = { method: 'POST' }) => {
    const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`, init)
    return `${response.status} ${await response.text()}`.trim()
  }
}

const REFUSED = '400 {"error":"signature_missing"}'
const BODY_GONE = '500 {"error":"raw_body_missing"}'

/** Every check, for one major of Hono. */
export function testOn(Hono, bodyLimit) {
  const harness = (readsNodeRequest) => ({
    readsNodeRequest,
    isMiddleware: true,
    tenantOf: (c) => c.req.param('tenant'),
    listener({ options, mount, handler, answerStream, hidesErrors }) {
      const app = new Hono().onError((_error, c) => c.body(null, hidesErrors ? 200 : 500))
      const middleware = openEmailWebhook(options)
      const routes = mount === 'route' ? ['/hook', '/tenants/:tenant'] : ['/hook']
      if (mount === 'app')
        app.use(middleware).post('/echo', async (c) => c.text(await c.req.text()))
      for (const route of routes) {
        if (mount === 'route') app.all(route, middleware)
        if (handler)
          app.all(route, async (c) =>
            c.body(
              answerStream ? Readable.toWeb(answerStream()) : null,
              await handler(c.var.webhook),
            ),
          )
      }
      // With no bindings, the adapter has only the web request, as on Bun, Deno and Workers.
      return getRequestListener(readsNodeRequest ? app.fetch : (request) => app.fetch(request))
    },
  })
  describe.each([
    ['on Node', true],
    ['on web streams', false],
  ])('%s', (_, isNode) => {
    for (const { name, run } of adapterSuite(harness(isNode))) test(name, run)
  })

  describe('a middleware that reads the body first', () => {
    const after = (read) =>
      served(new Hono().post('/', (c, next) => read(c.req).then(next), quiet(), reached))

    test.each(['json', 'text', 'arrayBuffer', 'blob'])(
      'with c.req.%s() leaves it verifiable',
      async (method) => {
        const send = await after((req) => req[method]())
        expect(await send('/', await signed())).toBe('200 reached with evt_1')
        expect(await send('/', { ...(await signed()), body: EVENT.replace(' ', '\t') })).toMatch(
          /^400/,
        )
      },
    )

    test('as bytes keeps a byte-order mark; as text loses it, which is no forgery', async () => {
      const marked = await signed(`\uFEFF${EVENT}`)
      expect(await (await after((req) => req.arrayBuffer()))('/', marked)).toMatch(/^200/)
      expect(await (await after((req) => req.text()))('/', marked)).toBe(BODY_GONE)
    })

    test('from c.req.raw gives 500, and a log line with the fix', async () => {
      const onOutcome = vi.fn()
      const drain = (c, next) => c.req.raw.json().then(next)
      const send = await served(new Hono().post('/', drain, quiet({ onOutcome }), reached))
      expect(await send('/', await signed())).toBe(BODY_GONE)
      expect(onOutcome.mock.calls[0][0].message).toMatch(/Mount the webhook before/)
    })

    test('and keeps only an object never has it turned back into bytes', async () => {
      const send = await after(async (req) => {
        req.bodyCache.json = req.raw.json()
        await req.bodyCache.json
      })
      expect(await send('/', await signed('{"id":"evt_1"}'))).toBe(BODY_GONE)
    })

    test("such as Hono's bodyLimit, which replaces a chunked request, works", async () => {
      const send = await served(
        new Hono().post('/', bodyLimit({ maxSize: 1000 }), quiet(), reached),
      )
      const chunked = { ...(await signed()), body: new Blob([EVENT]).stream(), duplex: 'half' }
      expect(await send('/', chunked)).toBe('200 reached with evt_1')
    })
  })

  test.each([10, 2e6])(
    'reads %i bytes after middleware that opened the web stream',
    async (size) => {
      const open = (c, next) => c.req.raw.body && next()
      const send = await served(new Hono().post('/', open, quiet(), reached))
      const request = await signed(JSON.stringify({ id: 'evt_1', data: 'x'.repeat(size) }))
      const chunked = { ...request, body: new Blob([request.body]).stream(), duplex: 'half' }
      for (const init of [request, chunked])
        expect(await send('/', init)).toBe('200 reached with evt_1')
    },
  )

  describe('the handler behind a guard', () => {
    test('can read the body again, in any form', async () => {
      const send = await served(
        new Hono().post('/', quiet(), async (c) =>
          c.json([
            (await c.req.json()).id,
            await c.req.text(),
            (await c.req.arrayBuffer()).byteLength,
          ]),
        ),
      )
      expect(await send('/', await signed())).toBe(
        `200 ${JSON.stringify(['evt_1', EVENT, Buffer.byteLength(EVENT)])}`,
      )
    })

    test.each([
      [422, '422 sorry'],
      [200, '500 sorry'],
    ])('that throws runs again, when onError answers %i', async (status, answer) => {
      const error = new Error('The first run fails.')
      const handler = vi.fn(reached).mockRejectedValueOnce(error)
      const onError = vi.fn((_error, c) => c.text('sorry', status))
      const onOutcome = vi.fn()
      const guard = quiet({ ...remembering(), onOutcome })
      const send = await served(new Hono().onError(onError).post('/', guard, handler))

      expect(await send('/', await signed())).toBe(answer)
      expect(onError).toHaveBeenCalledOnce()
      expect(onOutcome.mock.calls[0][0]).toMatchObject({ kind: 'failed', error })
      expect(await send('/', await signed())).toBe('200 reached with evt_1')
      expect(await send('/', await signed())).toBe('204')
    })

    test('that gives up is a 500, whatever onError answers', async () => {
      const app = new Hono().onError((_error, c) => c.text('sorry'))
      const send = await served(
        app.post('/', quiet(remembering()), () => Promise.reject(new NonRetryableError('x'))),
      )
      expect(await send('/', await signed())).toMatch(/^500/)
    })

    test('that gives no response runs again', async () => {
      const handler = vi.fn(reached).mockResolvedValueOnce(undefined)
      const app = new Hono().onError((_error, c) => c.body(null, 500))
      const send = await served(app.post('/', quiet(remembering()), handler))
      expect(await send('/', await signed())).toBe('500')
      expect(await send('/', await signed())).toBe('200 reached with evt_1')
    })
  })

  describe('a guard with `path` in a sub-app', () => {
    const guarded = (app, path) =>
      app.use(quiet({ path })).post('/hook', reached).post('/other', reached)
    const under = (prefix, sub) => new Hono().route(prefix, sub)

    describe.each(['/hook', '/v1/hook', '/api/v1/hook'])('given as %s', (path) => {
      test.each([
        ['route', () => under('/api/v1', guarded(new Hono(), path))],
        ['basePath', () => guarded(new Hono().basePath('/api/v1'), path)],
        ['route and basePath', () => under('/api', guarded(new Hono().basePath('/v1'), path))],
        ['nested routes', () => under('/api', under('/v1', guarded(new Hono(), path)))],
        ['a parameter', () => under('/:area/v1', guarded(new Hono(), path))],
        ['a pattern', () => under('/:area{[a-z]+/v1}', guarded(new Hono(), path))],
        ['a wildcard', () => under('/*/v1', guarded(new Hono(), path))],
      ])('holds under %s', async (_, build) => {
        const send = await served(build())
        expect(await send('/api/v1/hook')).toBe(REFUSED)
        expect(await send('/%61pi/v1/%68ook')).toBe(REFUSED)
        expect(await send('/api/v1/hook', await signed())).toBe('200 reached with evt_1')
        expect(await send('/api/v1/other')).toBe('200 reached with undefined')
      })
    })

    test("holds at the sub-app's root", async () => {
      const send = await served(
        under('/api', new Hono().use(quiet({ path: '/' })).post('/', reached)),
      )
      expect(await send('/api')).toBe(REFUSED)
    })

    test('leaves alone a deeper path that ends the same way', async () => {
      const sub = new Hono().use(quiet({ path: '/hook' })).post('/other/hook', reached)
      expect(await (await served(sub))('/other/hook')).toMatch(/^200/)
      expect(await (await served(under('/api', sub)))('/api/other/hook')).toMatch(/^200/)
    })
  })

  test('a guard on a route covers it, even if `path` names another', async () => {
    const send = await served(new Hono().post('/hook', quiet({ path: '/elsewhere' }), reached))
    expect(await send('/hook')).toBe(REFUSED)
  })

  test('app.use is bare in a sub-app too, but not when it is given a route', async () => {
    const inline = () => quiet({ ...remembering(), on: { '*'() {} } })
    const app = new Hono().route('/api', new Hono().use(inline()).post('/other', reached))
    const send = await served(app.use('/hooks/*', inline()))
    expect(await send('/api/other')).toBe('200 reached with undefined')
    expect(await send('/api/other', await signed())).toBe('204')
    expect(await send('/hooks/any')).toBe(REFUSED)
  })

  test('the default secrets come from the bindings', async () => {
    const app = new Hono().post('/', openEmailWebhook(), reached)
    const send = await served(app, {
      OPENEMAIL_WEBHOOK_SECRET: secret,
      OPENEMAIL_WEBHOOK_SECRET_NEXT: 'next',
    })
    expect(await send('/', await signed())).toMatch(/^200/)
    expect(await send('/', await signed(EVENT, { secret: 'next' }))).toMatch(/^200/)
  })

  test('the work is handed to an execution context, where there is one', async () => {
    const waitUntil = vi.fn()
    const send = await served(new Hono().post('/', quiet(), reached), {}, { waitUntil })
    expect(await send('/', await signed())).toMatch(/^200/)
    expect(waitUntil).toHaveBeenCalledExactlyOnceWith(expect.any(Promise))
  })

  test('headers that earlier middleware set are kept on our answers', async () => {
    const app = new Hono().use((c, next) => c.header('x-request-id', '7') ?? next()).use(quiet())
    expect((await app.request('/')).headers.get('x-request-id')).toBe('7')
  })

  test('webhook() takes another sender, and assumes none', async () => {
    expect(() => webhook({ secret })).toThrow(WebhookConfigError)
    expect(() => webhook({ scheme: stripe })).toThrow(WebhookConfigError)
    const send = await served(
      new Hono().post('/', webhook(createReceiver({ scheme: stripe, secret })), reached),
    )
    expect(await send('/', await signed(EVENT, { scheme: stripe }))).toBe('200 reached with evt_1')
  })

  test('after close() it answers 503', async () => {
    const middleware = quiet({ ...remembering(), on: { '*'() {} } })
    await middleware.close()
    expect(await (await served(new Hono().use(middleware)))('/', await signed())).toMatch(/^503/)
  })
}
