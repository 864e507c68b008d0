import { text } from 'node:stream/consumers'
import { bodyParser } from '@koa/bodyparser'
import Router from '@koa/router'
import { openEmailWebhook } from '@openemail-webhooks/koa'
import { adapterSuite } from '@openemail-webhooks/testing/suites'
import Koa3 from 'koa'
import mount from 'koa-mount'
import Koa2 from 'koa2'
import { describe, expect, test } from 'vitest'
import { event, listen, recorded } from '../../node/test/helpers.ts'

const ok = (ctx) => {
  ctx.body = 'app'
}

describe.each([
  ['Koa 3', Koa3],
  ['Koa 2', Koa2],
])('%s', (_, Koa) => {
  function appOf(...middleware) {
    const app = Object.assign(new Koa(), { silent: true })
    for (const each of middleware) app.use(each)
    return app
  }
  const siteOf = (...middleware) => listen(appOf(...middleware).callback())

  const suite = adapterSuite({
    isMiddleware: true,
    readsNodeRequest: true,
    tenantOf: (ctx) => ctx.params.tenant,
    listener({ options, mount, handler, answerStream, hidesErrors }) {
      const app = appOf()
      if (hidesErrors)
        app.use((ctx, next) => next().catch(() => Object.assign(ctx, { status: 200 })))
      const router = new Router()
      const paths = ['/hook', '/tenants/:tenant']
      if (mount === 'app') app.use(openEmailWebhook(options))
      else router.all(paths, openEmailWebhook(options))
      if (handler) {
        router.all(paths, async (ctx) => {
          ctx.status = await handler(ctx.state.webhook)
          if (answerStream) ctx.body = answerStream()
        })
      }
      router.post('/echo', async (ctx) => {
        ctx.body = await text(ctx.req)
      })
      return app.use(router.routes()).callback()
    },
  })
  for (const { name, run } of suite) test(name, run)

  test('verifies after @koa/bodyparser', async () => {
    const site = await siteOf(bodyParser(), openEmailWebhook(recorded().inline))
    for (const body of [JSON.stringify(event, null, 2), `\uFEFF${JSON.stringify(event)}`])
      expect((await site.signed('/', body)).status).toBe(204)
  })

  test('after a parser that kept nothing: 500, and the log names the fix', async () => {
    const { inline, outcomes } = recorded()
    const site = await siteOf((ctx, next) => text(ctx.req).then(next), openEmailWebhook(inline))
    expect((await site.signed('/')).status).toBe(500)
    expect(outcomes[0].code).toBe('raw_body_missing')
    expect(outcomes[0].message).toContain('@koa/bodyparser')
  })

  test.each([10, 2e6])('a later parser leaves the app a body of %i bytes', async (size) => {
    const sent = { ...event, data: 'x'.repeat(size) }
    const site = await siteOf(openEmailWebhook(recorded().guard), bodyParser(), (ctx) => {
      ctx.body = ctx.request.body
    })
    expect(await (await site.signed('/', JSON.stringify(sent))).json()).toEqual(sent)
  })

  test('an event that no middleware answers is not marked handled', async () => {
    const site = await siteOf(openEmailWebhook(recorded().remembering))
    expect((await site.signed('/')).status).toBe(404)
    expect((await site.signed('/')).status).toBe(404)
  })

  test('a guarded route that throws gives 500, even if the error handler sets no status', async () => {
    const handleErrors = (ctx, next) => next().catch(() => ok(ctx))
    const site = await siteOf(handleErrors, openEmailWebhook(recorded().remembering), () =>
      Promise.reject(new Error('x')),
    )
    expect((await site.signed('/')).status).toBe(500)
  })

  test('bare in a router or a mounted app, it leaves the routes working', async () => {
    const bare = () => openEmailWebhook(recorded().inline)
    const router = new Router({ prefix: '/api' }).use(bare()).post('/', ok)
    const site = await siteOf(router.routes(), mount('/sub', appOf(bare(), ok)))
    for (const path of ['/api', '/sub']) {
      expect((await site.unsigned(path)).status).toBe(200)
      expect((await site.signed(path)).status).toBe(204)
    }
  })

  describe.each(['/hook', '/v1/hook', '/api/v1/hook'])('a guard on %s holds', (path) => {
    const guarded = (options) =>
      new Router(options)
        .use(openEmailWebhook({ ...recorded().guard, path }))
        .post(['/hook', '/other/hook'], ok)
        .routes()

    test.each([
      ['a case-sensitive prefix', () => guarded({ prefix: '/api/v1', sensitive: true })],
      ['a prefix with a parameter', () => guarded({ prefix: '/api/:version' })],
      ['nested routers', () => new Router({ prefix: '/api' }).use('/:version', guarded()).routes()],
      ['koa-mount', () => mount('/api', guarded({ prefix: '/:version' }))],
      ['koa-mount twice', () => mount('/api', mount('/v1', guarded()))],
    ])('under %s', async (_, routes) => {
      const site = await siteOf(routes())
      expect((await site.unsigned('/api/v1/hook')).status).toBe(400)
      for (const spelling of ['/api/v1/hook/', '/api/v1/Hook', '/API/V1/hook'])
        expect([400, 404]).toContain((await site.unsigned(spelling)).status)
      expect((await site.signed('/api/v1/hook')).status).toBe(200)
      expect((await site.unsigned('/api/v1/other/hook')).status).toBe(200)
    })
  })

  test.each([{}, { path: '/hook' }])(
    'a guard that the router would skip for /API never works, and names the fix: %o',
    async (options) => {
      const guard = openEmailWebhook({ ...recorded().guard, ...options })
      const app = appOf(new Router({ prefix: '/api' }).use(guard).post('/hook', ok).routes())
      const errors = []
      const site = await listen(app.on('error', (error) => errors.push(error)).callback())
      expect((await site.signed('/api/hook')).status).toBe(500)
      expect(errors[0].message).toContain('router.post(path, guard, handler)')
    },
  )

  test('a guard holds on a route that its `path` does not name', async () => {
    const guard = openEmailWebhook({ ...recorded().guard, path: '/hook' })
    const site = await siteOf(new Router().post('/route', guard, ok).routes())
    expect((await site.unsigned('/route')).status).toBe(400)
  })
})
