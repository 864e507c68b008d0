import { setTimeout as sleep } from 'node:timers/promises'
import { pgBossQueue } from '@openemail-webhooks/postgres/queue'
import { hasPostgres } from '@openemail-webhooks/test-servers'
import { getConstructionPlans } from 'pg-boss'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { fixture, newKey, until, usePostgres, watchCommits } from './database.ts'

const newJob = (id = 'evt_1') => ({
  key: newKey(),
  id,
  type: 'email.bounced',
  tenant: undefined,
  body: Buffer.from('{}'),
})

const consumeOptions = (options) => ({
  concurrency: 10,
  leaseMs: 30_000,
  signal: new AbortController().signal,
  untilIdle: true,
  onError: (error) => expect.soft(error).toBeUndefined(),
  ...options,
})

/** Gives every due job the same verdict, and resolves to the jobs. */
async function drain(queue, verdict = { next: 'done' }, options = {}) {
  const taken = []
  await queue.consume(async (job) => {
    taken.push(job)
    return verdict
  }, consumeOptions(options))
  return taken
}

/** Takes one job, and holds it until it is given a verdict. */
async function hold(queue, options) {
  const stop = new AbortController()
  let answer = null
  const done = queue.consume(
    () =>
      new Promise((resolve) => {
        answer = resolve
        stop.abort()
      }),
    consumeOptions({ signal: stop.signal, leaseMs: 600_000, ...options }),
  )
  await until(() => expect(answer).not.toBeNull())
  return (verdict) => {
    answer(verdict)
    return done
  }
}

test('refuses what is not a boss', () => {
  for (const wrong of [undefined, 'postgres://127.0.0.1/app', {}])
    expect(() => pgBossQueue(wrong)).toThrow(/Give pgBossQueue an instance/)
})

