import { strict as assert } from 'node:assert'
import { randomUUID } from 'node:crypto'
import {
  type Handler,
  type JobState,
  memoryStore,
  NonRetryableError,
  type OpenEmailEvent,
  type Queue,
  type Receiver,
} from '@openemail-webhooks/core'
import { keyOf } from '@openemail-webhooks/core/backend'
import { type Check, eventually, gate, sleep } from './check.ts'
import { AWKWARD_STRINGS, bodyOf, post, type TestOptions, testReceiver } from './deliveries.ts'

/** Builds a receiver on the queue under test. All those of one check share a name and a store. */
type Start = (
  options?: Partial<TestOptions>,
  handler?: Handler<OpenEmailEvent, unknown>,
) => Promise<Receiver>
type Scenario = (
  start: Start,
  shared: Required<Pick<TestOptions, 'name' | 'store'>>,
) => Promise<void>

const EMPTY = { waiting: 0, running: 0, dead: 0 }
const numbered = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => `evt_${index}`)
const giveUp = (): never => {
  throw new NonRetryableError('no use')
}

async function accept(receiver: Receiver, ids: string[]): Promise<void> {
  for (const status of await Promise.all(ids.map((id) => post(receiver, { id }))))
    assert.equal(status, 204)
}

const reaches = (receiver: Receiver, counts: Partial<Record<JobState, number>>): Promise<void> =>
  eventually(`the queue holds ${JSON.stringify(counts)}`, async () => {
    const stats = await receiver.queue.stats()
    return Object.entries({ ...EMPTY, ...counts }).every(
      ([state, count]) => stats[state as JobState] === count,
    )
  })

const WORKING: Record<string, Scenario> = {
  async 'an event is stored before its 204, a worker that starts later runs it, and it is not kept'(
    start,
  ) {
    const front = await start({ worker: false })
    const body = Buffer.concat([
      Buffer.from('\ufeff{"id":"e","type":"t","data":"\\u0000'),
      Buffer.of(0xff),
      Buffer.from('"}\r\n'),
    ])
    assert.equal(await post(front, body), 204)
    assert.deepEqual(await front.queue.stats(), { ...EMPTY, waiting: 1 })
    const seen: unknown[] = []
    await start({}, (event, ctx) =>
      seen.push([event.id, ctx.tenant, ctx.attempt, Buffer.from(ctx.rawBody)]),
    )
    await reaches(front, {})
    assert.deepEqual(seen, [['e', 'tenant', 1, body]])
    assert.equal(await front.queue.show('e'), undefined)
  },

  async 'copies make one job, and two workers run each event once'(start) {
    const front = await start({ worker: false })
    await accept(front, [...numbered(60), ...numbered(60)])
    assert.deepEqual(await front.queue.stats(), { ...EMPTY, waiting: 60 })
    const seen: string[] = []
    await Promise.all([1, 2].map(() => start({}, ({ id }) => seen.push(id))))
    await reaches(front, {})
    await accept(front, numbered(5))
    await reaches(front, {})
    assert.deepEqual(seen.sort(), numbered(60).sort())
  },

  async 'any string is an id, a type or a tenant'(start) {
    const front = await start({ worker: false })
    await Promise.all(
      AWKWARD_STRINGS.map(async (text) =>
        assert.equal(await post(front, { id: text, type: text }, text), 204),
      ),
    )
    for (const text of AWKWARD_STRINGS) {
      const { jobs } = await front.queue.list({ type: text, tenant: text })
      assert.deepEqual(
        jobs.map(({ id }) => id),
        [text],
      )
    }
    const seen: string[] = []
    await start({}, (_, { id, type, tenant }) =>
      seen.push(id === type && id === tenant ? id : 'mixed up'),
    )
    await reaches(front, {})
    assert.deepEqual(seen.sort(), [...AWKWARD_STRINGS].sort())
  },

  async 'two names do not see each other'(start) {
    const [one, other] = [
      await start({ worker: false }),
      await start({ name: `${randomUUID()}: {é}/ x` }),
    ]
    await accept(one, ['e'])
    await accept(other, ['e'])
    await reaches(other, {})
    assert.equal(await other.queue.discard({}), 0)
    assert.deepEqual(await one.queue.stats(), { ...EMPTY, waiting: 1 })
  },

  async 'no more handlers run at once than the concurrency'(start) {
    const finish = gate()
    let started = 0
    const receiver = await start({ worker: { concurrency: 3 } }, () => ++started && finish.opened)
    await accept(receiver, numbered(12))
    await reaches(receiver, { waiting: 9, running: 3 })
    await sleep(200)
    assert.equal(started, 3)
    assert.equal(
      (await receiver.queue.retry({ state: 'running' })) +
        (await receiver.queue.discard({ state: 'running' })),
      0,
    )
    finish.open()
    await reaches(receiver, {})
    assert.equal(started, 12)
  },

  async 'while completions wait, no more than twice the concurrency is in hand'(start, { store }) {
    const recorded = gate()
    let started = 0
    const complete: typeof store.complete = (...args) =>
      recorded.opened.then(() => store.complete(...args))
    const options = { store: { ...store, complete }, worker: { concurrency: 3 } }
    const receiver = await start(options, () => started++)
    await accept(receiver, numbered(12))
    await eventually('handlers have run', async () => started >= 3)
    await sleep(200)
    assert.ok(started <= 6, `${started} handlers ran`)
    recorded.open()
    await reaches(receiver, {})
    assert.equal(started, 12)
  },

  async 'a handler that outlives several leases is started once, and spends no attempt'(start) {
    const attempts: number[] = []
    const slow: Handler<OpenEmailEvent, unknown> = (_, ctx) =>
      attempts.push(ctx.attempt) && sleep(3500)
    const options = { claimSeconds: 1.5, worker: { maxAttempts: 1 } }
    const receiver = await start(options, slow)
    await start(options, slow)
    await accept(receiver, ['e'])
    await reaches(receiver, {})
    assert.deepEqual(attempts, [1])
  },

  async "waiting on another's claim spends no attempt"(start, { name, store }) {
    const [key, token] = [await keyOf(name, 'tenant', 'e'), randomUUID()]
    await store.claim(key, token, 600_000)
    let claims = 0
    const counting: typeof store = {
      ...store,
      claim: (...args) => store.claim(...args).finally(() => claims++),
    }
    const attempts: number[] = []
    const receiver = await start(
      { store: counting, claimSeconds: 1.5, worker: { maxAttempts: 1 } },
      (_, ctx) => attempts.push(ctx.attempt),
    )
    await accept(receiver, ['e'])
    await eventually('it has waited twice', () => claims >= 2)
    await store.release(key, token)
    await reaches(receiver, {})
    assert.deepEqual(attempts, [1])
  },
}

