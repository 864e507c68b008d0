import { randomUUID } from 'node:crypto'
import { hasRedis, startRedis, type TestServer } from '@openemail-webhooks/test-servers'
import { storeSuite } from '@openemail-webhooks/testing/suites'
import { Cluster, Redis } from 'ioredis'
import { createClient, createCluster } from 'redis'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { type RedisClient, redisStore } from '../src/index.ts'
import { connect, newKey, ownServer, startCluster, until } from './helpers.ts'

// No client here has an `error` listener of its own: an unheard error would fail the run.
const drivers = {
  ioredis: (url) => new Redis(url),
  'node-redis': (url) => {
    const client = createClient({ url })
    client.connect().catch(() => {})
    return client
  },
}
const clusterDrivers = {
  'ioredis on a cluster': (url) => new Cluster([url]),
  'node-redis on a cluster': (url) => createCluster({ rootNodes: [{ url }] }).connect(),
}
const hangUp = (client) => (client.destroy ? client.destroy() : client.disconnect())

test('refuses what is not a client', () => {
  expect(() => redisStore('redis://127.0.0.1')).toThrow(/Pass redisStore a client/)
})

describe.skipIf(!hasRedis())('redisStore', () => {
  let single: TestServer
  let cluster: TestServer
  beforeAll(async () => {
    ;[single, cluster] = await Promise.all([startRedis(), startCluster()])
  })
  afterAll(() => Promise.all([single.stop(), cluster.stop()]))

  describe.each(Object.entries({ ...drivers, ...clusterDrivers }))('%s', (driver, open) => {
    let client: RedisClient
    beforeAll(async () => {
      client = await open(driver in drivers ? single.url : cluster.url)
    })
    afterAll(() => hangUp(client))
    for (const { name, run } of storeSuite(() => redisStore(client))) test.concurrent(name, run)
  })

  test('every record expires', async () => {
    const client = connect(single.url)
    const store = redisStore(client)
    const [key, token] = [newKey(), randomUUID()]
    await store.claim(key, token, 1000)
    expect(await client.pttl(`webhooks:v1:${key}`)).toBeGreaterThan(1000)
    await store.complete(key, token, 30 * 86_400_000)
    expect(await client.pttl(`webhooks:v1:${key}`)).toBeGreaterThan(29 * 86_400_000)
  })

  test('a refusal says why Redis does not answer', async () => {
    const server = await ownServer()
    await server.kill()
    const store = redisStore(connect(server.url))
    let refusal: Error | undefined
    await until(() => {
      store.claim(newKey(), randomUUID(), 1000).catch((error) => (refusal ??= error))
      expect(refusal?.message).toMatch(/does not answer.*ECONNREFUSED/)
    })
  })

  const outages = {
    'down at boot': ['kill', 'start'],
    killed: ['kill', 'start'],
    frozen: ['freeze', 'thaw'],
  }
  for (const [driver, open] of Object.entries(drivers)) {
    for (const [outage, [begin, end]] of Object.entries(outages)) {
      test.concurrent(`${driver} holds no more commands while Redis is ${outage}, and recovers`, async (t) => {
        const server = await startRedis()
        t.onTestFinished(() => server.stop())
        if (outage === 'down at boot') await server.kill()
        const client = open(server.url)
        t.onTestFinished(() => hangUp(client))
        const store = redisStore(client)
        const claim = (key = newKey()) => store.claim(key, randomUUID(), 60_000)
        const [handled, token] = [newKey(), randomUUID()]
        if (outage !== 'down at boot') {
          await store.claim(handled, token, 60_000)
          await store.complete(handled, token, 600_000)
          await server[begin]()
        }

        await until(async () => {
          let refused = 0
          for (let i = 0; i < 10; i++) claim().catch(() => refused++)
          await new Promise(setImmediate)
          expect(refused).toBe(10)
        })

        await server[end]()
        await until(async () => expect(await claim()).toBe('claimed'))
        if (outage !== 'down at boot') expect(await claim(handled)).toBe('handled')
      })
    }
  }
})
