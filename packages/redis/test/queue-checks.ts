import { randomUUID } from 'node:crypto'
import { WebhookConfigError } from '@openemail-webhooks/core'
import { hasRedis, startRedis, type TestServer } from '@openemail-webhooks/test-servers'
import { queueSuite } from '@openemail-webhooks/testing/suites'
import { createNodeRedisClient } from 'bullmq'
import { Cluster } from 'ioredis'
import { createClient } from 'redis'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { bullmqQueue, queueExists } from '../src/queue.ts'
import version1 from './fixtures/version-1.json'
import { connect, newKey, ownServer, primaryAddress, startCluster, until } from './helpers.ts'

const newJob = (id = randomUUID()) => ({
  key: newKey(),
  id,
  type: 'email.sent',
  tenant: undefined,
  body: Buffer.from('{"private":"words"}'),
})

function open(t, options, name = randomUUID()) {
  const queue = bullmqQueue(options).open(name)
  t.onTestFinished(() => queue.close())
  return queue
}

/** Starts a consumer, and records what it takes and what goes wrong. */
function work(t, queue, decide = () => ({ next: 'done' }), settings = {}) {
  const stop = new AbortController()
  const seen = { jobs: [], errors: [], stop: () => stop.abort() }
  const run = async (job) => {
    seen.jobs.push(job)
    return decide(job)
  }
  seen.done = queue.consume(run, {
    concurrency: 10,
    leaseMs: 30_000,
    signal: stop.signal,
    untilIdle: false,
    onError: (error) => seen.errors.push(error),
    ...settings,
  })
  t.onTestFinished(() => stop.abort())
  return seen
}

async function drain(t, queue, decide, settings) {
  const seen = work(t, queue, decide, { untilIdle: true, ...settings })
  await seen.done
  return seen
}

async function restore(client, commands) {
  for (const [command, ...args] of commands) await client.call(command, ...args)
}

