import { setTimeout as sleep } from 'node:timers/promises'
import { createReceiver, memoryStore } from '@openemail-webhooks/core'
import { historyOf, keyOf } from '@openemail-webhooks/core/backend'
import { github } from '@openemail-webhooks/core/schemes'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { deliver, eventJson, secret } from './deliver.ts'
import { storeQueue, ticketQueue } from './queues.ts'
import { altered } from './stores.ts'

const EMPTY = { waiting: 0, running: 0, dead: 0 }
const numbered = (count) => Array.from({ length: count }, (_, index) => String(index))
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 })
const never = () => new Promise(() => {})

function start(options, handler = () => {}) {
  const outcomes = []
  const receiver = createReceiver({
    secret,
    name: 'n',
    store: memoryStore(),
    on: { '*': handler },
    onOutcome: (outcome) => outcome.source === 'worker' && outcomes.push(outcome),
    ...options,
  })
  onTestFinished(() => receiver.close({ graceMs: 0 }))
  const add = (ids, data) => receiver.backfill(ids.map((id) => ({ id, type: 'a', data })))
  const settled = (counts) =>
    until(async () => expect(await receiver.queue.stats()).toEqual({ ...EMPTY, ...counts }))
  return { receiver, outcomes, add, settled }
}

/** One process's way to a store, which can be cut. */
function cuttable(store) {
  const line = { isCut: false }
  const guarded =
    (call) =>
    async (...args) => {
      if (line.isCut) throw new Error('connection refused')
      return call(...args)
    }
  const change = (records) =>
    Object.fromEntries(Object.entries(records).map(([name, call]) => [name, guarded(call)]))
  return Object.assign(line, { store: altered(change, store) })
}

/** Claims the events for a process that then dies. */
async function crash(store, ids) {
  const keys = await Promise.all(ids.map((id) => keyOf('n', undefined, id)))
  return store.open('n', {}).claim(keys, crypto.randomUUID(), 1)
}

