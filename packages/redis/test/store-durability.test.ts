import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { WebhookConfigError } from '@openemail-webhooks/core'
import { freePort, hasRedis, startRedis, startSentinel } from '@openemail-webhooks/test-servers'
import { Cluster, Redis } from 'ioredis'
import { createClient, createCluster } from 'redis'
import { describe, expect, onTestFinished, test } from 'vitest'
import { redisStore } from '../src/index.ts'
import { connect, newEvent, ownServer, settlement, startCluster, until } from './helpers.ts'

const NO_SYNC_DELAY = ['--repl-diskless-sync-delay', '0']

const durable = (client, options?) =>
  redisStore(client, options).open('billing', { mustBeDurable: true })
const lenient = (client) => redisStore(client).open('billing', { mustBeDurable: false })

async function inStep(primary, replicas) {
  const admin = connect(primary.url)
  await until(async () => {
    await admin.publish('sync', '')
    expect(await admin.wait(replicas, 100)).toBe(replicas)
  })
}

async function replicated(count, args = []) {
  const primary = await ownServer([...NO_SYNC_DELAY, ...args])
  const replicas = []
  while (replicas.length < count)
    replicas.push(
      await ownServer([...NO_SYNC_DELAY, '--replicaof', '127.0.0.1', `${primary.port}`]),
    )
  await inStep(primary, count)
  return { primary, replicas }
}

async function workOff(records, { key }) {
  const [claim] = await records.claim([key], randomUUID(), 60_000)
  expect(await records.settle(settlement(claim))).toBe(true)
}

describe.skipIf(!hasRedis())('a server that can lose events', () => {
  test.each([
    ['appendonly', 'no', 'yes'],
    ['maxmemory-policy', 'volatile-lru', 'noeviction'],
  ])('is refused with %s %s, until that is fixed or accepted', async (setting, bad, good) => {
    const client = connect((await ownServer([`--${setting}`, bad])).url)
    const records = durable(client)
    const job = { ...newEvent(), receivedAt: 1e12, attempts: 0, isDead: false, delayMs: 0 }
    for (const error of await Promise.all(
      [records.enqueue(newEvent()), records.adopt(job)].map((call) => call.catch((error) => error)),
    )) {
      expect(error).toBeInstanceOf(WebhookConfigError)
      expect(error.code).toBe('backend_not_durable')
      expect(error.message).toContain(`Set \`${setting} ${good}\` on`)
    }
    expect((await records.count()).waiting).toBe(0)

    const backlog = newEvent()
    expect(await lenient(client).enqueue(backlog)).toBe('added')
    await workOff(records, backlog)

    await client.config('SET', setting, good)
    expect(await records.enqueue(newEvent())).toBe('added')
  })

  test('is noticed as soon as its settings change', async () => {
    const client = connect((await ownServer()).url)
    const records = durable(client)
    await records.enqueue(newEvent())
    await client.config('SET', 'appendonly', 'no')
    await expect(records.enqueue(newEvent())).rejects.toThrow(/appendonly yes/)
  })

  test('passes if it will not say', async () => {
    const { url } = await ownServer(['--appendonly', 'no', '--rename-command', 'INFO', ''])
    const client = new Redis(url, { enableReadyCheck: false })
    onTestFinished(() => client.disconnect())
    expect(await durable(client).enqueue(newEvent())).toBe('added')
  })

  test('may count on replicas in place of its file, and still must not evict', async () => {
    const client = connect((await replicated(1, ['--appendonly', 'no'])).primary.url)
    await expect(durable(client).enqueue(newEvent())).rejects.toThrow(/durability: 'replicas'/)
    const records = durable(client, { durability: 'replicas' })
    expect(await records.enqueue(newEvent())).toBe('added')
    await client.config('SET', 'maxmemory-policy', 'volatile-lru')
    await expect(records.enqueue(newEvent())).rejects.toThrow(/Set `maxmemory-policy noeviction`/)
  })

  test('cannot count on replicas that it does not have', async () => {
    const client = connect((await ownServer(['--appendonly', 'no'])).url)
    const records = durable(client, { durability: 'replicas' })
    await expect(records.enqueue(newEvent())).rejects.toThrow(/has no replica/)
  })
})

