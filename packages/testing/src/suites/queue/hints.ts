import { strict as assert } from 'node:assert'
import type { Queue } from '@openemail-webhooks/core'
import type { Tickets } from '@openemail-webhooks/core/backend'
import { gate, sleep } from '../check.ts'
import { accept, numbered, type StartReceiver } from '../deliveries.ts'
import { reaches } from './scenario.ts'

type Sent = Parameters<Tickets['send']>[0]

/** Gives the queue under test, with a say in what it is sent. */
type Tampered = (change: (sent: Sent) => Sent) => Promise<Queue>

export const tampered = (queue: Queue, change: (sent: Sent) => Sent): Queue => ({
  ...queue,
  link(name, host) {
    const link = queue.link(name, host)
    const tickets = link.tickets as Tickets
    return {
      migrate: async () => link.migrate?.(),
      close: () => link.close(),
      tickets: {
        pollMs: tickets.pollMs,
        take: (count) => tickets.take(count),
        isEmpty: () => tickets.isEmpty(),
        async send(sent) {
          const changed = change(sent)
          if (changed.length > 0) await tickets.send(changed)
        },
      },
    }
  },
})

/** A ticket is only a hint. */
export const HINTS: Record<string, (start: StartReceiver, queue: Tampered) => Promise<void>> = {
  async 'with every ticket doubled, each attempt is made once'(start, queue) {
    const seen: string[] = []
    const receivers = []
    for (const _ of [1, 2]) {
      const options = {
        queue: await queue((sent) => [...sent, ...sent]),
        worker: { retryDelayMs: () => 50 },
      }
      receivers.push(
        await start(options, ({ id }, { attempt }) => assert.ok(seen.push(id) && attempt > 1)),
      )
    }
    for (const receiver of receivers) await accept(receiver, numbered(80))
    for (const receiver of receivers) await reaches(receiver, {})
    assert.deepEqual(seen.sort(), [...numbered(80), ...numbered(80)].sort())
  },

  async 'events whose tickets were lost are found by a worker, and by drain'(start, queue) {
    const front = await start({ queue: await queue(() => []), worker: false })
    const seen: string[] = []
    await accept(front, ['drained'])
    await sleep(10)
    const drainer = await start({ worker: false }, ({ id }) => seen.push(id))
    assert.deepEqual(await drainer.drain({ budgetMs: 40_000 }), { attempts: 1, idle: true })
    await accept(front, numbered(150))
    await start({ claimSeconds: 5 }, ({ id }) => seen.push(id))
    await reaches(front, {})
    assert.deepEqual(seen.sort(), ['drained', ...numbered(150)].sort())
  },

  async 'a backlog makes the sweep issue no ticket for an event that has one'(start, queue) {
    const finish = gate()
    const issued: string[] = []
    const counting = await queue((sent) => {
      issued.push(...sent.flatMap(({ ticket }) => ticket.events.map(({ key }) => key)))
      return sent
    })
    const options = { queue: counting, claimSeconds: 10, worker: { concurrency: 4 } }
    const receiver = await start(options, () => finish.opened)
    await accept(receiver, numbered(40))
    await reaches(receiver, { running: 4, waiting: 36 })
    await sleep(3500)
    assert.equal(issued.length, 40)
    finish.open()
    await reaches(receiver, {})
  },
}
