import { pgBossQueue } from '@openemail-webhooks/postgres/queue'
import { hasPostgres, startPostgres } from '@openemail-webhooks/test-servers'
import { queueSuite } from '@openemail-webhooks/testing/suites'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  engineChecks,
  expectService,
  linkTo,
  newEnvelope,
  newTicket,
  sendNow,
  until,
} from '../../testing/test/engine-checks.ts'
import { fixture, usePostgres } from './database.ts'

/** Everything that must hold on each version of pg-boss. */
export function queueChecks({ PgBoss, getConstructionPlans }) {
  test('refuses what is not a boss', () => {
    for (const wrong of [undefined, 'postgres://127.0.0.1/app', {}])
      expect(() => pgBossQueue(wrong)).toThrow(/Give pgBossQueue an instance/)
  })

  describe.skipIf(!hasPostgres())('pgBossQueue', () => {
    const postgres = usePostgres()
    const sql = (text, values) => postgres.sql(postgres.server.url, text, values)

    function newBoss(url = postgres.server.url, options = {}) {
      const boss = new PgBoss({ connectionString: url, ...options }).on('error', () => {})
      onTestFinished(() => boss.stop())
      return boss
    }

    async function direct(receiverName) {
      const name = `webhooks/${receiverName}`
      const boss = await newBoss(undefined, { monitorIntervalSeconds: 1 }).start()
      await boss.createQueue(name)
      return {
        boss,
        jobs: async () => (await boss.findJobs(name, { limit: 5000 })).map(({ data }) => data),
        addFormer: (data) => boss.send(name, data, { retryLimit: 0 }),
        takeAndDie: async () => expect(await boss.fetch(name)).toHaveLength(1),
        supervise: () => boss.supervise(name),
        pause: () => boss.pauseQueue(name),
        resume: () => boss.resumeQueue(name),
      }
    }

    describe('the queue suite', () => {
      for (const { name, run } of queueSuite(() => pgBossQueue(newBoss()))) test(name, run)
    })

    engineChecks({
      url: () => postgres.server.url,
      queue: (url) => pgBossQueue(newBoss(url)),
      direct,
      canPause: 'pauseQueue' in PgBoss.prototype,
      hasQueue: async (name) => !!(await (await newBoss().start()).getQueue(`webhooks/${name}`)),
      async startServer() {
        const server = await startPostgres()
        onTestFinished(() => server.stop())
        return server
      },
    })

    test('moves the version 1 fixture to the store, whole', async () => {
      const { jobs } = await direct('fixture')
      await sql(fixture('queue-v1.sql'))
      await sql(
        `UPDATE pgboss.job SET created_on = '2019-01-01Z', start_after = now() + interval '1 hour'
        WHERE name = 'webhooks/fixture'`,
      )
      const { migrate, adopted } = linkTo(pgBossQueue(newBoss()), 'fixture')
      await migrate()
      const receivedAt = Date.UTC(2019, 0)
      expect(adopted().toSorted((a, b) => a.attempts - b.attempts)).toMatchObject([
        {
          key: 'a'.repeat(64),
          id: 'evt_\\u0000é',
          type: 'email.bounced',
          tenant: 'acme',
          body: Buffer.from('{"id":"evt_1"}'),
          receivedAt,
          attempts: 0,
          lastError: undefined,
          isDead: false,
          delayMs: expect.closeTo(3_600_000, -5.2),
        },
        {
          id: 'evt_2',
          receivedAt,
          attempts: 15,
          lastError: 'handler_failed: \\"no\\"',
          isDead: true,
        },
      ])
      expect(await jobs()).toEqual([])
    })

    test('searches a large backlog of tickets only if a job in it has failed', async () => {
      const boss = newBoss()
      const { tickets, migrate, records, name } = linkTo(pgBossQueue(boss))
      const other = await direct(name)
      const counted = (counts) =>
        until(async () => {
          await other.supervise()
          expect(await other.boss.getQueue(`webhooks/${name}`)).toMatchObject(counts)
        })
      await sendNow(tickets, ...Array.from({ length: 1200 }, newTicket))
      await counted({ queuedCount: 1200 })
      const findJobs = vi.spyOn(boss, 'findJobs')
      await migrate()
      expect(findJobs.mock.calls.filter(([, { data }]) => data)).toEqual([])

      const id = await other.addFormer(newEnvelope())
      await other.takeAndDie()
      await other.boss.fail(`webhooks/${name}`, id)
      await counted({ failedCount: 1 })
      await migrate()
      expect((await records.count()).dead).toBe(1)
    })

    test('looking for due tickets does not read as a crash to a version 1 worker', async () => {
      const { tickets, name } = linkTo(pgBossQueue(newBoss()))
      const { boss, addFormer } = await direct(name)
      await tickets.send([{ ticket: newTicket(), delayMs: 60_000 }])
      await addFormer(newEnvelope())
      await tickets.isEmpty()
      expect(await boss.fetch(`webhooks/${name}`)).toMatchObject([{ retryCount: 0 }])
    })

    test('many bosses can start at once on an empty database', async () => {
      const url = await postgres.newDatabase()
      const links = [1, 2, 3, 4].map(() => linkTo(pgBossQueue(newBoss(url)), 'billing'))
      await Promise.all(links.map(({ tickets }) => sendNow(tickets, newTicket())))
      expect(await links[0].tickets.take(10)).toHaveLength(4)
    })

    test('works in a schema of any name, on a db of your own, with no state in the session', async () => {
      const pool = postgres.pool(undefined, { maxUses: 1 })
      const db = { executeSql: (text, values) => pool.query(text, values) }
      await expectService(
        linkTo(pgBossQueue(newBoss(undefined, { schema: '"My Jobs"', db }))).tickets,
      )
    })

    test('works for a role that cannot create, after a migration', async () => {
      const url = await postgres.newDatabase()
      await postgres.sql(url, getConstructionPlans())
      await postgres.sql(
        url,
        `CREATE ROLE app LOGIN; GRANT USAGE ON SCHEMA pgboss TO app;
        GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA pgboss TO app`,
      )
      const boss = newBoss(url.replace('postgres@', 'app@'), { migrate: false })
      await expectService(linkTo(pgBossQueue(boss)).tickets)
    })

    test('does not start the boss again once closed', async () => {
      const boss = newBoss()
      const { tickets, close } = linkTo(pgBossQueue(boss))
      await expectService(tickets)
      await close()
      const start = vi.spyOn(boss, 'start')
      await expect(tickets.take(1)).rejects.toThrow(/closed/)
      expect(start).not.toHaveBeenCalled()
    })

    describe('when its tables change', () => {
      test.each(['this', 'another'])('recovers from deleteQueue by %s process', async (who) => {
        const boss = newBoss()
        const { tickets, name } = linkTo(pgBossQueue(boss))
        await expectService(tickets)
        await (who === 'this' ? boss : await newBoss().start()).deleteQueue(`webhooks/${name}`)
        const ticket = newTicket()
        await sendNow(tickets, ticket)
        expect(await tickets.take(1)).toEqual([ticket])
      })

      async function recreate(url) {
        const database = url.split('/').at(-1)
        await sql(`DROP DATABASE ${database} WITH (FORCE)`)
        await sql(`CREATE DATABASE ${database}`)
      }

      test('recovers when the database is dropped and created again', async () => {
        const url = await postgres.newDatabase()
        const queue = pgBossQueue(newBoss(url))
        const all = [linkTo(queue).tickets, linkTo(queue).tickets]
        await Promise.all(all.map(expectService))
        await recreate(url)
        await Promise.all(all.map(expectService))
      })

      test("names the fix instead, if that would end the user's own workers", async () => {
        const url = await postgres.newDatabase()
        const boss = newBoss(url)
        const { tickets } = linkTo(pgBossQueue(boss))
        await expectService(tickets)
        await boss.createQueue('mine')
        await boss.work('mine', async () => {})
        await recreate(url)
        await until(() => expect(tickets.take(1)).rejects.toThrow(/start the boss again/))
        expect(boss.getWipData()).toHaveLength(1)
      })

      test.each([
        ['a later schema version', 'UPDATE pgboss.version SET version = version + 1', false],
        ['a column that is gone', 'ALTER TABLE pgboss.job RENAME start_after TO later', true],
      ])('names the cause on %s', async (_, change, migrate) => {
        const url = await postgres.newDatabase()
        await postgres.sql(url, getConstructionPlans())
        await postgres.sql(url, change)
        const { tickets } = linkTo(pgBossQueue(newBoss(url, { migrate })))
        await expect(tickets.take(1)).rejects.toThrow(/another version of pg-boss/)
      })
    })
  })
}
