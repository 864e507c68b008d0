import { randomUUID } from 'node:crypto'
import { postgresStore, schemaSql } from '@openemail-webhooks/postgres'
import { hasPostgres } from '@openemail-webhooks/test-servers'
import pg from 'pg'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { newKey, until, usePostgres, watchCommits } from './database.ts'
import { claimed, everything, MINUTE, newEvent, recordsOn, settlement } from './records.ts'

test('refuses what is not a pool', () => {
  for (const wrong of [undefined, 'postgres://127.0.0.1/app', new pg.Client()])
    expect(() => postgresStore(wrong)).toThrow(/Give postgresStore a Pool/)
})

describe.skipIf(!hasPostgres())('postgresStore', () => {
  const postgres = usePostgres()
  const many = (length, make) => Array.from({ length }, (_, index) => make(index))

  test('a lone write is one statement, and a hundred at once share a few', async () => {
    const records = recordsOn(postgres.pool())
    await claimed(records)
    const query = vi.spyOn(pg.Client.prototype, 'query')
    onTestFinished(() => query.mockRestore())
    await claimed(records)
    expect(query).toHaveBeenCalledTimes(1)

    const events = many(100, () => newEvent())
    await Promise.all(events.map(records.enqueue))
    const claims = await Promise.all(
      events.map(({ key }) => records.claim([key], randomUUID(), MINUTE)),
    )
    await Promise.all(claims.map(([claim]) => records.settle(settlement(claim))))
    // The adds and the settlements each go as two batches that overlap, and then the rest.
    expect(query).toHaveBeenCalledTimes(1 + 3 + 1 + 3)
  })

  test('deliveries of one key in one batch keep their order', async () => {
    const records = recordsOn(postgres.pool())
    const event = newEvent()
    const results = await Promise.all([
      records.ignore(event),
      records.enqueue(event),
      records.enqueue(event),
      records.accept(event, randomUUID(), MINUTE),
      records.accept(event, randomUUID(), MINUTE),
    ])
    expect(results).toMatchObject([undefined, 'added', 'owed', { claimed: {} }, 'busy'])
    expect(await records.list(everything({ ids: [event.id] }), 'newest', 2)).toMatchObject([
      { deliveries: 5 },
    ])
  })

  test('one bad write fails alone', async () => {
    const records = recordsOn(postgres.pool())
    const results = await Promise.allSettled(
      [newKey(), 'not hex', newKey()].map((key) => records.enqueue(newEvent(key))),
    )
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled'])
  })

  test.each(['read\\ committed', 'serializable'])(
    'pools that write the same keys in opposite orders do not deadlock (%s)',
    async (isolation) => {
      const options = `-c default_transaction_isolation=${isolation} -c deadlock_timeout=1h`
      const name = randomUUID()
      const all = many(4, () => recordsOn(postgres.pool(undefined, { options }), name))
      const inEach = (items, write) =>
        Promise.all(all.map((records, at) => write(records, at % 2 ? items : items.toReversed())))
      const each = (method) => (records, items) => Promise.all(items.map(records[method]))

      for (let round = 0; round < 5; round++) {
        const events = many(200, () => newEvent())
        const added = await inEach(events, each('enqueue'))
        expect(added.flat().filter((outcome) => outcome === 'added')).toHaveLength(200)
        const [claims] = await Promise.all([
          inEach(events, (records, some) =>
            records.claim(
              some.map(({ key }) => key),
              randomUUID(),
              MINUTE,
            ),
          ),
          inEach(events, each('enqueue')),
        ])
        expect(claims.flat()).toHaveLength(200)
        const settlements = claims.flat().map((claim) => settlement(claim))
        await Promise.all([inEach(settlements, each('settle')), inEach(events, each('ignore'))])
      }
      expect(await all[0].count()).toEqual({ waiting: 0, running: 0, dead: 0 })
    },
  )

  test('jobs of one millisecond, adopted by several processes, each get a position', async () => {
    const name = randomUUID()
    const all = many(3, () => recordsOn(postgres.pool(), name))
    const job = { receivedAt: 1e12, attempts: 0, isDead: false, delayMs: 0 }
    await Promise.all(many(1200, (at) => all[at % 3].adopt({ ...newEvent(), ...job })))
    const rows = await all[0].list(everything(), 'oldest', 2000)
    expect(new Set(rows.map(({ position }) => position)).size).toBe(1200)
    const bodies = await all[0].bodies(rows.map(({ key }) => key))
    expect(bodies.map(String)).toEqual(Array(1200).fill('{}'))
  })

  test("leases go by the server's clock", async () => {
    const records = recordsOn(postgres.pool())
    const claim = await claimed(records)
    vi.setSystemTime(Date.now() + 60 * MINUTE)
    onTestFinished(() => vi.useRealTimers())
    expect(await records.accept(claim, randomUUID(), MINUTE)).toBe('busy')
  })

  test("the app's own type parsers and bytea_output change nothing", async () => {
    const types = { getTypeParser: () => () => 'parsed by the app' }
    const pool = postgres.pool(undefined, { types, options: '-c bytea_output=escape' })
    const records = recordsOn(pool, randomUUID())
    const event = { ...newEvent(), body: Buffer.from([0, 92, 255]) }
    await records.enqueue(event)
    expect(await records.claim([event.key], randomUUID(), MINUTE)).toMatchObject([
      { ...event, attempts: 0, isOwed: true },
    ])
  })

  test.each([
    ['off', 'on'],
    ['remote_apply', 'remote_apply'],
  ])('with synchronous_commit %s, writes commit under %s', async (session, expected) => {
    const url = await postgres.newDatabase()
    await postgres.sql(url, `${schemaSql}; ${watchCommits('openemail_webhooks.records')}`)
    // Deferred again by the step's last statements, so that it sees the setting of the commit.
    await postgres.sql(
      url,
      `CREATE FUNCTION note_step() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN SET CONSTRAINTS openemail_webhooks.note_commit DEFERRED;
        UPDATE openemail_webhooks.records SET crashes = 0; RETURN NULL; END $$;
      CREATE CONSTRAINT TRIGGER note_step AFTER INSERT ON openemail_webhooks.steps
        DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION note_step()`,
    )
    const records = recordsOn(postgres.pool(url, { options: `-c synchronous_commit=${session}` }))
    const event = newEvent()
    await records.enqueue(event)
    const [claim] = await records.claim([event.key], randomUUID(), MINUTE)
    await records.renew(claim, MINUTE, false)
    await records.step(claim, newKey(), async (tx) => {
      expect((await tx.query('SHOW synchronous_commit')).rows[0].synchronous_commit).toBe(session)
    })
    await records.settle(settlement(claim))
    await records.change('replay', [event.key], ['handled'])
    expect(await postgres.sql(url, 'TABLE commits')).toEqual(Array(6).fill({ setting: expected }))
  })

  test('plans made on empty tables read no more as the tables grow', async () => {
    const url = await postgres.newDatabase()
    await postgres.sql(url, schemaSql)
    await postgres.sql(url, 'VACUUM ANALYZE')
    const pool = new pg.Pool({ connectionString: url })
    const records = recordsOn(pool)
    for (let round = 0; round < 40; round++) {
      const events = many(50, () => newEvent())
      const keys = events.map(({ key }) => key)
      await Promise.all([...events, events[0]].map(records.enqueue))
      const claims = await records.claim(keys, randomUUID(), MINUTE)
      await Promise.all(claims.map((claim) => records.renew(claim, MINUTE, false)))
      const bodiless = claims.map((claim) => settlement(claim, 'handled', { keepsBody: false }))
      await Promise.all(bodiless.map(records.settle))
      await records.survey()
      await records.list(everything({ type: 'absent' }), 'newest', 50)
      await records.change('erase', keys, ['handled'])
    }
    // A connection reports what it has read when it ends.
    await pool.end()
    await until(async () => {
      const [{ inserted, read }] = await postgres.sql(
        url,
        `SELECT sum(n_tup_ins)::int AS inserted, sum(seq_tup_read + idx_tup_fetch)::int AS read
        FROM pg_stat_user_tables WHERE relname IN ('records', 'bodies')
          AND (SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()) = 1`,
      )
      expect(inserted).toBe(4000)
      // One scan of a table in each round would alone add 40,000.
      expect(read).toBeLessThan(20_000)
    })
  })

  test('the running total follows every change, and is near the size on disk', async () => {
    const pool = postgres.pool(await postgres.newDatabase())
    const records = recordsOn(pool)
    async function checkedTotal() {
      const { rows } = await pool.query(`SELECT
        (SELECT coalesce(sum(bytes), 0)::int FROM openemail_webhooks.usage) AS total,
        (SELECT coalesce(sum(openemail_webhooks.size_of(r)), 0)::int FROM openemail_webhooks.records r) AS sum`)
      expect(rows[0].total).toBe(rows[0].sum)
      return rows[0].total
    }
    const events = many(1500, () => ({ ...newEvent(), body: Buffer.alloc(1000) }))
    const keys = events.map(({ key }) => key)
    await Promise.all(events.slice(0, 100).map(records.ignore))
    await checkedTotal()
    const claims = await Promise.all(events.map((event) => claimed(records, MINUTE, event)))
    await Promise.all(claims.map((claim) => records.settle(settlement(claim))))
    const [{ size }] = (
      await pool.query(`SELECT (pg_total_relation_size('openemail_webhooks.records')
        + pg_total_relation_size('openemail_webhooks.bodies'))::int AS size`)
    ).rows
    expect(Math.abs(Math.log2(size / (await checkedTotal())))).toBeLessThan(0.6)

    await records.change('replay', keys.slice(0, 20), ['handled'])
    await records.change('discard', keys.slice(0, 10), ['waiting'])
    await records.change('erase', keys.slice(100, 200), ['handled'])
    await checkedTotal()
    while (await records.prune({ maxAgeMs: MINUTE * 60, maxBytes: 0 }));
    await records.ignore(events[500])
    expect(await checkedTotal()).toBe(0)
    expect((await pool.query('SELECT FROM openemail_webhooks.bodies')).rowCount).toBe(10)
  })
})
