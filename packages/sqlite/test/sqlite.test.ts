import { createHash, randomUUID } from 'node:crypto'
import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createReceiver } from '@openemail-webhooks/core'
import { sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'
import { describe, expect, test, vi } from 'vitest'
import { openDatabase, tempFile } from './files.ts'

const keyFor = (text) => createHash('sha256').update(String(text)).digest('hex')
const count = (db, table) => db.prepare(`SELECT count(*) AS n FROM ${table}`).get().n
const receiverOn = (store, handler, options) =>
  createReceiver({
    name: 'billing',
    secret: 's',
    store,
    on: { '*': handler },
    onOutcome() {},
    ...options,
  })
const event = (id) => ({ id, type: 'email.bounced' })

test('nothing opens until first use, and an empty path is refused', async () => {
  const file = tempFile()
  const store = sqliteStore(file)
  sqliteQueue(file).open('n')
  expect(existsSync(file)).toBe(false)
  expect(store.db.prepare('PRAGMA journal_mode').get().journal_mode).toBe('wal')
  for (const path of ['', undefined]) expect(() => sqliteStore(path)).toThrow(/path/)
})

test("the app's own settings do not apply to our writes, and are put back", async () => {
  const db = openDatabase(tempFile())
  db.exec('PRAGMA synchronous = OFF; PRAGMA busy_timeout = 1234')
  const store = sqliteStore(db)
  store.db.exec(`
    CREATE TABLE seen (synchronous);
    CREATE TRIGGER handled AFTER INSERT ON webhook_handled BEGIN INSERT INTO seen SELECT * FROM pragma_synchronous; END`)
  await receiverOn(store, () => {}).backfill([event('e')])
  const FULL = 2
  expect(db.prepare('SELECT * FROM seen').get().synchronous).toBe(FULL)
  expect({ ...db.prepare('SELECT * FROM pragma_synchronous, pragma_busy_timeout').get() }).toEqual({
    synchronous: 0,
    timeout: 1234,
  })
})

test.each(['another connection', 'the same connection'])(
  'a transaction on %s is waited for, with the event loop free',
  async (which) => {
    const file = tempFile()
    const store = sqliteStore(file)
    const { db } = store
    const other = which === 'the same connection' ? db : openDatabase(file)
    other.exec('BEGIN IMMEDIATE')
    const claiming = store.claim(keyFor(1), randomUUID(), 1000)
    setTimeout(() => other.exec('ROLLBACK'), 100)
    expect(await claiming).toBe('claimed')
    expect(count(db, 'webhook_claims')).toBe(1)
  },
)

test('a file that cannot be opened is named, and works once it can be', async () => {
  const folder = tempFile()
  const receiver = receiverOn(sqliteStore(join(folder, 'w.db')), () => {})
  expect((await receiver.backfill([event('e')])).failed).toMatchObject([
    { code: 'store_unavailable', message: expect.stringContaining(folder) },
  ])
  mkdirSync(folder)
  expect((await receiver.backfill([event('e')])).handled).toBe(1)
})

test('expired ids are pruned as new ones arrive, and steps are not', async () => {
  const store = sqliteStore(tempFile())
  const handle = (from, keepMs) =>
    Promise.all(
      Array.from({ length: 2000 }, (_, index) => keyFor(from + index)).map((key) =>
        store.claim(key, 't', 1000).then(() => store.complete(key, 't', keepMs)),
      ),
    )
  await store.claim(keyFor('failed'), 't', 1000)
  await store.step(keyFor('failed'), 't', keyFor('step'), () => {})
  await store.release(keyFor('failed'), 't')
  await handle(0, 60_000)
  vi.setSystemTime(Date.now() + 365 * 86_400_000)
  await handle(2000, 60_000).finally(() => vi.useRealTimers())
  expect(count(store.db, 'webhook_handled')).toBeGreaterThanOrEqual(2000)
  expect(count(store.db, 'webhook_handled')).toBeLessThan(2400)
  expect(count(store.db, 'webhook_claims')).toBe(1)
})

describe('ctx.once', () => {
  async function run(handler, ids = ['e']) {
    const store = sqliteStore(tempFile())
    store.db.exec('CREATE TABLE writes (id TEXT UNIQUE ON CONFLICT ROLLBACK)')
    const result = await receiverOn(store, handler).backfill(ids.map(event))
    return { ...result, writes: count(store.db, 'writes') }
  }
  const insert = (tx, id = 'x') => tx.prepare('INSERT INTO writes VALUES (?)').run(id)

  test.each([async (tx) => insert(tx), (tx) => Promise.resolve(insert(tx))])(
    'an asynchronous step is refused, and writes nothing (%#)',
    async (work) => {
      expect(await run((_, ctx) => ctx.once('s', work))).toMatchObject({
        writes: 0,
        failed: [{ code: 'step_invalid', message: expect.stringMatching(/Remove `async`/) }],
      })
    },
  )

  test('a name used twice is an error, and not a write silently skipped', async () => {
    const result = await run(async (_, ctx) => {
      for (const id of 'ab') await ctx.once('s', (tx) => insert(tx, id))
    })
    expect(result.failed).toMatchObject([{ code: 'step_invalid' }])
  })

  test('a step that was not awaited is still written before the event counts as handled', async () => {
    expect(await run((_, ctx) => void ctx.once('s', insert))).toMatchObject({
      handled: 1,
      writes: 1,
    })
  })

  test('a failed step fails the run, unless the handler caught it', async () => {
    const fail = (ctx) => ctx.once('s', (tx) => tx.exec('not SQL'))
    const forgot = await run((_, ctx) => fail(ctx) && sleep(50))
    expect(forgot).toMatchObject({
      handled: 0,
      failed: [{ message: expect.stringMatching(/syntax/) }],
    })
    const caught = await run(async (_, ctx) => {
      try {
        await fail(ctx)
      } catch {
        await ctx.once('s', insert)
      }
    })
    expect(caught).toMatchObject({ handled: 1, writes: 1 })
  })

  test('a step that rolls back the whole transaction fails alone', async () => {
    const result = await run(
      ({ id }, ctx) => ctx.once('s', (tx) => insert(tx, id[0])),
      ['a', 'b', 'b again', 'c'],
    )
    expect(result).toMatchObject({
      handled: 3,
      writes: 3,
      failed: [{ id: 'b again', message: expect.stringMatching(/UNIQUE/) }],
    })
  })
})

test('a job whose worker died spends an attempt, and the dead worker has no say', async () => {
  const file = tempFile()
  const handler = vi.fn()
  const receiver = receiverOn(sqliteStore(file), handler, {
    queue: sqliteQueue(file),
    worker: false,
  })
  await receiver.backfill([event('e')])
  const stalled = new AbortController()
  let wakeUp
  const consuming = sqliteQueue(file)
    .open('billing')
    .consume(
      () =>
        new Promise((resolve) => {
          stalled.abort()
          wakeUp = resolve
        }),
      {
        concurrency: 1,
        leaseMs: 600_000,
        signal: stalled.signal,
        untilIdle: false,
        onError: expect.unreachable,
      },
    )
  await expect.poll(() => wakeUp).toBeDefined()
  sqliteStore(file).db.exec('UPDATE webhook_jobs SET run_at = 0')

  await receiver.drain({ budgetMs: 30_000 })
  wakeUp({ next: 'done' })
  await consuming
  expect(await receiver.queue.show('e')).toMatchObject({
    state: 'waiting',
    attempts: 1,
    lastError: expect.stringMatching(/^process_died/),
  })
  expect(handler).not.toHaveBeenCalled()
})

describe('the worker', () => {
  async function withBacklog(ids, handler, options, store = sqliteStore(tempFile())) {
    const receiver = receiverOn(store, handler, {
      queue: sqliteQueue(store.db),
      worker: false,
      ...options,
    })
    await receiver.backfill(ids.map(event))
    return receiver
  }
  const many = Array.from({ length: 300 }, (_, index) => String(index))

  test('drops a job whose process died after the handler had finished', async () => {
    const [store, handler] = [sqliteStore(tempFile()), vi.fn()]
    await receiverOn(store, handler).backfill([event('e')])
    const receiver = await withBacklog(['e'], handler, {}, store)
    store.db.exec('UPDATE webhook_jobs SET lease = 1')
    await receiver.drain({ budgetMs: 30_000 })
    expect([await receiver.queue.show('e'), handler.mock.calls.length]).toEqual([undefined, 1])
  })

  test('keeps its own jobs after a stall', async () => {
    const outcomes = []
    const stall = () =>
      sleep(20)
        .then(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000))
        .then(() => sleep(300))
    const receiver = await withBacklog(['e'], stall, {
      claimSeconds: 0.9,
      onOutcome: ({ kind }) => outcomes.push(kind),
    })
    await receiver.drain({ budgetMs: 30_000 })
    expect(outcomes).toEqual(['queued', 'handled'])
  })

  test('keeps to its concurrency when drains overlap', async () => {
    let [running, most] = [0, 0]
    const receiver = await withBacklog(many, async () => {
      most = Math.max(most, ++running)
      await sleep(30)
      running--
    })
    const results = await Promise.all([1, 2, 3].map(() => receiver.drain({ budgetMs: 30_000 })))
    expect([most, results.map(({ attempts }) => attempts)]).toEqual([100, [300, 0, 0]])
  })

  test('does not race through the backlog while the store is down', async () => {
    const claim = vi.fn().mockRejectedValue(new Error('down'))
    const receiver = await withBacklog(
      many,
      () => {},
      {},
      { db: sqliteStore(tempFile()).db, claim, release: async () => {} },
    )
    await receiver.drain({ budgetMs: 900 })
    expect(claim.mock.calls.length).toBeLessThanOrEqual(100)
  })
})

