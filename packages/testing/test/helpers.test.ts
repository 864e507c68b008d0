import { execFile } from 'node:child_process'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { createReceiver, memoryStore, verifyWebhookSignature } from '@openemail-webhooks/core'
import * as schemes from '@openemail-webhooks/core/schemes'
import { openEmailWebhook } from '@openemail-webhooks/node'
import { sqliteQueue } from '@openemail-webhooks/sqlite'
import request from 'supertest'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { runQueue, sendCopies, sendEvent, signEvent, signedRequest } from '../src/index.ts'

const secret = 'whsec_dGVzdGluZyBzZWNyZXQgMTIz'
const event = { secret, type: 'email.bounced' }

function receiverWith(handler, options = {}) {
  const on = handler && { '*': handler }
  const receiver = createReceiver({
    secret,
    name: 'a',
    store: memoryStore(),
    on,
    onOutcome() {},
    ...options,
  })
  onTestFinished(() => receiver.close({ graceMs: 0 }))
  return receiver
}

describe('sendEvent', () => {
  const { hmacScheme, extendScheme, ...builtIn } = schemes
  const house = hmacScheme({
    signatureHeader: 'X-Signatur',
    timestampHeader: 'X-Zeit',
    id: 'nr',
    type: 'typ',
  })

  const derived = {
    svix: extendScheme(builtIn.standardWebhooks, { type: 'event_type' }),
    paths: extendScheme(house, { id: 'data.meta.id', type: 'events.0.kind' }),
    functions: extendScheme(house, {
      id: ({ meta }) => [meta.kind, meta.nr].join('_'),
      type: ({ resource, action }) => `${resource.toLowerCase()}.${action}`,
    }),
  }

  test.each(Object.entries({ ...builtIn, house, ...derived }))('speaks %s', async (_, scheme) => {
    const handler = vi.fn()
    const receiver = receiverWith(handler, { scheme })
    const sent = { secret, id: 'evt_1', type: 'issues.opened', data: { n: 1 } }
    expect((await sendEvent(receiver, { ...sent, forged: true })).code).toBe('signature_mismatch')
    expect((await sendEvent(receiver, sent)).status).toBe(204)
    const [[payload, ctx]] = handler.mock.calls
    expect([ctx.id, ctx.type, (payload.data ?? payload).n]).toEqual(['evt_1', 'issues.opened', 1])
  })

  test('makes up an id of several fields, and keeps those that are given', async () => {
    const handler = vi.fn()
    const scheme = extendScheme(builtIn.stripe, { id: (e) => `${e.type}:${e.data.object.id}` })
    const receiver = receiverWith(handler, { scheme })
    for (const data of [{}, {}, { object: { id: 'in_1' } }, { object: { id: 'in_1' } }])
      await sendEvent(receiver, { secret, type: 'invoice.paid', data })
    const madeUp = expect.stringMatching(/^invoice\.paid:evt_/)
    expect(handler.mock.calls.map(([, ctx]) => ctx.id)).toEqual([
      madeUp,
      madeUp,
      'invoice.paid:in_1',
    ])
  })

  test('names the form of a type that the scheme cannot make', () =>
    expect(signEvent({ secret, scheme: derived.functions, type: 'ping' })).rejects.toThrow(
      '<resource>.<action>',
    ))

  test("keeps the fields beside Slack's nested type", async () => {
    const { body } = await signEvent({
      secret,
      scheme: schemes.slack,
      type: 'message',
      data: { event: { text: 'hi' } },
    })
    expect(JSON.parse(body)).toMatchObject({
      type: 'event_callback',
      event: { type: 'message', text: 'hi' },
    })
  })

  test.each([
    [{ ageSeconds: 600 }, 'timestamp_too_old'],
    [{ ageSeconds: -600 }, 'timestamp_in_future'],
    [{ secret: 'other' }, 'signature_mismatch'],
    [{ body: '[]' }, 'payload_not_object'],
  ])('%j is refused as %s', async (options, code) => {
    const answer = await sendEvent(receiverWith(vi.fn()), { ...event, ...options })
    expect(answer).toMatchObject({ status: 400, code })
  })

  test('refuses to age an event whose scheme signs no time', () =>
    expect(signEvent({ ...event, scheme: schemes.github, ageSeconds: 600 })).rejects.toThrow(
      'no timestamp',
    ))

  test('copies overlap, and run once', async () => {
    const handler = vi.fn(() => sleep(5))
    const answers = await sendCopies(receiverWith(handler), 20, event)
    expect(answers.map(({ status }) => status).sort()).toEqual([204, ...Array(19).fill(503)])
    expect(handler).toHaveBeenCalledOnce()
  })

  test('a guard remembers an event only once `next` has answered 2xx', async () => {
    const guard = receiverWith(undefined)
    const seen = []
    const statusWith = async (next) => (await sendEvent(guard, { ...event, id: 'a', next })).status
    expect(await statusWith(() => 500)).toBe(500)
    expect(await statusWith(() => new Response(null, { status: 409 }))).toBe(409)
    expect(await statusWith(({ id }) => seen.push(id))).toBe(204)
    expect(await statusWith(({ id }) => seen.push(id))).toBe(204)
    expect(seen).toEqual(['a'])
  })

  test('tenants get `args`, and their absence is an error and not a refusal', async () => {
    const handler = vi.fn()
    const receiver = receiverWith(handler, { tenant: (req) => req.params.tenant })
    await expect(sendEvent(receiver, event)).rejects.toThrow('args:')
    await sendEvent(receiver, { ...event, args: [{ params: { tenant: 'acme' } }] })
    expect(handler.mock.calls[0][1].tenant).toBe('acme')
  })
})

