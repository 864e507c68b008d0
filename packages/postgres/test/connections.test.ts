import { setTimeout as sleep } from 'node:timers/promises'
import { pgBossQueue } from '@openemail-webhooks/postgres/queue'
import { hasPostgres } from '@openemail-webhooks/test-servers'
import pg from 'pg'
import { describe, expect, test } from 'vitest'
import { newKey, until, usePostgres } from './database.ts'
import { claimed, receiverOn, recordsOn } from './records.ts'

describe.skipIf(!hasPostgres())("the store's connections", () => {
  const postgres = usePostgres()
  const connectionsTo = async (url) =>
    postgres.sql(
      url,
      `SELECT FROM pg_stat_activity
      WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()`,
    )

  test('are not opened before the first use, and end with the pool', async () => {
    const url = await postgres.newDatabase()
    const pool = new pg.Pool({ connectionString: url, idleTimeoutMillis: 0 })
    const { receiver, post } = receiverOn(pool, ({ once }) => once('step', () => {}))
    expect(await connectionsTo(url)).toEqual([])
    await until(async () => expect(await post('a')).toBe(204))
    await receiver.close()
    await pool.end()
    await until(async () => expect(await connectionsTo(url)).toEqual([]))
    await expect(claimed(recordsOn(pool))).rejects.toThrow(/The pool has ended/)
  })

  test("have the pool's settings and hooks", async () => {
    const pool = postgres.pool('', {
      host: '127.0.0.1',
      port: postgres.server.port,
      user: 'postgres',
      application_name: 'from options',
      password: 'hidden from a spread',
      onConnect: (client) => client.query("SET app.first = 'from onConnect'"),
    })
    pool.on('connect', (client) => client.query("SET app.second = 'from a listener'"))
    const records = recordsOn(pool)
    let seen = []
    await records.step(await claimed(records), newKey(), async (tx) => {
      const { rows } = await tx.query(`SELECT ARRAY[current_setting('application_name'),
        current_setting('app.first'), current_setting('app.second')] AS settings`)
      seen = [...rows[0].settings, tx.password]
    })
    expect(seen).toEqual([
      'from options',
      'from onConnect',
      'from a listener',
      'hidden from a spread',
    ])
  })

  test('leave a pool of 1 to the handler, even inside a step', async () => {
    const pool = postgres.pool(undefined, { max: 1 })
    const { post } = receiverOn(pool, ({ once }) => once('step', () => pool.query('SELECT')))
    await until(async () => expect(await post('a')).toBe(204))
  })

  test('200 handlers that wait on a pool of 10 each run once, and deliveries go on', async () => {
    const url = await postgres.newDatabase()
    const blocker = await postgres.pool(url).connect()
    await blocker.query('SELECT pg_advisory_lock(1)')
    const runs = []
    const start = (pool) =>
      receiverOn(
        pool,
        ({ id }) => runs.push(id) && pool.query('SELECT pg_advisory_xact_lock_shared(1)'),
        { claimSeconds: 4, queue: pgBossQueue(postgres.boss(url)), worker: { concurrency: 200 } },
      )
    const busy = start(postgres.pool(url))
    const deliver = (id) => until(async () => expect(await busy.post(id)).toBe(204))
    const ids = Array.from({ length: 200 }, (_, index) => `evt_${index}`)
    let other = null
    try {
      await Promise.all(ids.map(deliver))
      await until(() => expect(runs).toHaveLength(200))
      // It would take over any lease that lapsed.
      other = start(postgres.pool(url))
      other.receiver.work()
      await sleep(9000)
      await deliver('late')
    } finally {
      blocker.release(true)
    }
    await until(async () =>
      expect(await other.receiver.queue.stats()).toEqual({ waiting: 0, running: 0, dead: 0 }),
    )
    expect(runs.sort()).toEqual([...ids, 'late'].sort())
  })
})
