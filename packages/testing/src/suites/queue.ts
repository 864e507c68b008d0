import { strict as assert } from 'node:assert'
import { randomUUID } from 'node:crypto'
import { type EventStore, memoryStore, type Queue } from '@openemail-webhooks/core'
import { type QueueLink, queueHost } from '@openemail-webhooks/core/backend'
import { type Check, checksOf } from './check.ts'
import { type TestOptions, withReceivers } from './deliveries.ts'
import { FAILING } from './queue/failing.ts'
import { HINTS, tampered } from './queue/hints.ts'
import { INSPECTING } from './queue/inspecting.ts'
import { STOPPING } from './queue/stopping.ts'
import { TICKETS } from './queue/tickets.ts'
import { WORKING } from './queue/working.ts'

export interface QueueSuiteOptions {
  /** Gives the store to run on, always on the same data. Default: one in memory. */
  store?: () => EventStore<unknown> | Promise<EventStore<unknown>>
  /** False for a queue whose workers look in the store itself. */
  hasTickets?: boolean
}

/** What every queue must do. Each call of `create` must give a queue on the same data. */
export function queueSuite(
  create: () => Queue | Promise<Queue>,
  options: QueueSuiteOptions = {},
): Check[] {
  // It outlasts every queue of the suite, which is all that a queue asks of its store.
  const inMemory = { ...memoryStore(), isVolatile: false }
  const { store = () => inMemory, hasTickets = true } = options
  const backend = async (): Promise<TestOptions> => ({
    store: await store(),
    queue: await create(),
  })

  async function withTickets(scenario: (typeof TICKETS)[string]): Promise<void> {
    const name = randomUUID()
    const host = queueHost((await store()).open(name, { mustBeDurable: false }))
    const links: QueueLink[] = []
    try {
      await scenario(async () => {
        const link = (await create()).link(name, host)
        links.push(link)
        assert.ok(link.tickets, 'The queue has no tickets. Pass { hasTickets: false }.')
        return link.tickets
      })
    } finally {
      await Promise.all(links.map((link) => link.close()))
    }
  }

  return [
    ...checksOf(hasTickets ? TICKETS : {}, withTickets),
    ...checksOf(hasTickets ? HINTS : {}, (scenario) =>
      withReceivers(backend, (start) =>
        scenario(start, async (change) => tampered(await create(), change)),
      ),
    ),
    ...checksOf({ ...WORKING, ...FAILING, ...STOPPING, ...INSPECTING }, (scenario) =>
      withReceivers(backend, scenario),
    ),
  ]
}
