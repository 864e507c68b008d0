import { setTimeout as sleep } from 'node:timers/promises'
import { createReceiver, memoryStore, WebhookSignatureError } from '@openemail-webhooks/core'
import { toEndpoint } from '@openemail-webhooks/core/adapter'
import { keyOf } from '@openemail-webhooks/core/backend'
import { github, stripe } from '@openemail-webhooks/core/schemes'
import * as v from 'valibot'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { deliver, eventJson, otherSecret, secret } from './deliver.ts'
import { storeQueue } from './queues.ts'
import { altered, fourCallStore } from './stores.ts'

function setUp(options = {}, handler = vi.fn()) {
  const outcomes = []
  const onOutcome = (outcome) => outcomes.push(outcome)
  const receiver = createReceiver({
    secret,
    name: 'n',
    store: memoryStore(),
    on: { '*': handler },
    onOutcome,
    ...options,
  })
  const status = async (delivery) => (await deliver(receiver, delivery)).status
  return { receiver, handler, outcomes, status }
}
const never = () => new Promise(() => {})

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

test('a type that OpenEmail does not document is named at start-up, and still handled', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const handler = vi.fn()
  const patterns = ['email.bounced', 'email.*', '*', 'email.bounce', 'emails.*']
  const on = Object.fromEntries(patterns.map((pattern) => [pattern, handler]))
  setUp({ on, schemas: { 'Email.sent': z.any() } })
  setUp({ on, scheme: stripe })
  expect(warn.mock.calls.map(([line]) => line.split(' ')[1])).toEqual([
    'email.bounce',
    'emails.*',
    'Email.sent',
  ])
  await setUp({ on: { 'email.new': handler } }).status({
    payload: eventJson({ type: 'email.new' }),
  })
  expect(handler).toHaveBeenCalledOnce()
})

