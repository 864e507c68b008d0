import { hasRedis, startRedis, type TestServer } from '@openemail-webhooks/test-servers'
import { queueSuite } from '@openemail-webhooks/testing/suites'
import { createNodeRedisClient, Queue, Worker } from 'bullmq'
import { Cluster } from 'ioredis'
import { createClient } from 'redis'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  engineChecks,
  expectService,
  linkTo,
  newEnvelope,
  newTicket,
  sendNow,
  until,
} from '../../testing/test/engine-checks.ts'
import { proxyTo } from '../../testing/test/proxy.ts'
import { bullmqQueue } from '../src/queue.ts'
import version1 from './fixtures/version-1.json'
import { connect, ownServer, startCluster } from './helpers.ts'

const queueAt = (url) => bullmqQueue({ connection: { url } })

/** Everything that must hold on each major version of BullMQ. */
export function queueChecks(major) {
  test('names the fix for a connection that cannot work', async () => {
    expect(() => bullmqQueue({})).toThrow(/Pass bullmqQueue a `connection`/)
    expect(() => bullmqQueue({ connection: { keyPrefix: 'a' } })).toThrow(/keyPrefix/)
    const { tickets } = linkTo(queueAt(undefined))
    await expect(tickets.take(1)).rejects.toThrow(/`url` given to bullmqQueue is empty/)
  })

  describe.skipIf(!hasRedis())('bullmqQueue', () => {
    let server: TestServer
    let clusterServer: TestServer
    beforeAll(async () => {
      ;[server, clusterServer] = await Promise.all([
        startRedis(['--appendonly', 'no']),
        startCluster(),
      ])
    })
    afterAll(() => Promise.all([server.stop(), clusterServer.stop()]))

    function newCluster() {
      const cluster = new Cluster([clusterServer.url])
      onTestFinished(() => cluster.disconnect())
      return cluster
    }

    function direct(name) {
      const options = { connection: { url: server.url }, prefix: 'webhooks:v1' }
      const queue = new Queue(`{${name}}`, options)
      onTestFinished(() => queue.close())
      return {
        jobs: async () => (await queue.getJobs()).map(({ data }) => data),
        addFormer: (data) => queue.add('event', data, { jobId: data.key }),
        async takeAndDie() {
          const worker = new Worker(queue.name, null, { ...options, lockDuration: 500 })
          expect(await worker.getNextJob('token', { block: false })).toBeDefined()
          await worker.close(true)
        },
        supervise() {},
        pause: () => queue.pause(),
        resume: () => queue.resume(),
      }
    }

    describe('the queue suite', () => {
      for (const { name, run } of queueSuite(() => queueAt(server.url))) test.concurrent(name, run)
    })

    describe('the queue suite on a cluster', () => {
      for (const { name, run } of queueSuite(() => bullmqQueue({ connection: newCluster() })))
        test(name, run)
    })

    engineChecks({
      url: () => server.url,
      queue: queueAt,
      direct,
      canPause: true,
      hasQueue: async (name) => (await connect(server.url).keys(`*${name}*`)).length > 0,
      startServer: ownServer,
    })

    const clients = {
      'an ioredis client on its defaults': connect,
      'a node-redis client': async (url) => {
        const client = await createClient({ url }).connect()
        onTestFinished(() => client.destroy())
        return major === 5 ? createNodeRedisClient(client) : client
      },
    }
    for (const [kind, create] of Object.entries(clients)) {
      test(`works on ${kind}, also past a silent proxy, and leaves it open`, async () => {
        const proxy = await proxyTo(server)
        const connection = await create(proxy.url)
        const queue = bullmqQueue({ connection })
        const first = linkTo(queue)
        await expectService(first.tickets)
        await first.migrate()
        await first.close()
        expect(await connection.get('unset')).toBeNull()

        const { tickets } = linkTo(queue)
        await expectService(tickets)
        proxy.silence()
        await expect(tickets.take(1)).rejects.toMatchObject({ code: 'queue_unavailable' })
        await expectService(tickets)
      })
    }

    test('works on a host and port, where INFO is refused', async () => {
      const { port } = await ownServer(['--rename-command', 'INFO', ''])
      const connection = { host: '127.0.0.1', port, enableReadyCheck: false }
      await expectService(linkTo(bullmqQueue({ connection })).tickets)
    })

    test('taken tickets leave no key behind, and only a short stream', async () => {
      const { tickets, close, name } = linkTo(queueAt(server.url))
      await sendNow(tickets, ...Array.from({ length: 300 }, newTicket))
      expect(await tickets.take(400)).toHaveLength(300)
      await close()
      const client = connect(server.url)
      expect((await client.keys(`*${name}*`)).filter((key) => /}:\d/.test(key))).toEqual([])
      expect(await client.xlen(`webhooks:v1:{${name}}:events`)).toBeLessThan(300)
    })

    test('moves the version 1 fixture to the store, whole', async () => {
      const client = connect(server.url)
      for (const [command, ...args] of version1.queue) await client.call(command, ...args)
      const { migrate, adopted } = linkTo(queueAt(server.url), 'billing:eu')
      // 20 s after the delayed job failed.
      const now = vi.spyOn(Date, 'now').mockReturnValue(1798909669949)
      await migrate().finally(() => now.mockRestore())
      const event = (id) => ({
        id,
        type: 'email.sent',
        tenant: 'acme',
        body: Buffer.from(JSON.stringify({ id, type: 'email.sent' })),
      })
      expect(adopted()).toMatchObject([
        {
          ...event('evt_dead'),
          receivedAt: 1798909649932,
          attempts: 1,
          lastError: 'handler_failed: \\"no\\"',
          isDead: true,
        },
        {
          ...event('evt_delayed'),
          attempts: 1,
          lastError: 'handler_failed: later',
          isDead: false,
          delayMs: 40_000,
        },
        { ...event('evt_waiting'), attempts: 0, lastError: undefined, isDead: false, delayMs: 0 },
      ])
      const keys = await client.keys('*billing%003aeu*')
      expect(keys.filter((key) => /[0-9a-f]{64}/.test(key))).toEqual([])
    })

    test('reads no ticket of a large backlog to find the jobs at its ends', async () => {
      const { tickets, migrate, records, name } = linkTo(queueAt(server.url))
      const { addFormer } = direct(name)
      await addFormer(newEnvelope())
      await sendNow(tickets, ...Array.from({ length: 2500 }, newTicket))
      await addFormer(newEnvelope())
      const getJob = vi.spyOn(Queue.prototype, 'getJob')
      onTestFinished(() => getJob.mockRestore())
      await migrate()
      expect([(await records.count()).waiting, getJob.mock.calls.length]).toEqual([2, 2])
    })

    test('says why Redis does not answer, and keeps no command for its return', async () => {
      const redis = await ownServer()
      const { tickets } = linkTo(queueAt(redis.url))
      await sendNow(tickets, newTicket())
      await redis.kill()
      await expect(sendNow(tickets, newTicket())).rejects.toThrow(/ECONNREFUSED/)
      await redis.start()
      expect(await until(() => tickets.take(5))).toHaveLength(1)
    })

    test('follows a failover that leaves the old primary up as a replica', async () => {
      const [old, promoted] = [await ownServer(), await ownServer()]
      const address = await proxyTo(old)
      const { tickets } = linkTo(queueAt(address.url))
      await expectService(tickets)
      address.server = promoted
      await connect(old.url).replicaof('127.0.0.1', promoted.port)
      await expectService(tickets)
    })
  })
}
