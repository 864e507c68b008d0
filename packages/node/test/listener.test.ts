import { mkdtempSync, rmSync } from 'node:fs'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { signWebhook } from '@openemail-webhooks/core'
import { stripe } from '@openemail-webhooks/core/schemes'
import { openEmailWebhook, webhook } from '@openemail-webhooks/node'
import { sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'
import { expect, onTestFinished, test, vi } from 'vitest'
import { event, listen, recorded, secret } from './helpers.ts'

test('needs `on` or a handler, and not both', () => {
  const { guard, inline } = recorded()
  expect(() => openEmailWebhook(guard)).toThrow(/either `on` or a handler/)
  expect(() => openEmailWebhook(inline, () => {})).toThrow(/either `on` or a handler/)
})

test('webhook() assumes no sender and no secret', () => {
  expect(() => webhook({ secret }, () => {})).toThrow(/`scheme` and `secret`/)
  expect(() => webhook({ scheme: stripe }, () => {})).toThrow(/`scheme` and `secret`/)
})

test('a guarded handler gets the context', async () => {
  const site = await listen(
    openEmailWebhook(recorded().remembering, (event, _req, res, ctx) =>
      res.end(String(ctx.id === event.id && JSON.parse(ctx.rawBody).id === event.id)),
    ),
  )
  expect(await (await site.signed('/')).text()).toBe('true')
})

test('with no `next`, another path gets 404 and never the guarded handler', async () => {
  const handler = vi.fn()
  const site = await listen(openEmailWebhook({ ...recorded().guard, path: '/hook' }, handler))
  expect((await site.signed('/other')).status).toBe(404)
  expect(handler).not.toHaveBeenCalled()
})

test('with a queue it answers first, and close() waits for the handler', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'listener-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const { inline, outcomes } = recorded()
  const running = []
  const hook = openEmailWebhook({
    ...inline,
    store: sqliteStore(join(folder, 'queue.db')),
    queue: sqliteQueue(join(folder, 'queue.db')),
    on: { '*': () => new Promise((finish) => running.push(finish)) },
  })
  const site = await listen(hook)
  expect((await site.signed('/')).status).toBe(204)
  await vi.waitUntil(() => running.length, 30_000)
  const closed = hook.close()
  expect((await site.signed('/')).status).toBe(503)
  running[0]()
  await closed
  expect(outcomes.map(({ kind }) => kind)).toEqual(['queued', 'unavailable', 'handled'])
})

test('a drained stream gives 500 at once, with the fix', async () => {
  const { inline, outcomes } = recorded()
  const hook = openEmailWebhook(inline)
  const site = await listen((req, res) => text(req).then(() => hook(req, res)))
  expect((await site.signed('/')).status).toBe(500)
  expect(outcomes[0].code).toBe('raw_body_missing')
  expect(outcomes[0].message).toContain('before the body parser')
})

test.each([
  ['paused', (req) => req.pause()],
  ['being logged', (req) => req.on('data', () => {})],
])('reads a stream that is %s', async (_, prepare) => {
  const hook = openEmailWebhook(recorded().inline)
  const site = await listen((req, res) => hook(prepare(req), res))
  expect((await site.signed('/')).status).toBe(204)
})

test('a cut body is reported as cut', async () => {
  const { inline, outcomes } = recorded()
  const hook = openEmailWebhook(inline)
  const site = await listen((req, res) =>
    hook(Object.assign(req, { rawBody: Buffer.from('{"id"') }), res),
  )
  expect((await site.signed('/')).status).toBe(400)
  expect(outcomes[0].code).toBe('body_truncated')
})

test('413 reaches a client that asks to close, and reads only once it has sent all', async () => {
  const site = await listen(openEmailWebhook({ ...recorded().inline, maxBodyBytes: 1000 }))
  const payload = 'x'.repeat(8e6)
  const signed = await signWebhook({ payload, secret })
  const headers = Object.entries({ ...signed, host: 'a', connection: 'close' })
    .map(([name, value]) => `${name}: ${value}\r\n`)
    .join('')
  const socket = connect(site.port, '127.0.0.1')
  await new Promise((resolve, reject) =>
    socket
      .on('error', reject)
      .write(`POST / HTTP/1.1\r\n${headers}content-length: 8000000\r\n\r\n${payload}`, (error) =>
        error ? reject(error) : resolve(),
      ),
  )
  expect(await text(socket)).toMatch(/^HTTP\/1.1 413/)
})

test('a held answer looks final to the app, and arrives whole', async () => {
  let seen = []
  const site = await listen(
    openEmailWebhook(recorded().remembering, ({ id }, _req, res) => {
      res.setHeader('x-id', id).end('first')
      seen = [res.headersSent, res.writableEnded]
      res.end()
    }),
  )
  const response = await site.signed('/')
  expect([response.headers.get('x-id'), await response.text()]).toEqual([event.id, 'first'])
  expect(seen).toEqual([true, true])
})

test('a handler that throws after its 2xx is logged, and the answer stands', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => log.mockRestore())
  const site = await listen(
    openEmailWebhook(recorded().remembering, (_event, _req, res) => {
      res.end()
      throw new Error('late')
    }),
  )
  expect((await site.signed('/')).status).toBe(200)
  expect((await site.signed('/')).status).toBe(204)
  expect(log).toHaveBeenCalledOnce()
})