/** Everything that must hold on each major version of BullMQ. */
export function queueChecks(major) {
  describe.skipIf(!hasRedis())('bullmqQueue', () => {
    let server: TestServer
    let clusterServer: TestServer
    const onServer = () => ({ connection: { url: server.url } })
    beforeAll(async () => {
      ;[server, clusterServer] = await Promise.all([startRedis(), startCluster()])
    })
    afterAll(() => Promise.all([server.stop(), clusterServer.stop()]))

    describe('the queue suite', () => {
      for (const { name, run } of queueSuite(() => bullmqQueue(onServer())))
        test.concurrent(name, run)
    })

    const clients = {
      'an ioredis client on its defaults': () => connect(server.url),
      'a node-redis client': async (t) => {
        const client = await createClient({ url: server.url }).connect()
        t.onTestFinished(() => client.destroy())
        return major === 5 ? createNodeRedisClient(client) : client
      },
      'a cluster': (t) => {
        const client = new Cluster([clusterServer.url])
        t.onTestFinished(() => client.disconnect())
        return client
      },
    }
    for (const [kind, create] of Object.entries(clients)) {
      test(`takes a job through its whole life on ${kind}, and leaves that open`, async (t) => {
        const connection = await create(t)
        const queue = open(t, { connection }, `}odd:{name} ${randomUUID()}`)
        const job = newJob()
        await queue.add(job)
        await drain(t, queue, () => ({ next: 'dead', error: 'no' }))
        expect((await queue.admin.list()).jobs).toMatchObject([{ state: 'dead', lastError: 'no' }])
        await queue.add(job)
        expect(await drain(t, queue)).toMatchObject({ jobs: [{ attempts: 0 }], errors: [] })
        await queue.close()
        expect(await connection.get('unset')).toBeNull()
      })
    }

    test('names that differ only in odd characters share nothing', async (t) => {
      const names = ['a:b', 'a%003ab', 'a_b', '{a}', 'a', '\ud800', '\ud801']
      const queues = names.map((name) => open(t, onServer(), name))
      for (const queue of queues) await queue.add(newJob())
      for (const queue of queues) expect((await queue.admin.stats()).waiting).toBe(1)
    })

    test('queueExists tells a used name from a mistyped one, and creates neither', async (t) => {
      const client = connect(server.url)
      const name = `a:${randomUUID()}`
      expect(await queueExists(client, name)).toBe(false)
      expect(await queueExists(client, name)).toBe(false)
      await open(t, onServer(), name).add(newJob())
      expect(await queueExists(client, name)).toBe(true)
    })

    test('adds send all their commands before any answer, and share one check', async (t) => {
      const redis = await ownServer()
      const connection = connect(redis.url)
      const queue = open(t, { connection })
      await queue.add(newJob())
      const sent = vi.spyOn(connection, 'sendCommand')
      redis.freeze()
      const adding = Promise.all([queue.add(newJob()), queue.add(newJob())])
      await until(() => expect(sent).toHaveBeenCalledTimes(3))
      redis.thaw()
      await adding
      expect(sent).toHaveBeenCalledTimes(3)
    })

    test('handled jobs leave no key behind, and only a short stream', async (t) => {
      const name = randomUUID()
      const queue = open(t, onServer(), name)
      await Promise.all(Array.from({ length: 300 }, () => queue.add(newJob())))
      expect((await drain(t, queue)).jobs).toHaveLength(300)
      const client = connect(server.url)
      const keys = await client.keys(`*${name}*`)
      expect(keys.filter((key) => /[0-9a-f]{64}/.test(key))).toEqual([])
      expect(await client.xlen(`webhooks:v1:{${name}}:events`)).toBeLessThan(300)
    })

    test('paging misses nothing while the pages seen are discarded and jobs arrive', async (t) => {
      const queue = open(t, onServer())
      const jobs = Array.from({ length: 600 }, (_, n) => newJob(`evt_${n}`))
      await Promise.all(jobs.slice(0, 300).map(queue.add))
      await drain(t, queue, () => ({ next: 'dead', error: 'no' }))
      await Promise.all(jobs.slice(300).map(queue.add))
      const listed = []
      let cursor: string | undefined
      do {
        const page = await queue.admin.list({ limit: 70, cursor })
        listed.push(...page.jobs.map(({ id }) => id))
        expect(await queue.admin.discard({ id: page.jobs.at(-1).id })).toBe(1)
        await queue.add(newJob(`late_${listed.length}`))
        cursor = page.nextCursor
      } while (cursor)
      expect(listed.filter((id) => id.startsWith('evt_')).sort()).toEqual(
        jobs.map(({ id }) => id).sort(),
      )
      await expect(queue.admin.list({ cursor: 'x' })).rejects.toThrow(/nextCursor/)
    })

    test('discarding the dead spares one that its sender replays meanwhile', async (t) => {
      const queue = open(t, onServer())
      const jobs = Array.from({ length: 200 }, () => newJob())
      for (const job of jobs) await queue.add(job)
      await drain(t, queue, () => ({ next: 'dead', error: 'no' }), { concurrency: 1 })
      const discarding = queue.admin.discard({ state: 'dead' })
      while ((await queue.admin.stats()).dead === jobs.length);
      await queue.add(jobs[190])
      await discarding
      expect(await queue.admin.stats()).toEqual({ waiting: 1, running: 0, dead: 0 })
    })

    test('reports each crash once, however many, and a drain picks the job up', async (t) => {
      const name = randomUUID()
      const queue = open(t, onServer(), name)
      const job = newJob()
      const client = connect(server.url)
      await queue.add(job)
      for (let crashes = 0; crashes < 3; crashes++) {
        // What a dead process leaves: an active job whose lock has lapsed.
        await client.rpoplpush(`webhooks:v1:{${name}}:wait`, `webhooks:v1:{${name}}:active`)
        const { jobs } = await drain(
          t,
          queue,
          ({ interrupted }) => ({ next: 'retry', delayMs: interrupted ? 0 : 1e6, error: 'no' }),
          { leaseMs: 2000 },
        )
        expect(jobs.map(({ interrupted }) => interrupted)).toEqual([true, false])
        await queue.admin.retry({})
      }
    })

    describe('stored formats', () => {
      test('works a version 1 queue', async (t) => {
        await restore(connect(server.url), version1.queue)
        const queue = open(t, onServer(), 'billing:eu')
        expect(await queue.admin.stats()).toEqual({ waiting: 2, running: 0, dead: 1 })
        expect(await queue.admin.show('evt_dead')).toMatchObject({
          state: 'dead',
          attempts: 1,
          tenant: 'acme',
          lastError: 'handler_failed: "no"',
        })
        expect(await queue.admin.retry({})).toBe(3)
        const { jobs } = await drain(t, queue)
        expect(jobs.map(({ body }) => JSON.parse(body).id).sort()).toEqual([
          'evt_dead',
          'evt_delayed',
          'evt_waiting',
        ])
      })

      test('refuses a newer envelope, keeps it as it is, and works the rest', async (t) => {
        const name = randomUUID()
        const queue = open(t, onServer(), name)
        const [newer, other] = [newJob(), newJob()]
        await queue.add(newer)
        await queue.add(other)
        const client = connect(server.url)
        const key = `webhooks:v1:{${name}}:${newer.key}`
        await client.hset(key, 'data', '{"v":2,"sealed":"x"}')

        const { jobs, errors } = await drain(t, queue)
        expect(jobs).toMatchObject([{ id: other.id }])
        const refusal = { code: 'format_too_new' }
        expect(errors).toMatchObject([refusal])
        await expect(queue.admin.list()).rejects.toMatchObject(refusal)
        await expect(queue.admin.discard({})).rejects.toMatchObject(refusal)
        expect(await client.hmget(key, 'data', 'atm')).toEqual(['{"v":2,"sealed":"x"}', null])
        expect((await queue.admin.stats()).waiting).toBe(1)
      })
    })

    describe('a Redis that would lose events', () => {
      for (const [setting, bad, good] of [
        ['appendonly', 'no', 'yes'],
        ['maxmemory-policy', 'volatile-lru', 'noeviction'],
      ]) {
        test(`is refused with ${setting} ${bad}, until that is fixed or accepted`, async (t) => {
          const { url } = await ownServer([`--${setting}`, bad])
          const queue = open(t, { connection: { url } }, 'billing')
          const error = await queue.add(newJob()).catch((error) => error)
          expect(error).toBeInstanceOf(WebhookConfigError)
          expect(error.code).toBe('backend_not_durable')
          expect(error.message).toContain(`Set \`${setting} ${good}\` on`)
          expect((await queue.admin.stats()).waiting).toBe(0)

          await open(t, { connection: { url }, acceptDataLoss: true }, 'billing').add(newJob())
          const { jobs, errors } = await drain(t, queue)
          expect(jobs).toHaveLength(1)
          expect(errors).toMatchObject([{ code: 'backend_not_durable' }])

          await connect(url).config('SET', setting, good)
          await queue.add(newJob())
        })
      }

      test('is noticed after a reconnect', async (t) => {
        const { url } = await ownServer()
        const queue = open(t, { connection: { url } })
        await queue.add(newJob())
        const client = connect(url)
        await client.config('SET', 'appendonly', 'no')
        await client.client('KILL', 'TYPE', 'normal')
        await until(() => expect(queue.add(newJob())).rejects.toThrow(/appendonly yes/))
      })

      test('passes if it will not say', async (t) => {
        const { url } = await ownServer(['--appendonly', 'no', '--rename-command', 'INFO', ''])
        const queue = open(t, { connection: { url, enableReadyCheck: false } })
        await queue.add(newJob())
        expect(await drain(t, queue)).toMatchObject({ jobs: [{ attempts: 0 }], errors: [] })
      })
    })

    describe('outages', () => {
      test('follows a failover that leaves the old primary up as a replica', async (t) => {
        const [old, promoted] = [await ownServer(), await ownServer()]
        const address = await primaryAddress(old)
        const queue = open(t, { connection: { url: address.url } })
        const { jobs } = work(t, queue)
        await queue.add(newJob())
        await until(async () => expect(await queue.admin.list()).toMatchObject({ jobs: [] }))

        address.server = promoted
        await connect(old.url).replicaof('127.0.0.1', promoted.port)
        const later = newJob('later')
        await until(() => queue.add(later))
        await until(() => expect(jobs.map(({ id }) => id)).toContain('later'))
      })

      for (const [outage, begin, end] of [
        ['down at boot', 'kill', 'start'],
        ['killed', 'kill', 'start'],
        ['frozen', 'freeze', 'thaw'],
      ]) {
        test.concurrent(`refuses adds while Redis is ${outage}, and recovers`, async (t) => {
          const redis = await startRedis()
          t.onTestFinished(() => redis.stop())
          const queue = open(t, { connection: { url: redis.url } })
          if (outage === 'down at boot') await redis.kill()
          const { jobs, errors } = work(t, queue)
          if (outage !== 'down at boot') {
            await queue.add(newJob())
            await until(() => expect(jobs).toHaveLength(1))
            await redis[begin]()
          }
          await expect(queue.add(newJob())).rejects.toThrow(/does not answer/)
          await expect(queue.add(newJob('never sent'))).rejects.toThrow(/does not answer/)
          await until(() => expect(errors).not.toEqual([]))

          await redis[end]()
          const later = newJob('later')
          await until(() => queue.add(later))
          await until(() => expect(jobs.map(({ id }) => id)).toContain('later'))
          expect(jobs.map(({ id }) => id)).not.toContain('never sent')
        })

        test.concurrent(`stops and closes while Redis is ${outage}`, async (t) => {
          const redis = await startRedis()
          t.onTestFinished(() => redis.stop())
          const queue = open(t, { connection: { url: redis.url } })
          if (outage === 'down at boot') await redis.kill()
          const consumer = work(t, queue)
          if (outage !== 'down at boot') {
            await queue.add(newJob())
            await until(() => expect(consumer.jobs).toHaveLength(1))
            await redis[begin]()
          }
          consumer.stop()
          await expect(consumer.done.then(queue.close)).resolves.toBeUndefined()
        })
      }
    })
  })

  test('names the fix for a connection that cannot work', async (t) => {
    expect(() => bullmqQueue({})).toThrow(/Pass bullmqQueue a `connection`/)
    expect(() => bullmqQueue({ connection: { keyPrefix: 'a' } })).toThrow(/keyPrefix/)
    const queue = open(t, { connection: { url: undefined } })
    await expect(queue.add(newJob())).rejects.toThrow(/`url` given to bullmqQueue is empty/)
  })
}
