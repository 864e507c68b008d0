import { randomUUID } from 'node:crypto'
import { createReceiver } from '@openemail-webhooks/core'
import { hasRedis } from '@openemail-webhooks/test-servers'
import { sendEvent } from '@openemail-webhooks/testing'
import { describe, expect, onTestFinished, test } from 'vitest'
import { redisStore } from '../src/index.ts'
import { bullmqQueue } from '../src/queue.ts'
import { connect, newEvent, ownServer, settlement, until } from './helpers.ts'

const NO_LIMITS = { maxAgeMs: 1e12, maxBytes: 1e12 }
const FULL = { code: 'store_unavailable', message: expect.stringContaining('Raise `maxmemory`') }
const secret = 'whsec_c2VjcmV0c2VjcmV0c2VjcmV0c2VjcmV0'

const used = async (client) => Number(/used_memory:(\d+)/.exec(await client.info('memory'))[1])
const open = (client) => redisStore(client).open('billing', { mustBeDurable: false })

async function handle(records, event = newEvent()) {
  const { claimed } = await records.accept(event, randomUUID(), 60_000)
  await records.settle(settlement(claimed))
  return event
}

describe.skipIf(!hasRedis())("Redis's memory", () => {
  test('past maxmemory, only new events are refused', async () => {
    const client = connect((await ownServer()).url)
    const records = open(client)
    const [handled, waiting, dead] = [await handle(records), newEvent(), newEvent()]
    await Promise.all([records.enqueue(waiting), records.enqueue(dead)])
    await client.config('SET', 'maxmemory', 1)

    await expect(records.enqueue(newEvent())).rejects.toMatchObject(FULL)
    await expect(records.accept(newEvent(), randomUUID(), 1000)).rejects.toMatchObject(FULL)
    await expect(records.ignore(newEvent())).rejects.toMatchObject(FULL)
    expect(await open(client).enqueue(waiting)).toBe('owed')

    const claims = await records.claim([waiting.key, dead.key], randomUUID(), 60_000)
    expect(await records.renew(claims[0], 60_000, false)).toBe(true)
    await records.settle(settlement(claims[0]))
    await records.settle(settlement(claims[1], { state: 'dead' }))
    expect(await records.change('retry', [dead.key], ['dead'])).toBe(1)
    expect(await records.reissue('unticketed', 10)).toHaveLength(1)
    expect(await records.change('discard', [dead.key], ['waiting'])).toBe(1)
    await records.prune(NO_LIMITS)
    expect(await records.bodies([handled.key, waiting.key])).toEqual([undefined, undefined])
    expect(await records.enqueue(handled)).toBe('handled')
  })

  async function withBacklog(args) {
    const { url } = await ownServer(args)
    const client = connect(url)
    const ran = []
    const receiver = createReceiver({
      secret,
      name: 'billing',
      store: redisStore(client),
      queue: bullmqQueue({ connection: { url } }),
      worker: false,
      on: { '*': (_, ctx) => void ran.push(ctx.id) },
      onOutcome() {},
    })
    onTestFinished(() => receiver.close())
    const data = { text: 'x'.repeat(20_000) }
    const send = () => sendEvent(receiver, { secret, type: 'email.sent', data })
    return { client, receiver, ran, send }
  }

  test('a backlog that fills it drains through BullMQ on the same server', async () => {
    const { client, receiver, ran, send } = await withBacklog(['--maxmemory', '12mb'])
    let [accepted, answer] = [0, await send()]
    for (; answer.status < 300; answer = await send()) accepted++
    expect(answer).toMatchObject({ status: 503, code: 'store_unavailable' })
    expect(accepted).toBeGreaterThan(200)
    await client.set('room-for-tickets', 'x'.repeat(200_000))

    await receiver.drain({ budgetMs: 40_000 })
    expect(ran).toHaveLength(accepted)
    // Its history would keep the server as full as the backlog did.
    await until(async () => expect((await send()).status).toBe(204))
    expect(await client.info('errorstats')).not.toContain('OOM')
  })

  test('a backlog drains even if something else has left no room for tickets', async () => {
    const { client, receiver, ran, send } = await withBacklog([])
    for (let count = 0; count < 20; count++) await send()
    await client.config('SET', 'maxmemory', 1)
    receiver.work()
    await until(() => expect(ran).toHaveLength(20))
  })

  test('history takes about as much of it as it is allowed', async () => {
    const client = connect((await ownServer(['--appendonly', 'no'])).url)
    const records = open(client)
    const event = (_, index) => newEvent({ tenant: 'acme', body: Buffer.alloc(300 + index) })
    for (let round = 0; round < 8; round++)
      await Promise.all(Array.from({ length: 1000 }, event).map((each) => handle(records, each)))
    const recordKeys = ['records', 'bodies', 'terms', 'handled']
    const maxBytes = 8_000_000
    while (await records.prune({ ...NO_LIMITS, maxBytes }));
    const before = await used(client)
    await client.del(recordKeys.map((key) => `webhooks:v2:{billing}:${key}`))
    const share = (before - (await used(client))) / maxBytes
    expect(share).toBeGreaterThan(0.8)
    expect(share).toBeLessThan(1.2)
  })

  test('on a server that evicts, history keeps to a quarter of it', async () => {
    const args = ['--maxmemory', '8mb', '--maxmemory-policy', 'allkeys-lru', '--appendonly', 'no']
    const client = connect((await ownServer(args)).url)
    const records = open(client)
    for (let count = 0; count < 200; count++) {
      await handle(records, newEvent({ body: Buffer.alloc(50_000) }))
      await records.prune(NO_LIMITS)
    }
    expect(await client.info('stats')).toContain('evicted_keys:0')
  })

  test('ids give way on a server that should evict and finds nothing that expires', async () => {
    const client = connect((await ownServer(['--maxmemory-policy', 'volatile-lru'])).url)
    const records = open(client)
    const { key } = await handle(records)
    await records.prune({ maxAgeMs: 0, maxBytes: 0 })
    expect(await records.stateOf(key)).toBe('handled')
    await client.config('SET', 'maxmemory', 1)
    await records.prune(NO_LIMITS)
    expect(await records.stateOf(key)).toBeUndefined()
  })

  test.each(['meta', 'records', 'bodies', 'terms', 'handled', 'leases'])(
    'inline use goes on after the key `%s` is evicted',
    async (key) => {
      const client = connect((await ownServer()).url)
      const records = open(client)
      await handle(records)
      await records.accept(newEvent(), randomUUID(), 1)
      await client.del(`webhooks:v2:{billing}:${key}`)
      const event = await handle(records)
      const all = { states: ['handled'], from: 0, to: Number.MAX_SAFE_INTEGER }
      expect(await records.list(all, 'newest', 1)).toMatchObject([{ id: event.id }])
      const { hasLapsed } = await records.survey()
      expect(await records.lapsed(10)).toHaveLength(hasLapsed ? 1 : 0)
      await records.prune({ maxAgeMs: 0, maxBytes: 0 })
      expect(await records.accept(event, randomUUID(), 1000)).toBe('handled')
    },
  )
})
