// What pgBossQueue and bullmqQueue must both do, beyond the queue suite. An `engine` gives:
// - startServer(): a server for one test
// - url(): the server that the tests share
// - queue(url): the queue under test
// - direct(name): the engine's own view of that name's queue

import { randomBytes, randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { memoryStore } from '@openemail-webhooks/core'
import { queueHost } from '@openemail-webhooks/core/backend'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { accept, numbered, testReceiver } from '../src/suites/deliveries.ts'
import { proxyTo } from './proxy.ts'

export const until = (check) => vi.waitFor(check, { timeout: 50_000, interval: 25 })
const newKey = () => randomBytes(32).toString('hex')

export const newTicket = () => ({
  v: 2,
  issuedAt: Date.now(),
  events: [{ key: newKey(), bytes: 2, crashes: 0 }],
})
export const sendNow = (tickets, ...sent) =>
  tickets.send(sent.map((ticket) => ({ ticket, delayMs: 0 })))

export const newEnvelope = (id = randomUUID()) => ({
  v: 1,
  key: newKey(),
  id,
  type: 'email.sent',
  body: Buffer.from(JSON.stringify({ id, type: 'email.sent' })).toString('base64'),
})

export const lastingStore = () => ({ ...memoryStore(), isVolatile: false })

/** A link for one test, with the jobs that it has adopted. */
export function linkTo(queue, name = randomUUID(), store = lastingStore()) {
  const host = queueHost(store.open(name, { mustBeDurable: false }))
  const adopt = vi.spyOn(host, 'adopt')
  const link = queue.link(name, host)
  onTestFinished(() => link.close())
  const adopted = () => adopt.mock.calls.map(([job]) => job)
  return { ...link, name, records: host.records, adopt, adopted }
}

/** A receiver for one test, with the ids that it has run. */
export function receiverOn(options, handler = () => {}) {
  const ran = []
  const receiver = testReceiver({ store: lastingStore(), ...options }, (event) => {
    ran.push(event.id)
    return handler(event)
  })
  onTestFinished(() => receiver.close({ graceMs: 0 }))
  return { receiver, ran }
}

/** Waits until a ticket gets through. */
export async function expectService(tickets) {
  const ticket = newTicket()
  await until(async () => {
    await sendNow(tickets, ticket)
    expect(await tickets.take(20)).toContainEqual(ticket)
  })
}

export function engineChecks(engine) {
  async function setUp() {
    const link = linkTo(engine.queue(engine.url()))
    return { ...link, direct: await engine.direct(link.name) }
  }
  const addAll = (direct, count) =>
    Promise.all(numbered(count).map((id) => direct.addFormer(newEnvelope(id))))

  describe('tickets', () => {
    test('leave nothing behind once taken', async () => {
      const { tickets, close, direct } = await setUp()
      await sendNow(tickets, newTicket(), newTicket())
      expect(await direct.jobs()).toHaveLength(2)
      expect(await tickets.take(5)).toHaveLength(2)
      await close()
      expect(await direct.jobs()).toEqual([])
    })

    test('leave nothing behind when their taker dies half-way', async () => {
      const { tickets, direct } = await setUp()
      await sendNow(tickets, newTicket())
      await direct.takeAndDie()
      await until(async () => {
        await tickets.take(1)
        await direct.supervise()
        expect(await direct.jobs()).toEqual([])
      })
    })

    test('count as due once their delay is over, and stay to be taken', async () => {
      const { tickets } = await setUp()
      const ticket = newTicket()
      await tickets.send([{ ticket: newTicket(), delayMs: 1e12 }])
      expect(await tickets.isEmpty()).toBe(true)
      await tickets.send([{ ticket, delayMs: 100 }])
      await sleep(200)
      for (let look = 0; look < 4; look++) expect(await tickets.isEmpty()).toBe(false)
      expect(await tickets.take(5)).toEqual([ticket])
    })

    test('are kept apart for names that differ only in odd characters', async () => {
      const queue = engine.queue(engine.url())
      const names = ['a:b', 'a%003ab', 'a.003ab', '{a}', "it's é", 'a\0b', '\ud800', '\ud801']
      const links = names.map((name) => linkTo(queue, name))
      for (const { tickets } of links) await sendNow(tickets, newTicket())
      for (const { tickets } of links) expect(await tickets.take(5)).toHaveLength(1)
    })
  })

  describe.skipIf(!engine.canPause)('a queue that is paused in the engine', () => {
    test('gives true counts, runs nothing, gets no more tickets, and resumes', async () => {
      const name = randomUUID()
      const direct = await engine.direct(name)
      await direct.pause()
      const queue = engine.queue(engine.url())
      const { receiver, ran } = receiverOn({ name, queue, claimSeconds: 1 })
      const ticketed = async () => (await direct.jobs()).flatMap(({ events }) => events)
      await accept(receiver, numbered(30))
      await until(async () => expect(await ticketed()).toHaveLength(30))
      // Time for a dozen sweeps.
      await sleep(1500)
      expect(await receiver.queue.stats()).toMatchObject({ waiting: 30, running: 0, dead: 0 })
      expect([ran, (await ticketed()).length]).toEqual([[], 30])
      await direct.resume()
      await until(() => expect(ran.toSorted()).toEqual(numbered(30).sort()))
    })

    test('is not empty while it holds back a retry that is due', async () => {
      const { tickets, direct } = await setUp()
      await direct.pause()
      await tickets.send([{ ticket: newTicket(), delayMs: 100 }])
      await sleep(200)
      expect(await tickets.isEmpty()).toBe(false)
      expect(await tickets.take(1)).toEqual([])
      expect(await tickets.isEmpty()).toBe(false)
    })

    test('still gives up its version 1 jobs', async () => {
      const { migrate, records, direct } = await setUp()
      await direct.pause()
      await addAll(direct, 3)
      await migrate()
      expect([(await records.count()).waiting, await direct.jobs()]).toEqual([3, []])
    })
  })

  describe('jobs of format version 1', () => {
    test('are moved in batches by several processes at once', async () => {
      const [name, store] = [randomUUID(), lastingStore()]
      const direct = await engine.direct(name)
      await addAll(direct, 1100)
      const links = [1, 2, 3].map(() => linkTo(engine.queue(engine.url()), name, store))
      await Promise.all(links.map(({ migrate }) => migrate()))
      expect([(await links[0].records.count()).waiting, await direct.jobs()]).toEqual([1100, []])
    })

    test('stay in the queue until the store has them, so a migration can be cut short', async () => {
      const { migrate, adopt, records, direct } = await setUp()
      await addAll(direct, 70)
      let calls = 0
      adopt.mockImplementation(async (job) => {
        if (++calls > 30) throw new Error('killed')
        await records.adopt(job)
      })
      await expect(migrate()).rejects.toThrow('killed')
      expect(calls).toBeLessThan(70)
      adopt.mockImplementation(records.adopt)
      await migrate()
      expect([(await records.count()).waiting, await direct.jobs()]).toEqual([70, []])
    })

    test('are moved from the hands of a worker that died', async () => {
      const { migrate, records, direct } = await setUp()
      await addAll(direct, 1)
      await direct.takeAndDie()
      await migrate()
      expect((await records.count()).waiting).toBe(1)
      await until(async () => {
        await migrate()
        expect(await direct.jobs()).toEqual([])
      })
    })

    test('are found behind tickets, which stay', async () => {
      const { migrate, tickets, records, direct } = await setUp()
      await sendNow(tickets, ...numbered(30).map(newTicket))
      await addAll(direct, 2)
      await migrate()
      expect([(await records.count()).waiting, (await direct.jobs()).length]).toEqual([2, 30])
    })

    test('are stored and given a ticket when take meets them', async () => {
      const { tickets, close, records, direct } = await setUp()
      const envelope = newEnvelope()
      await direct.addFormer(envelope)
      expect(await tickets.take(5)).toMatchObject([{ events: [{ key: envelope.key }] }])
      expect(await records.claim([envelope.key], randomUUID(), 1000)).toHaveLength(1)
      await close()
      expect(await direct.jobs()).toEqual([])
    })

    test('survive a take while the store is down', async () => {
      const { tickets, migrate, adopt, records, direct } = await setUp()
      await addAll(direct, 1)
      adopt.mockRejectedValueOnce(new Error('down'))
      await expect(tickets.take(5)).rejects.toThrow('down')
      await migrate()
      expect([(await records.count()).waiting, await direct.jobs()]).toEqual([1, []])
    })

    test('are looked for without creating a queue', async () => {
      const { migrate, name } = linkTo(engine.queue(engine.url()))
      await migrate()
      expect(await engine.hasQueue(name)).toBe(false)
    })
  })

  test('a job of a newer format is refused and kept, and the rest are worked', async () => {
    const { tickets, migrate, close, direct } = await setUp()
    const [newer, ticket] = [{ v: 3, key: newKey(), sealed: 'x' }, newTicket()]
    await direct.addFormer(newer)
    await sendNow(tickets, ticket)
    await migrate()
    await expect(tickets.take(1)).rejects.toMatchObject({ code: 'format_too_new' })
    expect(await tickets.take(5)).toEqual([ticket])
    await close()
    expect(await direct.jobs()).toEqual([newer])
  })

  describe('outages', () => {
    test.each([
      ['down at boot', 'kill', 'start'],
      ['killed', 'kill', 'start'],
      ['frozen', 'freeze', 'thaw'],
    ])('every call ends while the engine is %s, and service returns', async (how, begin, end) => {
      const server = await engine.startServer()
      const queue = engine.queue(server.url)
      const [{ tickets, migrate }, other] = [linkTo(queue), linkTo(queue)]
      if (how !== 'down at boot') await Promise.all([tickets, other.tickets].map(expectService))
      await server[begin]()
      const results = await Promise.allSettled([
        sendNow(tickets, newTicket()),
        tickets.take(1),
        tickets.isEmpty(),
        migrate(),
        other.close(),
      ])
      await server[end]()
      const codes = results.map(({ reason }) => reason?.code)
      expect(codes).toEqual([...Array(4).fill('queue_unavailable'), undefined])
      await expectService(tickets)
    })

    test('service returns each time that a proxy silences the open connections', async () => {
      const proxy = await proxyTo(await engine.startServer())
      const { tickets } = linkTo(engine.queue(proxy.url))
      // The engine's own statements may still wait on a silent connection when it is stopped.
      onTestFinished(() => proxy.cut())
      const manyCalls = () => Promise.allSettled(numbered(12).map(() => tickets.isEmpty()))
      await expectService(tickets)
      for (let round = 0; round < 4; round++) {
        await manyCalls()
        proxy.silence()
        expect(await manyCalls()).toContainEqual(expect.objectContaining({ status: 'rejected' }))
        await expectService(tickets)
      }
    }, 120_000)
  })
}