describe('stored format', () => {
  function fixture() {
    const file = tempFile()
    copyFileSync(new URL('fixtures/format-1.sqlite', import.meta.url), file)
    return file
  }

  test('a version 1 file opens whole', async () => {
    vi.setSystemTime('2027-01-03')
    const file = fixture()
    const [ran, stepped] = [[], []]
    const handler = ({ id }, ctx) => ran.push(id) && ctx.once('suppress', () => stepped.push(id))
    const receiver = receiverOn(sqliteStore(file), handler, {
      queue: sqliteQueue(file),
      worker: false,
    })
    expect(await receiver.queue.show('dead')).toMatchObject({
      state: 'dead',
      attempts: 1,
      lastError: 'not_retryable: gave up',
    })
    await receiver.backfill([event('handled')])
    await receiver.queue.retry({ state: 'dead' })
    await receiver.drain({ budgetMs: 30_000 }).finally(() => vi.useRealTimers())
    expect([ran.sort(), stepped]).toEqual([['dead', 'waiting'], ['waiting']])
  })

  test('a newer file is refused and left untouched', async () => {
    const file = fixture()
    const db = openDatabase(file)
    db.exec('PRAGMA journal_mode = DELETE; UPDATE webhook_schema SET version = 2')
    db.close()
    const before = readFileSync(file)
    const { failed } = await receiverOn(sqliteStore(file), () => {}).backfill([event('e')])
    expect(failed).toMatchObject([
      { code: 'format_too_new', message: expect.stringMatching(/version 2.*Upgrade/) },
    ])
    expect(readFileSync(file).equals(before)).toBe(true)
  })
})
