import type { QueueAdmin } from '@openemail-webhooks/core'
import { keyOf, requireOption, unavailable, within } from '@openemail-webhooks/core/backend'
import type { Courier } from '../courier.ts'
import type { Message } from '../message.ts'
import { attempter } from './attempt.ts'
import { createLanes } from './lanes.ts'
import type { OutboxOptions } from './options.ts'
import { PATIENCE_MS, resolveSettings } from './settings.ts'
import { createStreaks } from './streaks.ts'

/** The deliveries that are still owed, and the worker that makes them. */
export interface Outbox {
  admin: QueueAdmin
  add(endpointId: string, message: Message): Promise<void>
  /** Starts the worker if it is not running. Resolves when it has stopped. */
  work(): Promise<void>
  /** Takes no more jobs, and gives the attempts under way `graceMs` on top of the usual patience. */
  close(graceMs: number): Promise<void>
}

export function openOutbox(options: OutboxOptions, courier: Courier): Outbox {
  const settings = resolveSettings(options)
  // The prefixes keep a receiver of the same name, and any other sender, away from these jobs.
  const name = `sender:${options.name}`
  const jobs = options.queue.open(name)
  const markers = options.queue.open(`sender-streaks:${options.name}`)
  const lanes = createLanes(settings.endpointConcurrency)
  const taking = new AbortController()
  let worker: Promise<void> | undefined

  const onError = (error: unknown): void => settings.logError(unavailable('queue', error))

  return {
    admin: jobs.admin,

    async add(endpointId, message) {
      requireOption(endpointId && typeof endpointId === 'string', 'Pass `endpointId` as a string.')
      const key = await keyOf(name, endpointId, message.id)
      await within(PATIENCE_MS, 'queue', jobs.add({ ...message, key, tenant: endpointId }))
    },

    work() {
      worker ??= jobs
        .consume(attempter(settings, courier, lanes, createStreaks(markers)), {
          concurrency: settings.concurrency,
          leaseMs: settings.leaseMs,
          signal: taking.signal,
          untilIdle: false,
          onError,
        })
        .catch(onError)
      return worker
    },

    async close(graceMs) {
      taking.abort()
      lanes.close()
      // If the queue does not answer, the leases lapse and the deliveries are offered again.
      if (worker) await within(graceMs + PATIENCE_MS, 'queue', worker).catch(settings.logError)
      await Promise.all([jobs.close(), markers.close()])
    },
  }
}