describe.each([
  ['tickets', ticketQueue],
  ['no tickets', storeQueue],
])('with %s', (_, newQueue) => {
  test('after an outage, the living record their results before lapsed events are taken', async () => {
    const [store, queue] = [memoryStore(), newQueue()]
    const [holder, other] = [cuttable(store), cuttable(store)]
    const handler = vi.fn(() => sleep(300))
    const options = { queue, claimSeconds: 2, worker: { retryDelayMs: () => 0 } }
    const first = start({ ...options, store: holder.store }, handler)
    await first.add(numbered(30))
    await until(() => expect(handler).toHaveBeenCalledTimes(30))
    holder.isCut = other.isCut = true
    start({ ...options, store: other.store }, handler)
    await sleep(2500)
    other.isCut = false
    await sleep(100)
    holder.isCut = false
    await first.settled()
    expect(handler).toHaveBeenCalledTimes(30)
    expect(first.outcomes.filter(({ kind }) => kind === 'handled')).toHaveLength(30)
  })

  test('a run whose claim was taken over is reported as lost, and its signal is aborted', async () => {
    const [store, queue] = [memoryStore(), newQueue()]
    const line = cuttable(store)
    const options = { queue, claimSeconds: 0.3, worker: { retryDelayMs: () => 0 } }
    const signals = []
    const first = start({ ...options, store: line.store }, ({ id }, { signal }) => {
      line.isCut = signals.push(signal) === 2
      return id === 'long' ? never() : sleep(50)
    })
    await first.add(['short', 'long'])
    await until(() => expect(line.isCut).toBe(true))
    await start({ ...options, store }).settled()
    line.isCut = false
    const ofEvents = () => first.outcomes.filter(({ id }) => id).map(({ code }) => code)
    await until(() => expect(ofEvents()).toEqual(['claim_lost', 'claim_lost']))
    expect(signals[1].reason.code).toBe('claim_lost')
  })

  test('a claim whose answer was lost is asked for again, and spends no attempt', async () => {
    let isLost = true
    const store = altered(({ claim }) => ({
      async claim(...args) {
        const claims = await claim(...args)
        if (!isLost) return claims
        isLost = false
        throw new Error('connection reset')
      },
    }))
    const { add, settled, receiver } = start({ store, queue: newQueue() })
    await add(['e'])
    await settled()
    expect((await receiver.history.show('e')).runs).toMatchObject([{ outcome: 'handled' }])
  })

  test('a crash spends an attempt, and suspects of a second one run apart', async () => {
    const [store, queue] = [memoryStore(), newQueue()]
    const worker = { retryDelayMs: () => 0 }
    const front = start({ store, queue, worker: false, claimSeconds: 0.1 })
    await front.add(numbered(10))
    const reaper = start({
      store: altered(() => ({ claim: async () => [] }), store),
      queue,
      worker,
      claimSeconds: 0.1,
    })
    for (const _ of [1, 2]) {
      expect(await crash(store, numbered(10))).toHaveLength(10)
      await front.settled({ waiting: 10 })
    }
    await reaper.receiver.close()
    expect((await front.receiver.history.show('0')).runs).toMatchObject(
      Array(2).fill({ outcome: 'failed', code: 'process_died', durationMs: undefined }),
    )

    const seen = { running: 0, most: 0, attempts: new Set(), others: 0 }
    const last = start({ store, queue, worker, claimSeconds: 1 }, async ({ id }, { attempt }) => {
      if (id.startsWith('new')) return seen.others++
      seen.attempts.add(attempt)
      seen.most = Math.max(seen.most, ++seen.running)
      await until(() => expect(seen.others).toBe(2))
      seen.running--
    })
    await until(() => expect(seen.running).toBe(1))
    await last.add(['new 1', 'new 2'])
    await last.settled()
    expect([seen.most, [...seen.attempts]]).toEqual([1, [3]])
  })

  test('a crash is the last attempt only of an event that ran apart', async () => {
    const store = altered(() => ({}))
    const idle = altered(() => ({ claim: async () => [] }), store)
    const worker = { maxAttempts: 1, retryDelayMs: () => 0 }
    const { add, settled } = start({ store: idle, queue: newQueue(), worker, claimSeconds: 0.1 })
    await add(['e'])
    await crash(store, ['e'])
    await settled({ waiting: 1 })
    await crash(store, ['e'])
    await settled({ dead: 1 })
  })

  test('the bytes in hand are bounded, and an event over the bound still runs', async () => {
    let [running, most] = [0, 0]
    const { add, settled } = start({ queue: newQueue() }, async (_, { rawBody }) => {
      running += rawBody.length
      if (rawBody.length < 6e6) most = Math.max(most, running)
      await sleep(20)
      running -= rawBody.length
    })
    await add(numbered(20), 'x'.repeat(5e6))
    await add(['huge'], 'x'.repeat(4e7))
    await settled()
    expect(most).toBeGreaterThan(1e7)
    expect(most).toBeLessThanOrEqual(32 * 2 ** 20)
  })

  test('while results wait for the disk, no more than twice the concurrency is in hand', async () => {
    let record
    const recorded = new Promise((resolve) => {
      record = resolve
    })
    const store = altered(({ settle }) => ({ settle: (end) => recorded.then(() => settle(end)) }))
    const handler = vi.fn()
    const { add, settled } = start(
      { store, queue: newQueue(), worker: { concurrency: 3 } },
      handler,
    )
    await add(numbered(12))
    await until(() => expect(handler).toHaveBeenCalledTimes(6))
    await sleep(200)
    expect(handler).toHaveBeenCalledTimes(6)
    record()
    await settled()
  })

  test('a handler that ignores a shutdown keeps its event, and its death spends no attempt', async () => {
    const [store, queue] = [memoryStore(), newQueue()]
    const line = cuttable(store)
    const first = start({ store: line.store, queue, claimSeconds: 1 }, never)
    await first.add(['e'])
    await first.settled({ running: 1 })
    await Promise.all([first.receiver.work(), first.receiver.close({ graceMs: 0 })])
    const handler = vi.fn()
    const next = start({ store, queue, claimSeconds: 1 }, handler)
    await sleep(1500)
    expect(handler).not.toHaveBeenCalled()
    line.isCut = true
    await next.settled()
    expect(handler.mock.calls).toMatchObject([[{ id: 'e' }, { attempt: 1 }]])
  })

  test('a hung handler spends an attempt, and frees its slot', async () => {
    const options = {
      queue: newQueue(),
      handlerTimeoutSeconds: 0.05,
      worker: { maxAttempts: 1, concurrency: 1 },
    }
    const { add, settled, outcomes } = start(options, never)
    await add(['a', 'b'])
    await settled({ dead: 2 })
    expect(outcomes).toMatchObject(Array(2).fill({ kind: 'dead', code: 'handler_timeout' }))
  })

  test('drains that overlap keep to the concurrency', async () => {
    let [running, most] = [0, 0]
    const { receiver, add } = start({ queue: newQueue(), worker: false }, async () => {
      most = Math.max(most, ++running)
      await sleep(30)
      running--
    })
    await add(numbered(300))
    const results = await Promise.all([1, 2, 3].map(() => receiver.drain({ budgetMs: 30_000 })))
    expect([most, results.map(({ attempts }) => attempts)]).toEqual([100, [300, 0, 0]])
  })
})