const FAILING: Record<string, Scenario> = {
  async 'a failing event is retried, then dead with its bytes and last error'(start) {
    const attempts: number[] = []
    const receiver = await start(
      { worker: { maxAttempts: 3, retryDelayMs: () => 20 } },
      (_, { attempt }) => {
        attempts.push(attempt)
        throw new Error(`try ${attempt}: \u0000 \ud800`)
      },
    )
    await accept(receiver, ['e'])
    await reaches(receiver, { dead: 1 })
    const job = await receiver.queue.show('e')
    assert.deepEqual(attempts, [1, 2, 3])
    assert.deepEqual(
      [job?.state, job?.attempts, job?.lastError],
      ['dead', 3, 'handler_failed: try 3: \u0000 \ud800'],
    )
    assert.deepEqual(Buffer.from(job?.body ?? []), bodyOf({ id: 'e' }))
  },

  async 'a retry waits out its gap, unless it is brought forward'(start) {
    const attempts: number[] = []
    const receiver = await start({ worker: { retryDelayMs: () => 3_600_000 } }, (_, { attempt }) =>
      assert.ok(attempts.push(attempt) > 1, 'not yet'),
    )
    await accept(receiver, ['e'])
    await eventually('it has failed', async () => (await receiver.queue.show('e'))?.lastError)
    await reaches(receiver, { waiting: 1 })
    await accept(receiver, ['e'])
    const job = await receiver.queue.show('e')
    assert.ok(Number(job?.runAt) > Date.now() + 3_000_000, 'The retry is due too soon.')
    assert.equal(await receiver.queue.retry({ id: 'e' }), 1)
    await reaches(receiver, {})
    assert.deepEqual(attempts, [1, 2])
  },

  async "a dead event is revived, with its attempts back, by the sender's replay or by retry"(
    start,
  ) {
    const attempts: number[] = []
    const receiver = await start({}, (_, { attempt }) => attempts.push(attempt) > 2 || giveUp())
    await accept(receiver, ['replayed', 'retried'])
    await reaches(receiver, { dead: 2 })
    await accept(receiver, ['replayed'])
    await reaches(receiver, { dead: 1 })
    assert.equal(await receiver.queue.retry({ state: 'dead' }), 1)
    await reaches(receiver, {})
    assert.deepEqual(attempts, [1, 1, 1, 1])
  },
}

