import { randomUUID } from 'node:crypto'
import { keyOf } from '@openemail-webhooks/core/backend'
import { hasRedis, startRedis } from '@openemail-webhooks/test-servers'
import { Cluster, Redis } from 'ioredis'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { redisStore } from '../src/index.ts'
import version1 from './fixtures/version-1.json'
import { connect, newEvent, ownServer, settlement, startCluster, until } from './helpers.ts'

const setups = {
  'one server': [startRedis, (url) => new Redis(url)],
  'a keyPrefix': [startRedis, (url) => new Redis(url, { keyPrefix: 'app:' })],
  'a cluster': [startCluster, (url) => new Cluster([url])],
}

describe.skipIf(!hasRedis()).each(Object.keys(setups))('format version 1, with %s', (setup) => {
  const [start, open] = setups[setup]
  let server: Awaited<ReturnType<typeof startRedis>>
  let client: Redis
  beforeAll(async () => {
    server = await start()
    client = open(server.url)
  })
  afterAll(() => {
    client.disconnect()
    return server.stop()
  })

  const recordsOf = (name = randomUUID()) => redisStore(client).open(name, { mustBeDurable: true })
  const oldKey = ({ key }) => `webhooks:v1:${key}`
  const oldClaim = (event, ms) =>
    client.set(oldKey(event), `1 claimed ${randomUUID()} ${Date.now() + ms}`)
  const job = () => ({ ...newEvent(), receivedAt: 1e12, attempts: 0, isDead: false, delayMs: 0 })
  const claim = (records, { key }) => records.claim([key], randomUUID(), 60_000)

  test('its handled ids deduplicate, and its live claims hold', async () => {
    for (const [command, ...args] of version1.store) await client.call(command, ...args)
    const records = recordsOf('billing:eu')
    const event = async (id) => newEvent({ id, key: await keyOf('billing:eu', 'acme', id) })
    for (const [id, answer, state] of [
      ['evt_handled', 'handled', 'handled'],
      ['evt_claimed', 'busy', 'running'],
    ]) {
      await records.ignore(await event(id))
      expect(await records.accept(await event(id), randomUUID(), 1000)).toBe(answer)
      expect(await records.enqueue(await event(id))).toBe(answer)
      expect(await records.stateOf((await event(id)).key)).toBe(state)
    }
    expect(await records.enqueue(await event('evt_lapsed'))).toBe('added')
  })

  test('an older process finds a version that it refuses, for a day', async () => {
    const records = recordsOf()
    const [handled, running, waiting, adopted] = [newEvent(), newEvent(), newEvent(), job()]
    await records.settle(settlement((await records.accept(handled, randomUUID(), 60_000)).claimed))
    await records.accept(running, randomUUID(), 60_000)
    await records.enqueue(waiting)
    await records.adopt(adopted)
    for (const event of [handled, running, waiting, adopted]) {
      expect(await client.get(oldKey(event))).toBe('2')
      expect(await client.ttl(oldKey(event))).toBeCloseTo(86_400, -3)
    }
  })

  test('a job that an older process is running is left to it', async () => {
    const [records, adopted] = [recordsOf(), job()]
    await oldClaim(adopted, 3000)
    await records.adopt(adopted)
    await oldClaim(adopted, 600_000)
    await until(async () => expect(await records.due(1)).toHaveLength(1))
    expect(await claim(records, adopted)).toEqual([])
    expect(await records.due(1)).toEqual([])

    await client.set(oldKey(adopted), '1 handled')
    await records.change('retry', [adopted.key], ['waiting'])
    expect(await claim(records, adopted)).toEqual([])
    expect(await records.stateOf(adopted.key)).toBe('handled')
  })

  test('an event that both versions have handled can be replayed', async () => {
    const [records, event] = [recordsOf(), newEvent()]
    await records.settle(settlement((await records.accept(event, randomUUID(), 60_000)).claimed))
    await oldClaim(event, 600_000)
    expect(await records.enqueue(event)).toBe('handled')
    await client.set(oldKey(event), '1 handled')
    await records.change('replay', [event.key], ['handled'])
    expect(await claim(records, event)).toHaveLength(1)
  })

  test('a job whose older process died runs once its claim lapses', async () => {
    const [records, adopted] = [recordsOf(), job()]
    await oldClaim(adopted, 500)
    await records.adopt(adopted)
    await until(async () => expect(await claim(records, adopted)).toHaveLength(1))
    expect(await client.get(oldKey(adopted))).toBe('2')
  })
})

describe.skipIf(!hasRedis())("the store's format", () => {
  test('a newer one is refused and left as it is', async () => {
    const client = connect((await ownServer()).url)
    await client.hset('webhooks:v2:{billing}:meta', 'version', 3)
    const records = redisStore(client).open('billing', { mustBeDurable: false })
    for (const call of [
      () => records.enqueue(newEvent()),
      () => records.count(),
      () => records.prune({ maxAgeMs: 0, maxBytes: 0 }),
    ]) {
      await expect(call()).rejects.toMatchObject({
        code: 'format_too_new',
        message: expect.stringContaining('version 3'),
      })
    }
    expect(await client.dbsize()).toBe(1)
    expect(await client.hgetall('webhooks:v2:{billing}:meta')).toEqual({ version: '3' })
  })

  test('looking creates nothing, and a name is listed again after a flush', async () => {
    const client = connect((await ownServer()).url)
    const store = redisStore(client)
    const records = store.open('billing', { mustBeDurable: true })
    await Promise.all([records.count(), records.survey(), records.lapsed(1)])
    await records.prune({ maxAgeMs: 0, maxBytes: 0 })
    expect(await store.names()).toEqual([])
    expect(await client.dbsize()).toBe(0)

    await records.enqueue(newEvent())
    await client.flushall()
    await client.script('FLUSH')
    await records.enqueue(newEvent())
    expect(await store.names()).toEqual(['billing'])
  })
})
