import { setTimeout as sleep } from 'node:timers/promises'
import { postgresStore } from '@openemail-webhooks/postgres'
import { redisStore } from '@openemail-webhooks/redis'
import { bullmqQueue } from '@openemail-webhooks/redis/queue'
import { hasPostgres, hasRedis, startRedis } from '@openemail-webhooks/test-servers'
import { queueSuite } from '@openemail-webhooks/testing/suites'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { usePostgres } from '../../postgres/test/database.ts'
import { accept, numbered } from '../../testing/src/suites/deliveries.ts'
import { receiverOn, until } from '../../testing/test/engine-checks.ts'
import { connect } from './helpers.ts'

/** One server for the enclosing suite. */
function useRedis(args = []) {
  const redis = {
    server: undefined,
    queue: () => bullmqQueue({ connection: { url: redis.server.url } }),
  }
  beforeAll(async () => {
    redis.server = await startRedis(args)
  })
  afterAll(() => redis.server.stop())
  return redis
}

describe.skipIf(!hasRedis())('bullmqQueue with redisStore', () => {
  const redis = useRedis()
  const store = () => redisStore(connect(redis.server.url))

  describe('the queue suite', () => {
    for (const { name, run } of queueSuite(redis.queue, { store })) test(name, run)
  })
})

describe.skipIf(!hasRedis() || !hasPostgres())('a forgetful BullMQ with postgresStore', () => {
  const redis = useRedis(['--appendonly', 'no'])
  const postgres = usePostgres()
  const store = () => postgresStore(postgres.pool())

  describe('the queue suite', () => {
    for (const { name, run } of queueSuite(redis.queue, { store })) test(name, run)
  })

  test('flushing Redis mid-run loses nothing, and runs nothing twice', async () => {
    const client = connect(redis.server.url)
    const ids = numbered(600)
    const start = (worker) => {
      const options = { name: 'flushed', store: store(), queue: redis.queue(), claimSeconds: 10 }
      return receiverOn({ ...options, worker }, () => sleep(20))
    }
    await accept(start(false).receiver, ids.slice(0, 300))
    const workers = [start({ concurrency: 2 }), start({ concurrency: 2 })]
    await accept(workers[0].receiver, ids.slice(300))
    const ran = () => workers.flatMap(({ ran }) => ran)
    const waitingTickets = () => client.llen('webhooks:v1:{flushed}:wait')
    for (let flushes = 0; flushes < 2; flushes++) {
      await until(async () => expect(await waitingTickets()).toBeGreaterThan(0))
      await client.flushall()
    }
    await until(async () =>
      expect(await workers[0].receiver.queue.stats()).toMatchObject({
        waiting: 0,
        running: 0,
        dead: 0,
      }),
    )
    expect(ran().sort()).toEqual(ids.sort())
  })
})
