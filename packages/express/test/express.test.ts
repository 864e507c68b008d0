import { once } from 'node:events'
import { request } from 'node:http'
import { signWebhook } from '@openemail-webhooks/core'
import { keepRawBody, openEmailWebhook } from '@openemail-webhooks/express'
import { adapterSuite } from '@openemail-webhooks/testing/suites'
import express5 from 'express'
import express4 from 'express4'
import serverless from 'serverless-http'
import { describe, expect, test, vi } from 'vitest'
import { event, listen, recorded, secret } from '../../node/test/helpers.ts'

const ok = (_req, res) => res.send('app')
const hideError = (_error, _req, res, _next) => res.status(200).send('sorry')
const show = (req, res) => res.json({ body: req.body, webhook: req.webhook })

describe.each([
  ['Express 5', express5],
  ['Express 4', express4],
])('%s', (_, express) => {
  // Under 'test', Express does not print the errors that these tests cause.
  const newApp = () => express().set('env', 'test')

  const suite = adapterSuite({
    isMiddleware: true,
    readsNodeRequest: true,
    tenantOf: (req) => req.params.tenant,
    listener({ options, mount, handler, answerStream, hidesErrors }) {
      const app = newApp()
      const paths = ['/hook', '/tenants/:tenant']
      if (mount === 'app') app.use(openEmailWebhook(options))
      else app.all(paths, openEmailWebhook(options))
      if (handler) {
        app.all(paths, (req, res, next) => {
          const answer = (status) =>
            answerStream ? answerStream().pipe(res.status(status)) : res.sendStatus(status)
          handler(req.webhook).then(answer, next)
        })
      }
      if (hidesErrors) app.use(hideError)
      return app.post('/echo', express.text(), (req, res) => res.send(req.body))
    },
  })
  for (const { name, run } of suite) test(name, run)

  describe('after a parser', () => {
    test.each([
      ['keepRawBody', express.json({ verify: keepRawBody })],
      ['express.raw', express.raw({ type: '*/*' })],
      ['express.text', express.text({ type: '*/*' })],
      ['one for another type', express.urlencoded({ extended: false })],
    ])('%s verifies', async (_, parser) => {
      const site = await listen(newApp().use(parser, openEmailWebhook(recorded().inline)))
      for (const body of [JSON.stringify(event, null, 2), `\uFEFF${JSON.stringify(event)}`])
        expect((await site.signed('/', body)).status).toBe(204)
    })

    test('one that kept nothing gives 500, and the log names the fix', async () => {
      const { inline, outcomes } = recorded()
      const site = await listen(newApp().use(express.json(), openEmailWebhook(inline)))
      expect((await site.signed('/')).status).toBe(500)
      expect(outcomes[0].code).toBe('raw_body_missing')
      expect(outcomes[0].message).toContain('express.json({ verify: keepRawBody })')
    })

    test('text that lost bytes in decoding is not taken for a forgery', async () => {
      const { inline, outcomes } = recorded()
      const app = newApp().use(express.text({ type: '*/*' }), openEmailWebhook(inline))
      await (await listen(app)).signed('/', Buffer.from(JSON.stringify(event), 'latin1'))
      expect(outcomes[0].code).toBe('raw_body_missing')
    })

    test("a guard leaves the parser's body as it is", async () => {
      const app = newApp().use(express.text({ type: '*/*' }), openEmailWebhook({ secret }), show)
      const response = await (await listen(app)).signed('/')
      expect(await response.json()).toEqual({ body: JSON.stringify(event), webhook: event })
    })
  })

  test.each([10, 450_000])('a later parser leaves the app a body of %i bytes', async (size) => {
    const sent = { ...event, data: 'x'.repeat(size) }
    for (const options of [recorded().guard, recorded().remembering]) {
      const site = await listen(newApp().use(openEmailWebhook(options), express.json(), show))
      const response = await site.signed('/', JSON.stringify(sent))
      expect(await response.json()).toEqual({ body: sent, webhook: sent })
    }
  })

  test('serverless-http, whose unread request looks finished', async () => {
    const app = newApp().use(openEmailWebhook(recorded().remembering), express.json(), show)
    const body = JSON.stringify(event)
    const headers = await signWebhook({ payload: body, secret })
    const invoke = () => serverless(app)({ httpMethod: 'POST', path: '/', headers, body }, {})
    expect(JSON.parse((await invoke()).body)).toEqual({ body: event, webhook: event })
    expect((await invoke()).statusCode).toBe(204)
  })

  test('an app that fails halfway through its answer frees the event', async () => {
    const { remembering, outcomes } = recorded()
    const app = newApp().use(openEmailWebhook(remembering), (req, res) => {
      if (outcomes.length) return ok(req, res)
      res.writeHead(200)
      throw new Error('halfway')
    })
    const site = await listen(app)
    await expect(site.signed('/')).rejects.toThrow()
    await vi.waitUntil(() => outcomes.length, 30_000)
    expect((await site.signed('/')).status).toBe(200)
  })

  describe('a throw is never a 2xx', () => {
    const fail = () => {
      throw new Error('x')
    }
    test.each([
      ['on the route', (guard) => newApp().post('/', guard, fail, hideError)],
      ['after app.use', (guard) => newApp().use(guard, fail, hideError)],
      ['in a sub-app', (guard) => newApp().use(guard, newApp().use(fail, hideError))],
      [
        'by writeHead',
        (guard) => newApp().use(guard, fail, (_e, _req, res, _next) => res.writeHead(200).end()),
      ],
    ])('with an error handler %s', async (_, build) => {
      const { remembering, outcomes } = recorded()
      const site = await listen(build(openEmailWebhook(remembering)))
      for (const _ of [1, 2]) expect((await site.signed('/')).status).toBe(500)
      expect(outcomes.map(({ kind }) => kind)).toEqual(['failed', 'failed'])
    })

    test('once a 200 has been written: the connection is cut', async () => {
      const { remembering, outcomes } = recorded()
      const app = newApp().use(openEmailWebhook(remembering), (_req, res) =>
        fail(res.writeHead(200)),
      )
      const site = await listen(app.use((_error, _req, res, _next) => res.end()))
      await expect(site.signed('/')).rejects.toThrow()
      await vi.waitFor(() => expect(outcomes[0].kind).toBe('failed'), 30_000)
    })

    test("but another route's error handler answers as it likes", async () => {
      const app = newApp().post('/hook', openEmailWebhook(recorded().guard), ok)
      const site = await listen(app.use(fail, hideError))
      await site.signed('/hook')
      expect((await site.unsigned('/other')).status).toBe(200)
    })
  })

  describe('mounting', () => {
    test.each(['use', 'post'])("app.%s('/hook') answers everything there", async (method) => {
      const router = express.Router()[method]('/hook', openEmailWebhook(recorded().inline))
      const app = newApp()[method]('/hook', openEmailWebhook(recorded().inline))
      const site = await listen(app.use('/api', router).use(ok))
      for (const path of ['/hook', '/api/hook']) {
        expect((await site.unsigned(path)).status).toBe(400)
        expect((await site.signed(path)).status).toBe(204)
      }
    })

    test.each([
      ['router', () => express.Router()],
      ['sub-app', newApp],
    ])('bare in a %s at /api, it leaves /api working', async (_, create) => {
      const inner = create().use(openEmailWebhook(recorded().inline)).all('/', ok)
      const site = await listen(newApp().use('/api', inner))
      expect((await site.unsigned('/api')).status).toBe(200)
      expect((await site.get('/api')).status).toBe(200)
      expect((await site.signed('/api/anything')).status).toBe(204)
    })

    test('bare after a route that passed the request on, it is still bare', async () => {
      const app = newApp().post('/', (_req, _res, next) => next())
      const site = await listen(app.use(openEmailWebhook(recorded().inline), ok))
      expect((await site.unsigned('/')).status).toBe(200)
    })

    test.each(['/hook', '/v1/hook', '/api/v1/hook'])('a nested guard on %s holds', async (path) => {
      const guard = openEmailWebhook({ ...recorded().guard, path })
      const inner = express.Router().use(guard).post(['/hook', '/other/hook'], ok)
      const site = await listen(newApp().use('/api', express.Router().use('/:version', inner)))
      expect((await site.unsigned('/api/v1/hook')).status).toBe(400)
      expect((await site.unsigned('/API/v1/Hook/')).status).toBe(400)
      expect((await site.signed('/api/v1/hook')).status).toBe(200)
      expect((await site.unsigned('/api/v1/other/hook')).status).toBe(200)
    })

    test("a guard's `path` covers all that app.use() takes there", async () => {
      const guard = openEmailWebhook({ ...recorded().guard, path: '/hook' })
      const { port } = await listen(newApp().use(guard).use('/hook', ok))
      for (const path of ['/hook/x', '/hook/..', '/hook/../x', '/hook/%2e%2e/x']) {
        const req = request({ host: '127.0.0.1', port, path, method: 'POST' }).end()
        expect((await once(req, 'response'))[0].statusCode).toBe(400)
      }
    })

    test('a guard holds after a rewrite, and on a route that its `path` does not name', async () => {
      const guard = () => openEmailWebhook({ ...recorded().guard, path: '/hook' })
      const app = newApp().post('/route', guard(), ok)
      app.use((req, _res, next) => next(void Object.assign(req, { url: '/hook' })))
      const site = await listen(app.use(guard()).post('/hook', ok))
      expect((await site.unsigned('/route')).status).toBe(400)
      expect((await site.unsigned('/old')).status).toBe(400)
    })
  })
})
