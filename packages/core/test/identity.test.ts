import { createHash } from 'node:crypto'
import { createReceiver, memoryStore, signWebhook } from '@openemail-webhooks/core'
import {
  extendScheme,
  github,
  hmacScheme,
  openEmail,
  standardWebhooks,
  stripe,
} from '@openemail-webhooks/core/schemes'
import { expect, onTestFinished, test, vi } from 'vitest'
import { deliver, secret } from './deliver.ts'

const house = (options) => hmacScheme({ signatureHeader: 'X-Signature', ...options })

function recording(scheme, options) {
  const runs = []
  const on = { '*': (_, ctx) => runs.push(ctx) }
  const all = { scheme, secret, name: 'n', store: memoryStore(), on, onOutcome() {}, ...options }
  return { runs, receiver: createReceiver(all) }
}

test.each([
  ['a.b', '{"a":{"b":"deep"}}', 'deep'],
  ['a.b', '{"a.b":"flat","a":{"b":"deep"}}', 'flat'],
  ['a.0.b', '{"a":[{"b":7}]}', '7'],
  ['a.b', '{"a":{"b":9007199254740993}}', '9007199254740993'],
  [({ a }) => a, '{"a":9007199254740993}', '9007199254740993'],
  [({ a, b }) => `${a}:${b + 1}`, '{"a":9007199254740993,"b":1}', '9007199254740993:2'],
  [({ a }) => `n${a}`, '{"a":1000000000000000000001}', 'n1000000000000000000001'],
  [({ a }) => a, '{"a":"undefined-1"}', 'undefined-1'],
])('the id %s of %s is %s', async (id, payload, expected) => {
  const { runs, receiver } = recording(house({ id }))
  await deliver(receiver, { payload })
  expect(runs).toMatchObject([{ id: expected }])
})

test.each([
  ['a.b.c', 400, 'event_id_missing'],
  [({ a, b }) => `${a}:${b}`, 400, 'event_id_missing'],
  [({ b }) => b.c, 500, 'option_invalid'],
])('an event that lacks the id %s is not acknowledged', async (id, status, error) => {
  const { receiver } = recording(house({ id }))
  expect(await deliver(receiver, { payload: '{"a":1}' })).toMatchObject({
    status,
    body: JSON.stringify({ error }),
  })
})

test('an event with no type is logged with the fix, and one that nobody asked for is not', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => log.mockRestore())
  const { receiver } = recording(standardWebhooks, { on: { a() {} }, onOutcome: undefined })
  await deliver(receiver, { payload: '{"type":"b"}' })
  await deliver(receiver, { payload: '{"event_type":"a"}', id: 'm1' })
  expect(log.mock.calls).toEqual([[expect.stringMatching(/m1 .*extendScheme\(scheme, { type:/)]])
})

test('a key is the hash of the name, the tenant and the id, as stored records have it', async () => {
  const { runs, receiver } = recording(openEmail)
  await deliver(receiver)
  expect(runs[0].idempotencyKey).toBe(
    createHash('sha256').update('["n",null,"evt_1"]').digest('hex'),
  )
})

test('a copy from GitHub is a duplicate as a form, in another order, and backfilled', async () => {
  const { runs, receiver } = recording(github)
  const event = { action: 'opened', issue: { title: 'é', labels: [{ a: 1, b: 2 }] } }
  const reordered = { issue: { labels: [{ b: 2, a: 1 }], title: 'é' }, action: 'opened' }
  for (const payload of [
    JSON.stringify(event, null, 2).replace('é', '\\u00e9'),
    new URLSearchParams({ payload: JSON.stringify(reordered) }).toString(),
  ])
    await deliver(receiver, { payload, id: 'd1', type: 'issues' })
  const result = await receiver.backfill([reordered, { ...event, installation: { id: 2 } }], {
    map: (item) => ({ event: item, id: 'd1', type: 'issues' }),
  })
  expect(result).toMatchObject({ duplicate: 1, handled: 1 })
  expect(runs.map(({ type }) => type)).toEqual(['issues.opened', 'issues.opened'])
})

test('backfill finds the id and the type where the scheme says', async () => {
  const { runs, receiver } = recording(house({ id: 'meta.id', type: ({ a, b }) => `${a}.${b}` }))
  const event = { meta: { id: 1 }, a: 'order', b: 'paid' }
  expect(await receiver.backfill([event])).toMatchObject({ handled: 1 })
  await deliver(receiver, { payload: JSON.stringify(event) })
  expect(runs).toMatchObject([{ id: '1', type: 'order.paid' }])
})

test("Stripe's thin event can be a duplicate of its snapshot twin", async () => {
  const scheme = extendScheme(stripe, {
    id: (event) => event.snapshot_event ?? event.id,
    type: (event) => event.type.replace(/^v1\./, ''),
  })
  const { runs, receiver } = recording(scheme)
  for (const event of [
    { id: 'evt_thin', type: 'v1.customer.created', snapshot_event: 'evt_1' },
    { id: 'evt_1', type: 'customer.created' },
  ])
    await deliver(receiver, { payload: JSON.stringify(event) })
  expect(runs).toMatchObject([{ id: 'evt_1', type: 'customer.created' }])
})

test('at a guard, different events with no id have different idempotency keys', async () => {
  const guard = createReceiver({ secret })
  const keys = []
  const next = (_, ctx) => keys.push(ctx.idempotencyKey) && 200
  for (const payload of ['[1]', '[2]', '[1]']) await deliver(guard, { payload, next })
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 1, 0])
})

test('signWebhook fills the headers from where the scheme looks', async () => {
  const scheme = extendScheme(openEmail, { id: 'meta.id', type: { header: 'X-Kind' } })
  const payload = '{"meta":{"id":"m1"},"type":"a"}'
  expect(await signWebhook({ scheme, secret, payload })).toMatchObject({
    'X-OpenEmail-Delivery': 'm1',
    'X-Kind': 'a',
  })
})

test.each([
  [stripe, { typ: 'a' }],
  [stripe, { signatureHeader: 'X' }],
  [{ type: 'a' }, undefined],
])('extendScheme refuses what it does not know (%#)', (base, traits) => {
  expect(() => extendScheme(base, traits)).toThrow(
    expect.objectContaining({ code: 'option_invalid' }),
  )
})