describe.skipIf(!hasRedis())('a server with replicas', () => {
  async function waitsFor(replica, client) {
    onTestFinished(() => (client.destroy ? client.destroy() : client.disconnect()))
    const [records, event] = [durable(client), newEvent()]
    await until(() => records.enqueue(newEvent()))
    replica.freeze()
    const unconfirmed = { code: 'store_unavailable', message: expect.stringMatching(/confirm/) }
    await expect(records.enqueue(event)).rejects.toMatchObject(unconfirmed)
    await expect(records.enqueue(event), 'its duplicate').rejects.toMatchObject(unconfirmed)
    await workOff(records, event)
    replica.thaw()
    await until(async () => expect(await records.enqueue(event)).toBe('handled'))
  }

  test.each([
    ['ioredis', (url) => new Redis(url)],
    ['node-redis', (url) => createClient({ url }).connect()],
  ])('acknowledges only what each replica has, through %s', async (_, open) => {
    const { primary, replicas } = await replicated(2)
    await waitsFor(replicas[0], await open(primary.url))
  })

  test.each([
    ['ioredis', (url) => new Cluster([url])],
    ['node-redis', (url) => createCluster({ rootNodes: [{ url }] }).connect()],
  ])("waits for the replica of the name's own node in a cluster, through %s", async (_, open) => {
    const cluster = await startCluster()
    onTestFinished(() => cluster.stop())
    const admin = connect(cluster.url)
    const slot = await admin.cluster('KEYSLOT', '{billing}')
    const [, , [, port, id]] = (await admin.cluster('SLOTS')).find(
      ([from, to]) => from <= slot && slot <= to,
    )
    const primary = { url: `redis://127.0.0.1:${port}` }
    await connect(primary.url).config('SET', 'repl-diskless-sync-delay', '0')
    const busPort = await freePort()
    const replica = await ownServer(['--cluster-enabled', 'yes', '--cluster-port', `${busPort}`])
    await connect(primary.url).cluster('MEET', '127.0.0.1', replica.port, busPort)
    const replicaAdmin = connect(replica.url)
    await until(() => replicaAdmin.cluster('REPLICATE', id))
    await inStep(primary, 1)
    await waitsFor(replica, await open(cluster.url))
  })

  test.each([
    ['never used', 1, false],
    ['left with one of two', 2, true],
  ])('refuses events once a replica is promoted: %s', async (_, count, isUsed) => {
    const { primary, replicas } = await replicated(count)
    const client = connect(primary.url)
    if (isUsed) await durable(client).enqueue(newEvent())
    const promoted = connect(replicas[0].url)
    await promoted.replicaof('NO', 'ONE')
    await until(async () => expect(await client.info()).toContain(`connected_slaves:${count - 1}`))
    await expect(durable(connect(primary.url)).enqueue(newEvent())).rejects.toThrow(
      /lost a replica/,
    )
    expect(await durable(promoted).enqueue(newEvent())).toBe('added')
  })

  test.concurrent('carries on without a replica that stays away', async (t) => {
    const primary = await startRedis(NO_SYNC_DELAY)
    const replica = await startRedis(['--replicaof', '127.0.0.1', `${primary.port}`])
    const client = new Redis(primary.url)
    t.onTestFinished(() => client.disconnect())
    t.onTestFinished(() => Promise.all([primary.stop(), replica.stop()]))
    await until(async () => expect(await client.info()).toContain('state=online'))
    await replica.kill()
    const records = durable(client)
    await until(() => expect(records.enqueue(newEvent())).rejects.toThrow(/lost a replica/))
    await sleep(25_000)
    await until(() => records.enqueue(newEvent()))
  }, 120_000)

  test.concurrent('loses nothing that it acknowledged in a planned failover', async (t) => {
    const primary = await startRedis(NO_SYNC_DELAY)
    const replica = await startRedis([
      ...NO_SYNC_DELAY,
      ...['--replicaof', '127.0.0.1', `${primary.port}`],
    ])
    const [before, after] = [new Redis(primary.url), new Redis(replica.url)]
    await until(async () => expect(await before.info()).toContain('state=online'))
    const sentinel = await startSentinel('main', primary)
    const admin = new Redis(sentinel.url)
    const client = new Redis({
      sentinels: [{ host: '127.0.0.1', port: sentinel.port }],
      name: 'main',
    })
    const servers = [primary, replica, sentinel]
    t.onTestFinished(() => Promise.all(servers.map((server) => server.stop())))
    for (const each of [before, after, admin, client]) {
      each.on('error', () => {})
      t.onTestFinished(() => each.disconnect())
    }

    const records = durable(client)
    const acknowledged = []
    let isSending = true
    t.onTestFinished(() => {
      isSending = false
    })
    const senders = Array.from({ length: 4 }, async () => {
      while (isSending) {
        const event = newEvent()
        // A refused event is sent again at once, so duplicates are answered mid-failover too.
        const answer = await records
          .enqueue(event)
          .catch(() => records.enqueue(event).catch(() => {}))
        if (answer) acknowledged.push(event.key)
        await sleep(20)
      }
    })
    const acknowledgesMore = (count = acknowledged.length) =>
      until(() => expect(acknowledged.length).toBeGreaterThan(count + 20))

    await acknowledgesMore()
    await until(() => admin.call('SENTINEL', 'FAILOVER', 'main'))
    await until(async () => expect((await before.role())[0]).toBe('slave'))
    await acknowledgesMore()
    isSending = false
    await Promise.all(senders)

    const states = await Promise.all(acknowledged.map((key) => lenient(after).stateOf(key)))
    expect(states.filter((state) => state !== 'waiting')).toEqual([])
  }, 120_000)
})