describe('drain', () => {
  test('is not idle while its tickets cannot be sent, and does not spin', async () => {
    const send = vi.fn(() => {
      throw new Error('down')
    })
    const { receiver, add } = start({ queue: ticketQueue(send), worker: false })
    await add(['e'])
    await sleep(5)
    expect(await receiver.drain({ budgetMs: 200 })).toEqual({ attempts: 0, idle: false })
    expect(send.mock.calls.length).toBeLessThan(12)
  })

  test('is not idle when close cuts it short', async () => {
    const handler = vi.fn(() => sleep(20))
    const { receiver, add } = start({ queue: storeQueue(), worker: false }, handler)
    await add(numbered(300))
    const draining = receiver.drain({ budgetMs: 30_000 })
    await vi.waitUntil(() => handler.mock.calls.length, { interval: 1 })
    await receiver.close()
    expect((await draining).idle).toBe(false)
  })

  test('prunes, since its process may end before any timer fires', async () => {
    const prune = vi.fn(async () => false)
    const store = altered(() => ({ prune }))
    await start({ store, queue: storeQueue(), worker: false }).receiver.drain({ budgetMs: 30_000 })
    expect(prune).toHaveBeenCalled()
  })
})

test('a cause matches as it is given, and is not widened by masking', async () => {
  const fail = ({ id }) => Promise.reject(new Error(`The CRM answered ${id}.`))
  const { receiver, add, settled } = start(
    { queue: storeQueue(), worker: { maxAttempts: 1 } },
    fail,
  )
  await add(['404', '503'])
  await settled({ dead: 2 })
  expect(await receiver.queue.discard({ cause: 'handler_failed: The CRM answered 404.' })).toBe(0)
})

describe('with no queue', () => {
  test("a guard spends no attempt of a queued receiver's event", async () => {
    const store = memoryStore()
    const queued = start({ store, queue: storeQueue(), worker: false })
    await queued.add(['e'])
    const guard = start({ store, on: undefined, claimSeconds: 0.2 })
    const { runAt } = await queued.receiver.queue.show('e')
    await deliver(guard.receiver, { next: () => 200 })
    await until(async () =>
      expect((await queued.receiver.queue.show('e')).runAt).not.toEqual(runAt),
    )
    expect(await queued.receiver.history.show('e')).toMatchObject({ attempts: 0, runs: [] })
  })

  test('the event of a process that died runs on its next delivery, and the crash is logged', async () => {
    const store = memoryStore()
    const event = { key: await keyOf('n', undefined, 'evt_1'), id: 'evt_1', type: 'a' }
    await store.open('n', {}).accept(event, crypto.randomUUID(), 1)
    await sleep(5)
    const { receiver } = start({ store })
    expect((await deliver(receiver)).status).toBe(204)
    expect((await receiver.history.show('evt_1')).runs).toMatchObject([
      { code: 'process_died' },
      { outcome: 'handled' },
    ])
  })

  test('a replay that was asked for elsewhere runs after the next delivery', async () => {
    const store = memoryStore()
    const handler = vi.fn()
    const { receiver, add } = start({ store, on: { 'email.*': handler } })
    await deliver(receiver)
    await add(['no handler'])
    const elsewhere = historyOf({ name: 'n', records: async () => store.open('n', {}) })
    expect(await elsewhere.replay({})).toBe(2)
    await deliver(receiver, { payload: eventJson({ id: 'next' }) })
    await until(async () =>
      expect((await receiver.history.list()).events.map(({ state }) => state)).toEqual([
        'handled',
        'ignored',
        'handled',
      ]),
    )
    expect(handler.mock.calls.map(([, { id, replay }]) => `${id} ${replay}`).sort()).toEqual([
      'evt_1 0',
      'evt_1 1',
      'next 0',
    ])
  })

  test('only the latest runs are kept', async () => {
    let count = 0
    const { receiver } = start({}, () => Promise.reject(new Error(`try ${++count}`)))
    for (const _ of numbered(30)) await deliver(receiver)
    const { runs } = await receiver.history.show('evt_1')
    expect([runs.length, runs[0].error.message]).toEqual([25, 'try 6'])
  })
})

test('a search finds text that the sender escaped', async () => {
  const { receiver } = start()
  await deliver(receiver, { payload: '{"id":"e","to":"Jos\\u00e9@example.com","url":"a\\/b"}' })
  for (const text of ['JOSÉ@', 'a/b', '\\u00e9'])
    expect((await receiver.history.list({ text })).events).toHaveLength(1)

  const forms = start({ scheme: github }).receiver
  const payload = String(new URLSearchParams({ payload: '{"to":"Ada L <ada@example.com>"}' }))
  await deliver(forms, { payload, id: 'e', type: 'push' })
  expect(await forms.history.erase({ text: 'l <ada@' })).toBe(1)
})