test.each([
  [{ store: undefined }, /sqliteStore.*postgresStore.*redisStore.*memoryStore/],
  [{ store: memoryStore }, /needs a `store`/],
  [{ name: undefined }, /needs a `name`/],
  [{ on: undefined, queue: storeQueue() }, /`queue` needs `on`/],
  [{ queue: { open() {} } }, /queue of your own now carries tickets only: give it `link`/],
  [{ queue: storeQueue(), store: fourCallStore() }, /a store of your own cannot. Use sqliteStore/],
  [{ queue: { link() {} } }, /forgets them when the process ends. Use sqliteStore/],
  [{ store: fourCallStore(), history: { days: 1 } }, /keeps no history/],
  [{ name: 'sender:mail' }, /is a sender's/],
  [{ worker: { maxAttemps: 1 } }, /no option `maxAttemps` in `worker`/],
  [{ worker: true }, /Give `worker` an object/],
  [{ history: { day: 1 } }, /no option `day` in `history`/],
  [{ history: { days: -1 } }, /history.days/],
  [{ history: 0 }, /Give `history` an object/],
  [{ on: { a: 'text' } }, /must be a function/],
  [{ on: () => {} }, /Set `on` to an object/],
  [{ on: new Map() }, /Set `on` to an object/],
  [{ on: { '*.bounced'() {} } }, /Set `on` to an object/],
  [{ tenants: () => 'a' }, /no option `tenants`/],
  [{ schemas: { a: {} } }, /Standard Schema/],
  [{ path: '/hooks/:tenant' }, /mount on a route/],
  [{ path: 'hooks' }, /plain path/],
  [{ toleranceSeconds: Number.NaN }, /toleranceSeconds/],
  [{ maxBodyBytes: '1mb' }, /maxBodyBytes/],
  [{ worker: { concurrency: 0 } }, /concurrency/],
  [{ scheme: 'stripe' }, /core\/schemes/],
])('start-up refuses %j', (options, message) => {
  expect(() => setUp(options)).toThrow(message)
})

test('the most specific handler runs, and a type with none runs once it has one', async () => {
  const ran = []
  const on = Object.fromEntries(
    ['a.*', 'a.b.*', 'a.b.c'].map((pattern) => [pattern, () => ran.push(pattern)]),
  )
  const store = memoryStore()
  const { status, outcomes } = setUp({ on, store })
  for (const type of ['a.b.c', 'a.b.d', 'a.x', 'ab', 'constructor', '__proto__'])
    expect(await status({ payload: eventJson({ id: type, type }) })).toBe(204)
  expect(ran).toEqual(['a.b.c', 'a.b.*', 'a.*'])
  expect(outcomes.slice(3).map(({ kind }) => kind)).toEqual(['ignored', 'ignored', 'ignored'])

  const later = setUp({ store })
  await later.status({ payload: eventJson({ id: 'ab', type: 'ab' }) })
  expect(later.handler).toHaveBeenCalledOnce()
})

test('a secret in place of the options is refused, and not printed', () => {
  expect(() => toEndpoint(secret)).toThrow(/^Pass options, such as . secret .\.$/)
})

test.each([
  ['/acme/hook', true],
  ['/a%2Fb/hook', true],
  ['/a\\b%5cc/HOOK/', true],
  ['/acme/other/hook', false],
])('below a prefix with a parameter, a guard on /hook takes %s: %s', (url, isTaken) => {
  const routing = () => ({ path: url, prefix: '/:org' })
  expect(createReceiver({ path: '/hook' }).takes({ url, routing })).toBe(isTaken)
})

test('close waits for an inline handler', async () => {
  let finished = false
  const handler = vi.fn(() =>
    sleep(50).then(() => {
      finished = true
    }),
  )
  const { receiver, status } = setUp({}, handler)
  const answer = status()
  await vi.waitUntil(() => handler.mock.calls.length, { interval: 1 })
  await receiver.close()
  expect([finished, await answer, await status()]).toEqual([true, 204, 503])
})

test('ids above 2^53 keep their digits', async () => {
  const { status, handler } = setUp()
  for (const id of ['9007199254740992', '9007199254740993', '9007199254740993'])
    await status({ payload: `{"note":"a \\" 12","id":${id}}` })
  expect(handler.mock.calls.map(([, ctx]) => ctx.id)).toEqual([
    '9007199254740992',
    '9007199254740993',
  ])
})

describe('secrets', () => {
  test('the defaults are read when needed, and the outcome says which matched', async () => {
    const outcomes = []
    const receiver = createReceiver({
      name: 'n',
      store: memoryStore(),
      on: {},
      onOutcome: (outcome) => outcomes.push(outcome),
    })
    vi.stubEnv('OPENEMAIL_WEBHOOK_SECRET', undefined)
    await deliver(receiver)
    vi.stubEnv('OPENEMAIL_WEBHOOK_SECRET_NEXT', secret)
    await deliver(receiver)
    await deliver(receiver, { secret: otherSecret, env: { OPENEMAIL_WEBHOOK_SECRET: otherSecret } })
    expect(outcomes).toMatchObject([
      { status: 500, code: 'secret_missing' },
      { status: 204, secretIndex: 1 },
      { status: 204, secretIndex: 0 },
    ])
  })

  test("an unset secret never falls back to another endpoint's", async () => {
    vi.stubEnv('OPENEMAIL_WEBHOOK_SECRET', secret)
    expect(await setUp({ secret: undefined }).status()).toBe(500)
    expect(await setUp({ secret: () => undefined }).status()).toBe(500)
    expect(() => createReceiver({ scheme: stripe })).toThrow(/Pass `secret`/)
  })
})

describe('tenants', () => {
  const secrets = new Map([
    ['a', secret],
    ['b', otherSecret],
    ['a","b', secret],
    ['blank', ' '],
  ])
  const options = { tenant: (name) => name, secret: async (name) => [secrets.get(name), undefined] }

  test("one tenant's secret and ids never affect another's", async () => {
    const { status, handler } = setUp(options)
    expect(await status({ args: ['b'] })).toBe(400)
    expect(await status({ args: ['b'], secret: otherSecret })).toBe(204)
    for (const [tenant, id] of [
      ['a', 'evt_1'],
      ['a', 'evt_1'],
      ['a', 'b","c'],
      ['a","b', 'c'],
    ])
      await status({ args: [tenant], payload: eventJson({ id }) })
    expect(handler.mock.calls.map(([, ctx]) => ctx.tenant)).toEqual(['b', 'a', 'a', 'a","b'])
  })

  test('an unknown tenant gets the answer of a wrong signature, and only the log knows', async () => {
    const { receiver, outcomes, status } = setUp(options)
    const forged = await deliver(receiver, { args: ['b'] })
    for (const tenant of ['nobody', '', undefined])
      expect(await deliver(receiver, { args: [tenant] })).toEqual(forged)
    expect(outcomes.map(({ hint }) => hint)).toEqual([
      undefined,
      ...Array(3).fill('The tenant is unknown.'),
    ])
    expect(await status({ args: ['blank'] })).toBe(500)
  })

  test('a lookup that fails gives 503', async () => {
    const { receiver } = setUp({ ...options, secret: () => Promise.reject(new Error('down')) })
    expect(await deliver(receiver, { args: ['a'] })).toMatchObject({
      status: 503,
      headers: { 'retry-after': '5' },
    })
  })
})

describe('schemas', () => {
  test.each([
    ['zod', z.object({ size: z.string().transform(Number) })],
    ['valibot', v.objectAsync({ size: v.pipe(v.string(), v.transform(Number)) })],
  ])('%s output replaces data, and a refusal is a 500 that quotes nothing', async (_, schema) => {
    const { status, handler, outcomes } = setUp({ schemas: { 'email.bounced': schema } })
    expect(await status({ payload: eventJson({ data: { size: 987654 } }) })).toBe(500)
    expect(outcomes[0]).toMatchObject({
      code: 'schema_refused',
      message: expect.stringContaining('data.size'),
    })
    expect(outcomes[0].message).not.toContain('987654')
    expect(await status({ payload: eventJson({ data: { size: '12' } }) })).toBe(204)
    expect(handler.mock.calls).toMatchObject([[{ id: 'evt_1', data: { size: 12 } }, {}]])
  })
})

describe('time', () => {
  async function after(ms, pending) {
    let result
    pending.then((value) => {
      result = value
    })
    await vi.advanceTimersByTimeAsync(ms)
    return result
  }

  test.each([
    ['lookup', () => ({ secret: never })],
    ['store', () => ({ store: { ...fourCallStore(), claim: never } })],
    ['store', () => ({ store: { ...fourCallStore(), complete: never } })],
    ['store', () => ({ store: altered(() => ({ ignore: never })), on: {} })],
    ['store', () => ({ store: altered(() => ({ enqueue: never })), queue: storeQueue() })],
  ])('a hung %s gives 503 inside the deadline', async (what, options) => {
    vi.useFakeTimers()
    const { status, outcomes } = setUp(options())
    expect(await after(3999, status())).toBe(503)
    expect(outcomes[0].code).toBe(`${what}_unavailable`)
  })

  test('a slow step is waited for, and one on a frozen store gives 503 inside the deadline', async () => {
    vi.useFakeTimers()
    const slow = () => new Promise((resolve) => setTimeout(resolve, 8000, true))
    const handler = (_, ctx) => ctx.once('s', () => {})
    expect(
      await after(8000, setUp({ store: { ...fourCallStore(), step: slow } }, handler).status()),
    ).toBe(204)
    expect(
      await after(
        3999,
        setUp({ store: { ...fourCallStore(), step: never, extend: never } }, handler).status(),
      ),
    ).toBe(503)
  })

  test('a claim that lands late is released', async () => {
    vi.useFakeTimers()
    const store = fourCallStore()
    const late = (...args) =>
      new Promise((resolve) => setTimeout(resolve, 5000)).then(() => store.claim(...args))
    expect(await after(6000, setUp({ store: { ...store, claim: late } }).status())).toBe(503)
    expect(await setUp({ store }).status()).toBe(204)
  })

  test('a completion that failed is repeated, so the next copy is a duplicate', async () => {
    vi.useFakeTimers()
    const store = fourCallStore()
    const complete = vi.fn(store.complete).mockRejectedValueOnce(new Error('down'))
    const { status, handler } = setUp({ store: { ...store, complete } })
    expect(await after(60_000, status())).toBe(503)
    expect(await status()).toBe(204)
    expect(handler).toHaveBeenCalledOnce()
  })

  test('a hung handler is aborted after ten minutes, and its claim then lapses', async () => {
    vi.useFakeTimers()
    const { status, handler } = setUp({}, vi.fn().mockImplementationOnce(never))
    const first = status()
    expect(await after(599_000, first)).toBeUndefined()
    expect(await status()).toBe(503)
    expect(await after(1000, first)).toBe(500)
    expect(await status()).toBe(503)
    expect(handler.mock.calls[0][1].signal.reason.code).toBe('handler_timeout')
    await vi.advanceTimersByTimeAsync(30_000)
    expect(await status()).toBe(204)
    expect(handler).toHaveBeenCalledTimes(2)
  })

  test('a handler that returns early on its signal has not handled the event', async () => {
    vi.useFakeTimers()
    const handler = vi
      .fn()
      .mockImplementationOnce(
        (_, { signal }) => new Promise((resolve) => signal.addEventListener('abort', resolve)),
      )
    const { status } = setUp({ handlerTimeoutSeconds: 3 }, handler)
    expect(await after(3000, status())).toBe(500)
    expect(await status()).toBe(204)
    expect(handler).toHaveBeenCalledTimes(2)
  })

  test('a step of the wall clock times no handler out', async () => {
    vi.useFakeTimers()
    const { status } = setUp({}, () => new Promise((resolve) => setTimeout(resolve, 60_000)))
    const answer = status()
    await vi.advanceTimersByTimeAsync(1000)
    vi.setSystemTime(Date.now() + 3_600_000)
    expect(await after(60_000, answer)).toBe(204)
  })

  test('a handled id is kept for 30 days', async () => {
    const { status, handler } = setUp()
    await status()
    vi.setSystemTime(Date.now() + 29.9 * 86_400_000)
    await status()
    expect(handler).toHaveBeenCalledOnce()
  })
})

test('a copy of ctx keeps its signal', async () => {
  const { status, handler } = setUp()
  await status()
  const [, ctx] = handler.mock.calls[0]
  expect({ ...ctx }.signal).toBeInstanceOf(AbortSignal)
  expect({ ...ctx }.signal).toBe(ctx.signal)
})

test('the options of every call are checked', async () => {
  const { receiver } = setUp({ queue: storeQueue(), worker: false })
  for (const call of [
    () => receiver.close({ graceMS: 1 }),
    () => receiver.drain({ budgetMs: 100, limit: 1 }),
    () => receiver.backfill([], { tenants: 'a' }),
    () => receiver.history.show('e', { tenants: 'a' }),
    async () => memoryStore({ max: 1 }),
  ])
    await expect(call()).rejects.toMatchObject({ code: 'option_invalid' })
})

test('a GitHub event that format version 1 handled under its id alone is a duplicate', async () => {
  const key = await keyOf('n', undefined, 'guid')
  const [own, builtIn] = [fourCallStore(), memoryStore()]
  await own.claim(key, 't', 1000).then(() => own.complete(key, 't'))
  await setUp({ store: builtIn }).status({ payload: eventJson({ id: 'guid' }) })
  for (const store of [own, builtIn]) {
    const { status, outcomes } = setUp({ store, scheme: github })
    for (const id of ['guid', 'other']) await status({ id, type: 'push', payload: '{}' })
    expect(outcomes.map(({ kind }) => kind)).toEqual(['duplicate', 'handled'])
  }
})

describe('reporting', () => {
  test("an error's causes are kept and logged, however long its own message", async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {})
    const cause = new AggregateError([new Error('connect ECONNREFUSED')], '')
    const error = new Error(`Failed query: ${'select '.repeat(1000)}`, { cause })
    cause.errors[0].cause = error
    const { status, receiver } = setUp({ onOutcome: undefined }, () => Promise.reject(error))
    await status()
    expect(log.mock.calls[0][0]).toMatch(/Failed query.*Caused by: connect ECONNREFUSED/)
    expect((await receiver.history.show('evt_1')).lastError).toMatch(/connect ECONNREFUSED$/)
  })

  test.each([
    ['a four-call store', () => ({ ...fourCallStore(), complete: async () => false })],
    ['a record', () => altered(() => ({ settle: async () => false }))],
  ])('a completion that %s refuses is not reported as handled', async (_, store) => {
    const { status, outcomes } = setUp({ store: store() })
    expect(await status()).toBe(503)
    expect(outcomes).toMatchObject([{ kind: 'unavailable', code: 'claim_lost' }])
  })

  test.each([
    () => {
      throw new Error('x')
    },
    () => Promise.reject(new Error('x')),
    never,
    (outcome) => Object.assign(outcome, { status: 418 }),
  ])('onOutcome cannot change a result (%#)', async (onOutcome) => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    expect(await setUp({ onOutcome }).status()).toBe(204)
  })

  test.each([
    undefined,
    'text',
    Object.create(null),
    Object.assign(new Error('odd'), { name: Symbol('name') }),
    { stack: Object.create(null) },
    new WebhookSignatureError('signature_mismatch', 'inner'),
  ])('whatever a handler throws is a 500 (%#)', async (thrown) => {
    const { status, outcomes } = setUp({}, () => Promise.reject(thrown))
    expect(await status()).toBe(500)
    expect(outcomes[0].code).toBe('handler_failed')
    expect(outcomes[0].error).toBe(thrown)
  })

  test('the default log has every failed event, one line for a flood of refusals, and no forged lines', async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {})
    const { status } = setUp({ onOutcome: undefined }, () =>
      Promise.reject(new Error('one\nFORGED')),
    )
    for (let copy = 0; copy < 5; copy++) await status({ secret: otherSecret })
    for (const id of ['a\nFORGED\u001b[2J', 'b'])
      await status({ payload: eventJson({ id, data: 'private' }) })
    expect(log.mock.calls.map(([line]) => line.match(/\((\w+)\)/)[1])).toEqual([
      'signature_mismatch',
      'handler_failed',
      'handler_failed',
    ])
    const text = log.mock.calls.join('\n')
    for (const hidden of ['\nFORGED', '\u001b', 'private', secret])
      expect(text).not.toContain(hidden)
  })
})

