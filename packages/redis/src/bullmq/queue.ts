import type { Queue } from '@openemail-webhooks/core'
import { type JobSource, requireOption } from '@openemail-webhooks/core/backend'
import type { ConnectionOptions, RedisOptions } from 'bullmq'
import { adder } from './add.ts'
import { createAdmin } from './admin.ts'
import { consume } from './consume.ts'
import { requireDurable } from './durability.ts'
import { createLink } from './link.ts'

export interface BullmqQueueOptions {
  /** What BullMQ takes: `{ url }`, other ioredis options, or a client, which stays yours to close. */
  connection: ConnectionOptions
  /** Use a Redis that has no append-only file, or that evicts keys. It can lose accepted events. */
  acceptDataLoss?: boolean
}

/**
 * A queue on Redis, scheduled by BullMQ, for receivers on several machines.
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
  const mustBeDurable = options.acceptDataLoss !== true

  return {
    open(name) {
      const link = createLink(connection, name)
      const add = adder()
      const listeners = new Set<() => void>()
      const wake = (): void => {
        for (const listener of listeners) listener()
      }
      const watch: JobSource<never>['watch'] = (listener) => {
        listeners.add(listener)
        return () => listeners.delete(listener)
      }

      return {
        add: (job) =>
          link.ask(async (session) => {
            if (mustBeDurable) await requireDurable(session)
            await add(session, job)
            wake()
          }),
        consume(run, settings) {
          // Says so at start-up, before the first delivery is refused. A backlog is still worked.
          if (mustBeDurable)
            link.ask(requireDurable).catch((e) => settings.signal.aborted || settings.onError(e))
          return consume(link, watch, run, settings)
        },
        admin: createAdmin(link, wake),
        close: link.close,
      }
    },
  }
}
