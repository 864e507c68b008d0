import { randomUUID } from 'node:crypto'
import { hasRedis, startRedis, type TestServer } from '@openemail-webhooks/test-servers'
import { historySuite, storeSuite } from '@openemail-webhooks/testing/suites'
import { Cluster, Redis } from 'ioredis'
import { createClient, createCluster } from 'redis'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { type RedisClient, redisStore } from '../src/index.ts'
import { connect, newEvent, ownServer, settlement, startCluster, until } from './helpers.ts'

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
const prefixedDrivers = {
  'ioredis with a keyPrefix': (url) => new Redis(url, { keyPrefix: 'app:' }),
}
const recordsOn = (client) => redisStore(client).open('billing', { mustBeDurable: false })
const hangUp = (client) => (client.destroy ? client.destroy() : client.disconnect())

test('refuses what is not a client', () => {
  expect(() => redisStore('redis://127.0.0.1')).toThrow(/Pass redisStore a client/)
})

test('refuses options that it does not know', () => {
  const client = new Redis({ lazyConnect: true })
  expect(() => redisStore(client, { durable: true })).toThrow(/no option `durable`/)
  expect(() => redisStore(client, { durability: 'none' })).toThrow(/'aof' or 'replicas'/)
})

describe.skipIf(!hasRedis())('redisStore', () => {
  let single: TestServer
  let cluster: TestServer
  beforeAll(async () => {
    ;[single, cluster] = await Promise.all([startRedis(), startCluster()])
  })
  afterAll(() => Promise.all([single.stop(), cluster.stop()]))

  const allDrivers = { ...drivers, ...prefixedDrivers, ...clusterDrivers }
  describe.each(Object.entries(allDrivers))('%s', (driver, open) => {
    let client: RedisClient
    beforeAll(async () => {
      client = await open(driver in clusterDrivers ? cluster.url : single.url)
    })
    afterAll(() => hangUp(client))
    const create = () => redisStore(client)
    for (const { name, run } of [...storeSuite(create), ...historySuite(create)])
      test.concurrent(name, run)
  })

  test('many stores and names on one client add no listeners', async () => {
    const client = connect(single.url)
    const listeners = () => client.eventNames().map((event) => client.listenerCount(event))
    await recordsOn(client).enqueue(newEvent())
    const before = listeners()
    for (let index = 0; index < 20; index++)
      await redisStore(client).open(`name-${index}`, { mustBeDurable: true }).enqueue(newEvent())
    expect(listeners()).toEqual(before)
  })

  test('a search goes on past many events that do not match', async () => {
    const records = redisStore(connect(single.url)).open(randomUUID(), { mustBeDurable: false })
    const events = Array.from({ length: 1500 }, (_, index) =>
      newEvent({
        type: `${index % 2 ? 'odd' : 'even'}.${index % 100 < 2 ? 'same' : index}`,
        tenant: index % 2 || index === 0 || index === 1498 ? 'a' : 'b',
      }),
    )
    await Promise.all(events.map((event) => records.enqueue(event)))
    const all = { states: ['waiting'], from: 0, to: Number.MAX_SAFE_INTEGER }
    const ids = (rows) => rows.map(({ id }) => id)
    for (const [fields, isWanted] of [
      [{ typePrefix: 'even', tenant: 'a' }, (_, index) => index === 0 || index === 1498],
      [{ typePrefix: 'odd.1' }, ({ type }) => type.startsWith('odd.1')],
      [{ typePrefix: 'odd.s' }, ({ type }) => type === 'odd.same'],
      [{ ids: ids(events).reverse() }, () => true],
    ]) {
      const wanted = ids(events.filter(isWanted))
      const list = async (order) => ids(await records.list({ ...all, ...fields }, order, 20))
      expect(await list('oldest')).toEqual(wanted.slice(0, 20))
      expect(await list('newest')).toEqual(wanted.reverse().slice(0, 20))
    }
  })

  test('hundreds of causes are each counted', async () => {
    const records = redisStore(connect(single.url)).open(randomUUID(), { mustBeDurable: false })
    const fail = async (_, index) => {
      const { claimed } = await records.accept(newEvent(), randomUUID(), 60_000)
      const state = index < 600 ? 'dead' : 'failed'
      await records.settle(settlement(claimed, { state, cause: `cause ${index % 300}` }))
    }
    await Promise.all(Array.from({ length: 900 }, fail))
    const causes = async (fields) =>
      (await records.causes({ states: ['dead', 'failed'], from: 0, to: 9e15, ...fields })).sort(
        (a, b) => a.first - b.first,
      )
    const groups = await causes({})
    expect(groups.map(({ count }) => count)).toEqual(Array(300).fill(3))
    expect(await causes({ type: 'email.sent' })).toEqual(groups)
  })

  test('a refusal says why Redis does not answer', async () => {
    const server = await ownServer()
    await server.kill()
    const records = recordsOn(connect(server.url))
    let refusal: Error | undefined
    await until(() => {
      records.accept(newEvent(), randomUUID(), 1000).catch((error) => (refusal ??= error))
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
        const records = recordsOn(client)
        const claim = (event = newEvent()) => records.accept(event, randomUUID(), 60_000)
        const handled = newEvent()
        if (outage !== 'down at boot') {
          await records.settle(settlement((await claim(handled)).claimed))
          await server[begin]()
        }

        await until(async () => {
          let refused = 0
          for (let i = 0; i < 10; i++) claim().catch(() => refused++)
          await new Promise(setImmediate)
          expect(refused).toBe(10)
        })

        await server[end]()
        await until(async () => expect(await claim()).toHaveProperty('claimed'))
        if (outage !== 'down at boot') expect(await claim(handled)).toBe('handled')
      })
    }
  }
})