describe('backfill', () => {
  test('shares deduplication and handlers with deliveries, and lists what failed', async () => {
    const { receiver, status, handler } = setUp(
      {},
      vi.fn(({ id }) => id !== 'bad' || Promise.reject(new Error('no'))),
    )
    await status()
    async function* fetched() {
      for (const id of ['evt_1', 'evt_2', 'bad', undefined, 2 ** 53])
        yield { id, type: 'email.sent' }
    }
    const result = await receiver.backfill(fetched(), { concurrency: 1 })
    expect(result).toMatchObject({
      handled: 1,
      duplicate: 1,
      failed: [{ id: 'bad' }, { code: 'event_id_missing' }, { code: 'option_invalid' }],
    })
    await status({ payload: eventJson({ id: 'evt_2' }) })
    expect(handler).toHaveBeenCalledTimes(3)
  })

  test('takes the id from `map`, and needs the tenant where there are tenants', async () => {
    const { receiver, handler } = setUp({ tenant: (name) => name })
    const map = ({ guid, payload }) => ({ id: guid, type: 'push', event: payload })
    const rows = [{ guid: 'g', payload: { ref: 'main' } }]
    await expect(receiver.backfill(rows, { map })).rejects.toThrow(/tenant/)
    await receiver.backfill(rows, { map, tenant: 'a' })
    expect(handler.mock.calls).toMatchObject([
      [{ ref: 'main' }, { id: 'g', type: 'push', tenant: 'a' }],
    ])
  })
})
