import type { Queue } from '@openemail-webhooks/core'
import { requireOption } from '@openemail-webhooks/core/backend'
import type { ConnectionOptions, RedisOptions } from 'bullmq'
import { queueConnection } from './connection.ts'
import { dialer } from './session.ts'
import { ticketsOn } from './tickets.ts'
import { moveFormerJobs } from './version-1.ts'

export interface BullmqQueueOptions {
  /** What BullMQ takes: `{ url }`, other ioredis options, or a client, which stays yours to close. */
  connection: ConnectionOptions
  /** Use a store that can lose accepted events, such as a Redis that has no append-only file. */
  acceptDataLoss?: boolean
}

/**
 * Has BullMQ spread the work among machines, while the store keeps the events.
 *
 * @example
 * openEmailWebhook({ name: 'billing', store, queue: bullmqQueue({ connection: { url } }), on })
 */
export function bullmqQueue(options: BullmqQueueOptions): Queue {
  const connection = options?.connection as RedisOptions | undefined
  requireOption(
    connection && typeof connection === 'object',
    'Pass bullmqQueue a `connection`, such as { connection: { url } }.',
  )
  requireOption(
    !(connection.options ?? connection).keyPrefix,
    "BullMQ cannot use a `keyPrefix`. Remove it: the receiver's `name` keeps queues apart.",
  )
  const dial = dialer(connection)

  return {
    acceptDataLoss: options.acceptDataLoss === true,
    link(name, host) {
      const own = queueConnection(dial, name)
      const tickets = ticketsOn(own, host)
      return {
        tickets,
        migrate: () => moveFormerJobs(own, host),
        async close() {
          await tickets.removed()
          await own.close()
        },
      }
    },
  }
}