describe.skipIf(!hasPostgres())('pgBossQueue', () => {
  const postgres = usePostgres()

  function setUp({ url = postgres.server.url, name = newKey(), ...options } = {}) {
    const boss = postgres.boss(url, options)
    const queueName = `webhooks/${name}`
    const sql = (text) => postgres.sql(url, text, [queueName])
    return {
      boss,
      queueName,
      sql,
      queue: pgBossQueue(boss).open(name),
      lapse: () =>
        sql(`UPDATE pgboss.job SET heartbeat_on = now() - interval '1 day' WHERE name = $1`),
      /** Runs pg-boss's own maintenance now. */
      async supervise() {
        await sql(
          'UPDATE pgboss.queue SET monitor_claim_on = NULL, monitor_on = NULL, maintain_on = NULL WHERE name = $1',
        )
        await boss.supervise(queueName)
      },
    }
  }

  test('a lone add is one statement, and so are a hundred at once', async () => {
    const { boss, queue } = setUp()
    await queue.add(newJob())
    const executeSql = vi.spyOn(boss.getDb(), 'executeSql')
    const ours = () =>
      executeSql.mock.calls.filter(([, values]) => `${values}`.includes('webhooks/'))
    await queue.add(newJob())
    expect(ours()).toHaveLength(1)
    const jobs = Array.from({ length: 100 }, (_, index) => newJob(`evt_${index}`))
    await Promise.all(jobs.map(queue.add))
    expect(ours()).toHaveLength(2)
    const listed = (await queue.admin.list({ limit: 200 })).jobs.slice(2)
    expect(listed.map(({ id }) => id)).toEqual(jobs.map(({ id }) => id))
  })

  test('many bosses can start at once on an empty database', async () => {
    const url = await postgres.newDatabase()
    const queues = [1, 2, 3, 4].map(() => setUp({ url, name: 'billing' }).queue)
    await Promise.all(queues.map((queue) => queue.add(newJob())))
    expect(await drain(queues[0])).toHaveLength(4)
  })

  test('adds of the same keys in opposite orders do not deadlock with workers', async () => {
    const shared = { name: newKey(), options: '-c deadlock_timeout=1h' }
    const [one, other] = [setUp(shared).queue, setUp(shared).queue]
    const jobs = Array.from({ length: 200 }, () => newJob())
    const churn = async (queue, order) => {
      for (let round = 0; round < 5; round++) {
        await Promise.all(order.map(queue.add))
        await drain(queue, { next: 'dead', error: 'no' }, { concurrency: 100 })
      }
    }
    await Promise.all([churn(one, jobs), churn(other, jobs.toReversed())])
    await drain(one, { next: 'dead', error: 'no' })
    expect(await one.admin.stats()).toEqual({ waiting: 0, running: 0, dead: 200 })
  })

  test('works in a schema of any name, on a db of your own, with no state in the session', async () => {
    const pool = postgres.pool(undefined, { maxUses: 1 })
    const db = { executeSql: (text, values) => pool.query(text, values) }
    const { queue } = setUp({ schema: '"My Jobs"', db })
    await queue.add(newJob())
    expect((await pool.query('TABLE "My Jobs".job')).rowCount).toBe(1)
    expect(await drain(queue)).toHaveLength(1)
    expect((await pool.query('TABLE "My Jobs".job')).rowCount).toBe(0)
  })

  test('names that pg-boss would refuse get a queue each', async () => {
    const queues = pgBossQueue(postgres.boss())
    for (const name of ["it's é", 'a b', 'a.0020b', 'a\0b']) {
      const queue = queues.open(name)
      await queue.add(newJob(name))
      expect((await queue.admin.list()).jobs.map(({ id }) => id)).toEqual([name])
    }
  })

  test('an add is durable where the session has synchronous_commit off', async () => {
    const url = await postgres.newDatabase()
    const { queue } = setUp({ url, options: '-c synchronous_commit=off' })
    await queue.admin.stats()
    await postgres.sql(url, watchCommits('pgboss.job_common'))
    await queue.add(newJob())
    expect(await postgres.sql(url, 'TABLE commits')).toEqual([{ setting: 'on' }])
  })

  test("pg-boss's maintenance deletes no job and fails no handler, even a year on", async () => {
    const { boss, queueName, queue, sql, supervise } = setUp()
    await queue.add(newJob('dead'))
    await drain(queue, { next: 'dead', error: 'no' })
    await queue.add(newJob('running'))
    const finish = await hold(queue)
    await queue.add(newJob('waiting'))
    // A job on pg-boss's defaults shows that the maintenance ran.
    await boss.send(queueName, {})
    const aged = ['created_on', 'start_after', 'started_on', 'completed_on', 'keep_until']
    await sql(
      `UPDATE pgboss.job SET ${aged.map((column) => `${column} = ${column} - interval '1 year'`)} WHERE name = $1`,
    )
    await supervise()
    expect(await queue.admin.stats()).toEqual({ waiting: 1, running: 1, dead: 1 })
    await finish({ next: 'done' })
  })

  test.each(['a worker', "pg-boss's supervisor"])(
    'a lapsed job that %s finds comes back interrupted, with its record',
    async (finder) => {
      const { queue, lapse, supervise } = setUp()
      await queue.add(newJob())
      const stop = new AbortController()
      await queue.consume(
        async () => {
          stop.abort()
          return { next: 'retry', delayMs: 0, error: 'first' }
        },
        consumeOptions({ signal: stop.signal }),
      )
      const finishStale = await hold(queue)
      await lapse()
      if (finder !== 'a worker') {
        await supervise()
        expect((await queue.admin.list()).jobs).toMatchObject([
          { state: 'waiting', lastError: 'first' },
        ])
      }
      expect(await drain(queue, { next: 'dead', error: 'second' })).toMatchObject([
        { attempts: 1, interrupted: true },
      ])
      await finishStale({ next: 'done' })
      expect(await queue.admin.show('evt_1')).toMatchObject({ state: 'dead', attempts: 2 })
    },
  )

  test.each(['down', 'frozen'])(
    'after Postgres was %s, holders get time to renew before their jobs count as lapsed',
    async (outage) => {
      const name = newKey()
      const { queue: holder, lapse } = setUp({ name })
      await holder.add(newJob('held'))
      const finish = await hold(holder)

      const pool = postgres.pool()
      let recovered = null
      const executeSql = async (text, values) => {
        if (recovered && outage === 'down') throw new Error('down')
        await recovered
        return pool.query(text, values)
      }
      const { queue } = setUp({ name, db: { executeSql }, supervise: false })
      await queue.admin.stats()
      const leaseMs = 2000
      recovered = Promise.all([lapse(), holder.add(newJob('later')), sleep(leaseMs)]).then(() => {
        recovered = null
      })
      const run = vi.fn(async () => ({ next: 'done' }))
      const stop = new AbortController()
      onTestFinished(() => stop.abort())
      const working = queue.consume(run, {
        ...consumeOptions({ signal: stop.signal, untilIdle: false, concurrency: 1, leaseMs }),
        onError() {},
      })

      await until(() => expect(run).toHaveBeenCalledTimes(2))
      expect(run.mock.calls.map(([job]) => job)).toMatchObject([
        { id: 'later', interrupted: false },
        { id: 'held', interrupted: true },
      ])
      stop.abort()
      await Promise.all([working, finish({ next: 'done' })])
    },
  )

  test('a stale verdict does not count against a later job with the same key', async () => {
    const { queue, lapse } = setUp()
    const job = newJob()
    await queue.add(job)
    const finishStale = await hold(queue)
    await lapse()
    expect(await drain(queue)).toHaveLength(1)
    await queue.add(job)
    const finish = await hold(queue)
    await finishStale({ next: 'done' })
    expect(await queue.admin.stats()).toMatchObject({ running: 1 })
    await finish({ next: 'done' })
    expect(await queue.admin.stats()).toMatchObject({ running: 0 })
  })

  test('a queue paused in pg-boss accepts events, and runs them once resumed', async () => {
    const { boss, queueName, queue } = setUp()
    await queue.admin.stats()
    await boss.pauseQueue(queueName)
    await queue.add(newJob())
    expect(await drain(queue)).toEqual([])
    await boss.resumeQueue(queueName)
    expect(await drain(queue)).toHaveLength(1)
  })

  test('a backlog that the statistics have not seen is not read through for each batch', async () => {
    const url = await postgres.newDatabase()
    const pool = postgres.pool(url)
    const { boss, queue } = setUp({ url })
    await queue.admin.stats()
    await boss.createQueue('other')
    await boss.insert('other', Array(50).fill({}))
    await pool.query('ALTER TABLE pgboss.job_common SET (autovacuum_enabled = off); ANALYZE')
    await Promise.all(Array.from({ length: 5000 }, () => queue.add(newJob())))

    const executeSql = vi.spyOn(boss.getDb(), 'executeSql')
    const stop = new AbortController()
    const runOneBatch = async () => {
      stop.abort()
      return { next: 'done' }
    }
    await queue.consume(runOneBatch, consumeOptions({ signal: stop.signal, leaseMs: 20_000 }))
    const statements = executeSql.mock.calls.filter(([text]) =>
      /(UPDATE|^SELECT id FROM) pgboss.job_common/.test(text),
    )
    expect(statements.length).toBeGreaterThanOrEqual(4)
    for (const [text, values] of statements) {
      const { rows } = await pool.query(`EXPLAIN (ANALYZE, COSTS OFF) ${text}`, values)
      expect(rows.map((row) => row['QUERY PLAN']).join('\n')).not.toMatch(/(rows=|Filter: )\d{4}/)
    }
  })

  test('works for a role that cannot create, after a migration', async () => {
    const url = await postgres.newDatabase()
    await postgres.sql(url, getConstructionPlans())
    await postgres.sql(
      url,
      `CREATE ROLE app LOGIN; GRANT USAGE ON SCHEMA pgboss TO app;
      GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA pgboss TO app`,
    )
    const { queue } = setUp({ url: url.replace('postgres@', 'app@'), migrate: false })
    await queue.add(newJob())
    expect(await drain(queue)).toHaveLength(1)
  })

  test('refuses a cursor that it did not give', async () => {
    await expect(setUp().queue.admin.list({ cursor: "1'" })).rejects.toThrow(/nextCursor/)
  })

  describe('stored format', () => {
    async function withFixture() {
      const parts = setUp({ name: 'fixture' })
      await parts.queue.admin.stats()
      await postgres.sql(postgres.server.url, fixture('queue-v1.sql'))
      onTestFinished(() => parts.sql('DELETE FROM pgboss.job WHERE name = $1'))
      return parts
    }
    const [waiting, dead] = ['a', 'b'].map((digit) => ({ ...newJob(), key: digit.repeat(64) }))

    test('opens version 1', async () => {
      const { queue } = await withFixture()
      await queue.add(waiting)
      expect(await drain(queue)).toMatchObject([
        {
          key: waiting.key,
          id: 'evt_\0é',
          type: 'email.bounced',
          tenant: 'acme',
          body: Buffer.from('{"id":"evt_1"}'),
          attempts: 0,
          interrupted: false,
        },
      ])
      expect(await queue.admin.show('evt_2')).toMatchObject({
        state: 'dead',
        attempts: 15,
        lastError: 'handler_failed: "no"',
      })
      expect(await queue.admin.retry({ state: 'dead' })).toBe(1)
      expect(await drain(queue)).toMatchObject([{ id: 'evt_2', attempts: 0, interrupted: false }])
    })

    test('refuses a newer version, leaves it untouched, and works on past it', async () => {
      const { queue, sql } = await withFixture()
      await sql(`UPDATE pgboss.job SET data = data || '{"v": 2}' WHERE name = $1`)
      const contents = () =>
        sql(
          'SELECT data, state, retry_count, started_on FROM pgboss.job WHERE name = $1 ORDER BY id',
        )
      const before = await contents()
      const tooNew = { code: 'format_too_new' }

      const adds = await Promise.allSettled([queue.add(dead), queue.add(newJob('evt_3'))])
      expect(adds).toMatchObject([{ reason: tooNew }, { status: 'fulfilled' }])
      const onError = vi.fn()
      expect(await drain(queue, undefined, { onError, concurrency: 1 })).toMatchObject([
        { id: 'evt_3' },
      ])
      expect(onError.mock.calls).toMatchObject([[tooNew]])
      await expect(queue.admin.show('evt_2')).rejects.toMatchObject(tooNew)
      expect([await queue.admin.retry({}), await queue.admin.discard({})]).toEqual([0, 0])
      expect(await contents()).toEqual(before)
    })
  })
})