test('signedRequest verifies, with the default secret', async () => {
  vi.stubEnv('OPENEMAIL_WEBHOOK_SECRET', secret)
  onTestFinished(() => vi.unstubAllEnvs())
  const signed = await signedRequest('/webhooks', { type: 'email.sent' })
  const payload = await signed.arrayBuffer()
  expect((await verifyWebhookSignature({ payload, headers: signed.headers, secret })).type).toBe(
    'email.sent',
  )
})

test('signEvent gives what supertest takes', async () => {
  const app = createServer(openEmailWebhook({ secret }, ({ data }, _req, res) => res.end(data)))
  const { headers, body } = await signEvent({ ...event, data: 'zoë 📬' })
  await request(app).post('/').set(headers).send(body).expect(200, 'zoë 📬')
})

describe('runQueue', () => {
  test.each([
    ['its own worker', {}],
    ['no worker', false],
  ])('brings a day of retries forward, with %s', async (_, worker) => {
    const attempts = { flaky: [], broken: [] }
    async function handler({ id }, { attempt }) {
      attempts[id].push(attempt)
      await sleep(2)
      if (id === 'broken' || attempt < 3) throw new Error('down')
    }
    const receiver = receiverWith(handler, { queue: sqliteQueue(':memory:'), worker })
    for (const id of ['flaky', 'broken']) await sendEvent(receiver, { ...event, id })
    const { dead } = await runQueue(receiver)
    expect(dead).toMatchObject([{ id: 'broken', attempts: 15, lastError: 'handler_failed: down' }])
    expect([attempts.flaky, attempts.broken.length]).toEqual([[1, 2, 3], 15])
  })

  test('gives up on a handler that never ends', async () => {
    const receiver = receiverWith(() => new Promise(() => {}), { queue: sqliteQueue(':memory:') })
    await sendEvent(receiver, event)
    await expect(runQueue(receiver, { timeoutMs: 100 })).rejects.toThrow('never ends')
  })
})

test('the CommonJS build works under Jest', async () => {
  const cwd = join(import.meta.dirname, '..')
  const config = JSON.stringify({ testMatch: ['**/test/*.jest.cjs'], transform: {} })
  const jest = ['node_modules/jest/bin/jest.js', '--config', config, '--runInBand', '--json']
  const { stdout } = await promisify(execFile)(process.execPath, jest, { cwd })
  expect(JSON.parse(stdout)).toMatchObject({ numPassedTests: 2, numFailedTests: 0 })
})
