import { createHash } from 'node:crypto'
import { copyFileSync, readFileSync, symlinkSync } from 'node:fs'
import { createReceiver } from '@openemail-webhooks/core'
import { queueHost } from '@openemail-webhooks/core/backend'
import { sqliteMigrations, sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { openDatabase, openWithBigInts, tempFile } from './files.ts'
import { startServer } from './receivers.ts'

afterEach(() => vi.useRealTimers())

/** Written by the first release: one event handled, one waiting, and one dead after a step. */
function fixture() {
  const file = tempFile()
  copyFileSync(new URL('fixtures/format-1.sqlite', import.meta.url), file)
  return file
}

const keyFor = (id) =>
  createHash('sha256')
    .update(JSON.stringify(['billing', null, id]))
    .digest()

/** A file of version 1 with waiting jobs, and the connection of the process that wrote it. */
function withJobs(jobs) {
  const file = tempFile()
  const db = openDatabase(file)
  db.exec(`PRAGMA journal_mode = WAL; BEGIN; ${sqliteMigrations[0].sql}`)
  for (const { id, name = 'billing', runAt = 1, lease = 0 } of jobs) {
    db.prepare(
      "INSERT INTO webhook_jobs VALUES (NULL, ?, ?, ?, 'email.sent', NULL, 1000, ?, ?, 2, 'No user 7')",
    ).run(name, keyFor(id), id, runAt, lease)
    db.prepare('INSERT INTO webhook_bodies VALUES (last_insert_rowid(), ?)').run(
      Buffer.from(JSON.stringify(event(id))),
    )
  }
  db.exec('COMMIT')
  return { file, db }
}

const event = (id) => ({ id, type: 'email.sent' })
const many = (length) => Array.from({ length }, (_, index) => ({ id: String(index) }))
const recordsIn = (store, name = 'billing') => store.open(name, { mustBeDurable: true })

function receiverOn(store, queue, handler = () => {}) {
  const receiver = createReceiver({
    name: 'billing',
    secret: 's',
    store,
    ...(queue && { queue, worker: false }),
    on: { '*': handler },
    onOutcome() {},
  })
  onTestFinished(() => receiver.close())
  return receiver
}

const DEAD = {
  state: 'dead',
  attempts: 1,
  deliveries: 1,
  lastError: 'not_retryable: gave up',
  receivedAt: new Date(1798912358955),
}

function byHand(file) {
  openDatabase(file).exec(`BEGIN; ${sqliteMigrations[1].sql} COMMIT`)
  return file
}

function withBrokenView(file) {
  openDatabase(file).exec('CREATE VIEW broken AS SELECT * FROM dropped')
  return file
}

test.each([
  ['by its path', (file) => file],
  ['with BigInts', openWithBigInts],
  ['after a migration by hand', byHand],
  ["beside a broken view of the app's", withBrokenView],
])('a file opens whole %s', async (_, open) => {
  vi.setSystemTime('2027-01-03')
  const source = open(fixture())
  const [ran, stepped] = [[], []]
  const handler = ({ id }, ctx) => ran.push(id) && ctx.once('suppress', () => stepped.push(id))
  const receiver = receiverOn(sqliteStore(source), sqliteQueue(source), handler)
  expect(await receiver.queue.show('dead')).toMatchObject(DEAD)
  await receiver.backfill([event('handled')])
  await receiver.queue.retry({ cause: 'not_retryable: gave up' })
  await receiver.drain({ budgetMs: 30_000 })
  expect([ran.sort(), stepped]).toEqual([['dead', 'waiting'], ['waiting']])
})

test('its names are read without a migration, and are the same after one', async () => {
  const { file, db } = withJobs([{ id: 'a' }, { id: 'a', name: 'sender-streaks:out' }])
  const store = sqliteStore(file)
  const names = ['billing', 'sender-streaks:out']
  expect(await store.names()).toEqual(names)
  expect(db.prepare('SELECT version FROM webhook_schema').get().version).toBe(1)
  // The two jobs share a key, as the streaks of two senders can.
  for (const name of names) {
    expect((await recordsIn(store, name).count()).waiting).toBe(1)
    expect(await store.names()).toEqual(names)
  }
})

test('a process that still runs version 1 can take no new event afterwards', async () => {
  const { file, db } = withJobs([{ id: 'a' }])
  const [add, lease, claim] = [
    "INSERT INTO webhook_jobs (name, key, id, type, received_at) VALUES ('billing', x'00', 'b', 't', 1)",
    'UPDATE webhook_jobs SET lease = 1',
    "INSERT INTO webhook_claims (key, token, lapses_at) VALUES (x'00', 't', 1) ON CONFLICT DO NOTHING",
  ].map((text) => db.prepare(text))
  await recordsIn(sqliteStore(file)).count()
  for (const write of [add, lease]) expect(() => write.run()).toThrow(/no such table/)
  expect(() => claim.run()).toThrow(/Upgrade this process/)
})

test('what that process was running can finish, until its claim lapses', async () => {
  const { file, db } = withJobs([{ id: 'queued' }, { id: 'stepped' }, { id: 'lapsed' }])
  const later = Date.now() + 600_000
  const claims = { queued: later, inline: later, stepped: later, lapsed: 1 }
  for (const [id, lapsesAt] of Object.entries(claims))
    db.prepare("INSERT INTO webhook_claims VALUES (?, 't', ?, '')").run(keyFor(id), lapsesAt)
  await recordsIn(sqliteStore(file)).count()

  for (const id of ['queued', 'inline']) {
    expect(db.prepare('DELETE FROM webhook_claims WHERE key = ?').run(keyFor(id)).changes).toBe(1)
    db.prepare('INSERT OR REPLACE INTO webhook_handled VALUES (?, ?)').run(keyFor(id), later * 2)
  }
  db.exec('DELETE FROM webhook_handled')
  const marker = createHash('sha256').update('["step"]').digest('hex')
  const step = db.prepare("UPDATE webhook_claims SET steps = steps || ? || ' ' WHERE key = ?")
  step.run(marker, keyFor('stepped'))
  expect(() => step.run(marker, keyFor('lapsed'))).toThrow(/Upgrade this process/)

  vi.setSystemTime(later + 1)
  const [ran, stepped] = [[], []]
  const handler = ({ id }, ctx) => ran.push(id) && ctx.once('step', () => stepped.push(id))
  const receiver = receiverOn(sqliteStore(file), sqliteQueue(file), handler)
  await receiver.backfill([event('inline')])
  await receiver.drain({ budgetMs: 30_000 })
  expect([ran.sort(), stepped]).toEqual([['lapsed', 'stepped'], ['lapsed']])
})

test('a live claim or lease holds its event until it lapses', async () => {
  const lapsesAt = Date.now() + 600_000
  const { file, db } = withJobs([{ id: 'leased', runAt: lapsesAt, lease: 7 }, { id: 'claimed' }])
  for (const id of ['claimed', 'inline', 'redelivered'])
    db.prepare("INSERT INTO webhook_claims VALUES (?, 't', ?, '')").run(keyFor(id), lapsesAt)
  const handler = vi.fn()
  const inline = receiverOn(sqliteStore(file), undefined, handler)
  const queued = receiverOn(sqliteStore(file), sqliteQueue(file), handler)
  const { failed } = await inline.backfill([event('inline')])
  await inline.close()
  expect(failed).toMatchObject([{ code: 'event_in_flight' }])
  await queued.backfill([event('redelivered')])
  await queued.drain({ budgetMs: 30_000 })
  expect(handler).not.toHaveBeenCalled()

  vi.setSystemTime(lapsesAt + 1)
  await queued.backfill([event('inline')])
  await queued.drain({ budgetMs: 30_000 })
  expect(handler).toHaveBeenCalledTimes(4)
})

test.each([
  ['untouched', () => {}],
  ['that the CLI opened first', (file) => recordsIn(sqliteStore(file)).count()],
])("the jobs in a queue's own file, %s, move to the store", async (_, before) => {
  const [file, store] = [fixture(), sqliteStore(tempFile())]
  await before(file)
  const { queue } = receiverOn(store, sqliteQueue(file))
  const dead = await queue.show('dead')
  expect(dead).toMatchObject(DEAD)
  expect(JSON.parse(Buffer.from(dead.body)).id).toBe('dead')
  expect(await queue.stats()).toEqual({ waiting: 1, running: 0, dead: 1 })
  expect(await recordsIn(sqliteStore(file)).count()).toEqual({ waiting: 0, running: 0, dead: 0 })
})

test('a move that is cut short goes on, and takes no event of version 2', async () => {
  const { file } = withJobs(many(600))
  await receiverOn(sqliteStore(file), sqliteQueue(file)).backfill([event('new')])
  const host = queueHost(recordsIn(sqliteStore(tempFile())))
  const adopt = (job) => (job.id === '400' ? Promise.reject(new Error('down')) : host.adopt(job))
  const migrate = (to) => sqliteQueue(file).link('billing', to).migrate()
  await expect(migrate({ ...host, adopt })).rejects.toThrow('down')
  await Promise.all([migrate(host), migrate(host)])
  expect((await host.records.count()).waiting).toBe(600)
  expect((await recordsIn(sqliteStore(file)).count()).waiting).toBe(1)
})

function linkTo(file) {
  const link = tempFile()
  symlinkSync(file, link)
  return link
}

test.each([
  ['the same path', (file) => file],
  ['a link', linkTo],
  ['an open database', openDatabase],
])("a store on the queue's file, given %s, keeps its events as they are", async (_, open) => {
  const file = fixture()
  const { queue } = receiverOn({ ...sqliteStore(open(file)) }, sqliteQueue(file))
  expect(await queue.show('dead')).toMatchObject(DEAD)
  expect(await queue.stats()).toEqual({ waiting: 1, running: 0, dead: 1 })
})

test('events are not deleted even if their own file is taken for another', async () => {
  const file = fixture()
  const records = recordsIn(sqliteStore(file))
  const host = queueHost({ ...records, stateOf: async () => undefined })
  await sqliteQueue(file).link('billing', host).migrate()
  expect(await records.count()).toEqual({ waiting: 1, running: 0, dead: 1 })
})

test('processes may migrate at once, and be killed as they do', async () => {
  const { file, db } = withJobs(many(20_000))
  const servers = await Promise.all([1, 2, 3].map(() => startServer(file, { mode: 'inline' })))
  // The upkeep that follows a delivery converts the jobs.
  const statuses = await Promise.all(servers.map((server, index) => server.send(`new${index}`)))
  expect(statuses).toEqual([204, 204, 204])
  const left = () => db.prepare('SELECT count(*) AS n FROM webhook_v1_jobs').get().n
  await expect.poll(left, { timeout: 30_000, interval: 5 }).toBeLessThan(20_000)
  await Promise.all(servers.map(({ kill }) => kill()))

  await recordsIn(sqliteStore(file)).count()
  const totals = 'SELECT count(*) AS events, sum(deliveries) AS deliveries FROM webhook_events'
  expect({ ...db.prepare(totals).get() }).toEqual({ events: 20_003, deliveries: 20_003 })
})

test('a newer file is refused and left untouched', async () => {
  const file = fixture()
  const db = openDatabase(file)
  db.exec('PRAGMA journal_mode = DELETE; UPDATE webhook_schema SET version = 3')
  db.close()
  const before = readFileSync(file)
  const { failed } = await receiverOn(sqliteStore(file)).backfill([event('e')])
  expect(failed).toMatchObject([
    { code: 'format_too_new', message: expect.stringMatching(/version 3.*Upgrade/) },
  ])
  await expect(sqliteStore(file).names()).rejects.toMatchObject({ code: 'format_too_new' })
  expect(readFileSync(file).equals(before)).toBe(true)
})