const STOPPING: Record<string, Scenario> = {
  async 'close lets a short handler finish, and hands back a long one with no attempt spent'(
    start,
  ) {
    const started: string[] = []
    const closing = gate()
    const first = await start({}, ({ id }, { signal }) => {
      started.push(id)
      return id === 'short'
        ? closing.opened
        : new Promise((resolve) => signal.addEventListener('abort', resolve))
    })
    await accept(first, ['short', 'long'])
    await eventually('both run', () => started.length === 2)
    const closed = first.close({ graceMs: 500 })
    closing.open()
    await closed
    assert.equal(await post(first, { id: 'late' }), 503)
    const again: unknown[] = []
    await reaches(await start({}, ({ id }, { attempt }) => again.push([id, attempt])), {})
    assert.deepEqual(again, [['long', 1]])
  },

  async 'drain works what is due, then returns'(start) {
    let runs = 0
    const receiver = await start({ worker: false }, () => runs++)
    await accept(receiver, numbered(150))
    assert.deepEqual(await receiver.drain({ budgetMs: 40_000 }), { attempts: 150, idle: true })
    assert.equal(runs, 150)
    assert.deepEqual(await receiver.queue.stats(), EMPTY)
  },

  async 'drain hands back what outlasts its budget'(start) {
    const receiver = await start(
      { worker: false },
      (_, { signal }) => new Promise((resolve) => signal.addEventListener('abort', resolve)),
    )
    await accept(receiver, ['e'])
    assert.deepEqual(await receiver.drain({ budgetMs: 1000 }), { attempts: 0, idle: false })
    await reaches(receiver, { waiting: 1 })
    assert.equal((await receiver.queue.show('e'))?.attempts, 0)
  },
}

const INSPECTING: Record<string, Scenario> = {
  async 'list filters and pages, and discard takes only what matches'(start) {
    const worker = await start({}, giveUp)
    await accept(worker, ['dead'])
    await reaches(worker, { dead: 1 })
    await worker.close()
    const front = await start({ worker: false })
    const { queue } = front
    await Promise.all(
      numbered(12).map((id, index) =>
        post(front, { id, type: index < 8 ? 'a' : 'b' }, index % 2 ? 'odd' : 'even'),
      ),
    )

    const ids = async (filter: object): Promise<string[]> => {
      const found: string[] = []
      let cursor: string | undefined
      do {
        const page = await queue.list({ ...filter, limit: 5, cursor })
        assert.ok(page.jobs.length <= 5, 'The page is over its limit.')
        found.push(...page.jobs.map(({ id }) => id))
        cursor = page.nextCursor
      } while (cursor)
      return found.sort()
    }
    assert.deepEqual(await ids({}), ['dead', ...numbered(12)].sort())
    assert.deepEqual(await ids({ state: 'dead' }), ['dead'])
    assert.deepEqual(await ids({ state: 'waiting', type: 'a' }), numbered(8))
    assert.deepEqual(await ids({ type: 'b', tenant: 'odd' }), ['evt_11', 'evt_9'])
    assert.equal(await queue.show('evt_1', { tenant: 'even' }), undefined)
    assert.equal((await queue.show('evt_1', { tenant: 'odd' }))?.type, 'a')
    assert.equal(await queue.discard({ type: 'a' }), 8)
    assert.equal(await queue.discard({ id: 'dead' }), 1)
    assert.deepEqual(await queue.stats(), { ...EMPTY, waiting: 4 })
  },
}

/** What every queue must do. Each call of `create` must give a queue on the same data. */
export function queueSuite(create: () => Queue | Promise<Queue>): Check[] {
  return Object.entries({ ...WORKING, ...FAILING, ...STOPPING, ...INSPECTING }).map(
    ([name, scenario]) => ({
      name,
      async run() {
        const shared = { name: randomUUID(), store: memoryStore() }
        const receivers: Receiver[] = []
        try {
          await scenario(async (options, handler = () => {}) => {
            const receiver = testReceiver({ ...shared, queue: await create(), ...options }, handler)
            receivers.push(receiver)
            return receiver
          }, shared)
        } finally {
          await Promise.all(receivers.map((receiver) => receiver.close({ graceMs: 0 })))
        }
      },
    }),
  )
}
