import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createReceiver, memoryStore } from '@openemail-webhooks/core'
import { queueViewOf } from '@openemail-webhooks/core/backend'
import { sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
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
const stored = (id) => ({ ...event(id), key: keyFor(id), body: Buffer.from('{}') })
const recordsIn = (store) => store.open('billing', { mustBeDurable: true })
const numbered = (length, prefix = '') => Array.from({ length }, (_, index) => prefix + index)

test('nothing opens until first use, and an empty path is refused', async () => {
  const file = tempFile()
  const store = sqliteStore(file)
  store.open('n', { mustBeDurable: true })
  await sqliteQueue(file).link('n', {}).migrate()
  expect(await store.names()).toEqual([])
  expect(existsSync(file)).toBe(false)
  expect(store.db.prepare('PRAGMA journal_mode').get().journal_mode).toBe('wal')
  for (const path of ['', undefined]) expect(() => sqliteStore(path)).toThrow(/path/)
})

test("looking for names leaves an app's own file as it is", async () => {
  const file = tempFile()
  openDatabase(file).exec('CREATE TABLE own (n)')
  const before = readFileSync(file)
  await sqliteQueue(file).link('n', {}).migrate()
  expect(await sqliteStore(file).names()).toEqual([])
  expect(readFileSync(file).equals(before)).toBe(true)
})

test('a database in memory is volatile, however it is given', () => {
  const sources = [':memory:', openDatabase(':memory:'), tempFile(), openDatabase(tempFile())]
  for (const create of [sqliteStore, sqliteQueue, (source) => sqliteQueue(source).store])
    expect(sources.map((source) => create(source).isVolatile)).toEqual([true, true, false, false])
  expect(() => receiverOn(memoryStore(), () => {}, { queue: sqliteQueue(tempFile()) })).toThrow(
    /forgets them/,
  )
})

test("the app's own settings do not apply to our writes, and are put back", async () => {
  const db = openDatabase(tempFile())
  db.exec('PRAGMA synchronous = OFF; PRAGMA busy_timeout = 1234; PRAGMA secure_delete = FAST')
  const store = sqliteStore(db)
  store.db.exec(`
    CREATE TABLE seen (synchronous);
    CREATE TRIGGER handled AFTER INSERT ON webhook_events BEGIN INSERT INTO seen SELECT * FROM pragma_synchronous; END`)
  await receiverOn(store, () => {}).backfill([event('e')])
  const FULL = 2
  expect(db.prepare('SELECT * FROM seen').get().synchronous).toBe(FULL)
  expect({ ...db.prepare('SELECT * FROM pragma_synchronous, pragma_busy_timeout').get() }).toEqual({
    synchronous: 0,
    timeout: 1234,
  })
  expect(db.prepare('PRAGMA secure_delete').get().secure_delete).toBe(2)
})

test.each(['another connection', 'the same connection'])(
  'a transaction on %s is waited for, with the event loop free',
  async (which) => {
    const file = tempFile()
    const store = sqliteStore(file)
    const { db } = store
    const other = which === 'the same connection' ? db : openDatabase(file)
    other.exec('BEGIN IMMEDIATE')
    const adding = recordsIn(store).enqueue(stored('e'))
    setTimeout(() => other.exec('ROLLBACK'), 100)
    expect(await adding).toBe('added')
    expect(count(db, 'webhook_events')).toBe(1)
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

test('an idle worker never takes the write lock, nor does pruning with nothing to do', async () => {
  const file = tempFile()
  const receiver = receiverOn(sqliteStore(file), () => {}, {
    queue: sqliteQueue(file),
    worker: false,
  })
  await receiver.backfill([event('e')])
  await receiver.drain({ budgetMs: 30_000 })
  const other = openDatabase(file)
  other.exec('BEGIN IMMEDIATE')
  expect(await receiver.drain({ budgetMs: 30_000 })).toEqual({ attempts: 0, idle: true })
  expect(await recordsIn(sqliteStore(file)).prune({ maxAgeMs: 1e9, maxBytes: 1e9 })).toBe(false)
  other.close()
})

test('expired keys are forgotten, and step markers are not', async () => {
  const store = sqliteStore(tempFile())
  const receiver = receiverOn(store, async ({ id }, ctx) => {
    if (id === 'failed') await ctx.once('step', () => {}).then(() => expect.unreachable())
  })
  await receiver.backfill(['failed', ...numbered(3000)].map(event))
  await receiver.close()
  const prune = async () => {
    while (await recordsIn(store).prune({ maxAgeMs: 0, maxBytes: 0 }));
    return ['webhook_events', 'webhook_event_bodies', 'webhook_keys'].map((table) =>
      count(store.db, table),
    )
  }
  expect(await prune()).toEqual([0, 0, 3001])
  expect(store.db.prepare('SELECT * FROM webhook_names').get().finished_bytes).toBe(0)

  vi.setSystemTime(Date.now() + 365 * 86_400_000)
  onTestFinished(() => vi.useRealTimers())
  // Each step samples from a random key on, so the very lowest may take long to be met.
  for (let step = 0; step < 500; step++) await prune()
  expect((await prune())[2]).toBeLessThan(300)
  expect(store.db.prepare("SELECT 1 FROM webhook_keys WHERE steps <> ''").all()).toHaveLength(1)
})

test.each([
  ['a path', (file) => file],
  ['an open database', openDatabase],
])('given %s, erased and pruned bodies cannot be read from the free pages', async (_, open) => {
  const file = tempFile()
  const store = sqliteStore(open(file))
  const receiver = receiverOn(store, () => {})
  // Past its first page, a body has pages of its own, which are freed with it.
  const dataOf = (id) => 'x'.repeat(5000) + `private-${id};`.repeat(1000)
  await receiver.backfill(numbered(100).map((id) => ({ id, type: `t${id % 2}`, data: dataOf(id) })))
  await recordsIn(store).prune({ maxAgeMs: 1e9, maxBytes: 1e6 })
  await receiver.history.erase({ type: 't0' })
  store.db.exec('PRAGMA wal_checkpoint(TRUNCATE)')

  const kept = (await receiver.history.list({ type: 't1' })).events
  const readable = readFileSync(file, 'latin1').matchAll(/private-(\d+);/g)
  expect(kept.length).toBeGreaterThan(0)
  expect(kept.length).toBeLessThan(50)
  expect(new Set([...readable].map(([, id]) => id))).toEqual(new Set(kept.map(({ id }) => id)))
})

test('lists and causes are whole where they take many stretches', async () => {
  const store = sqliteStore(':memory:')
  const receiver = receiverOn(store, ({ id }) => {
    if (id % 2) throw new Error(id % 10 === 1 ? 'seldom' : 'often')
  })
  const typeOf = (id) => (id % 1300 < 2 ? 'a.rare' : id % 3 ? 'a.usual' : `b.${id % 900}`)
  const ids = numbered(5000)
  for (let at = 0; at < ids.length; at += 500)
    await receiver.backfill(ids.slice(at, at + 500).map((id) => ({ id, type: typeOf(id) })))
  const listed = async (filter) =>
    (await receiver.history.list({ ...filter, limit: 10_000 })).events.map(({ id }) => id)
  const all = await listed({})
  expect(all.toSorted()).toEqual(ids.toSorted())

  for (const [filter, isMatch] of [
    [{ type: 'a.rare', state: 'failed' }, (id) => id % 1300 === 1],
    [{ type: 'a.*', state: 'handled' }, (id) => typeOf(id)[0] === 'a' && id % 2 === 0],
    [{ type: 'b.*' }, (id) => typeOf(id)[0] === 'b'],
    [
      { type: 'a.usual', cause: 'handler_failed: seldom' },
      (id) => typeOf(id) === 'a.usual' && id % 10 === 1,
    ],
  ]) {
    expect(await listed(filter)).toEqual(all.filter(isMatch))
    expect(await receiver.history.erase(filter, { dryRun: true })).toBe(all.filter(isMatch).length)
  }
  const queue = queueViewOf({ name: 'billing', records: async () => recordsIn(store) })
  expect(await queue.causes()).toMatchObject([
    { count: 2000, sample: { id: all.find((id) => id % 2 && id % 10 !== 1) } },
    { count: 500, sample: { id: all.find((id) => id % 10 === 1) } },
  ])
  expect(await queue.causes({ type: 'a.rare' })).toMatchObject([{ count: 4 }])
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

describe('the worker', () => {
  async function withBacklog(ids, handler, options) {
    const store = sqliteStore(tempFile())
    const receiver = receiverOn(store, handler, {
      queue: sqliteQueue(store.db),
      worker: false,
      ...options,
    })
    await receiver.backfill(ids.map(event))
    return receiver
  }
  const many = numbered(300)

  test('charges an attempt for a run whose process died, and gives that process no say', async () => {
    const [store, handler] = [sqliteStore(tempFile()), vi.fn()]
    const receiver = receiverOn(store, handler, { queue: sqliteQueue(store.db), worker: false })
    await receiver.backfill([event('e')])
    const records = recordsIn(store)
    const [claim] = await records.claim([(await receiver.queue.show('e')).key], 'token', 0)
    await receiver.drain({ budgetMs: 30_000 })
    expect(await records.renew(claim, 1000, false)).toBe(false)
    expect(await receiver.queue.show('e')).toMatchObject({
      state: 'waiting',
      attempts: 1,
      lastError: expect.stringMatching(/^process_died/),
    })
    expect(handler).not.toHaveBeenCalled()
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
})
