import { setTimeout as sleep } from 'node:timers/promises'
import type { DrainResult } from '@openemail-webhooks/core'
import {
  BACKEND_TIMEOUT_MS,
  createProcessor,
  KEEP_MS,
  keyOf,
  noDeadline,
  requireOption,
  type Source,
  STORES,
  type StoredEvents,
} from '@openemail-webhooks/core/backend'
import type { Message } from '../message.ts'
import type { PostSigned } from '../post-signed.ts'
import { attempter, reportAttempt } from './attempt.ts'
import { createLanes } from './lanes.ts'
import type { OutboxOptions } from './options.ts'
import { resolveSettings } from './settings.ts'
import { createStreaks } from './streaks.ts'

/** A sender's deliveries, and the workers that make them. */
export interface Outbox {
  source: Source
  add(endpointId: string, message: Message): Promise<void>
  work(): Promise<void>
  drain(options: { budgetMs: number }): Promise<DrainResult>
  /** Takes no more deliveries, and waits for the attempts under way, which take `timeoutMs` at most. */
  close(timeoutMs: number): Promise<void>
}

// Every part of an attempt has a deadline of its own, so this is never what ends one.
const MAX_ATTEMPT_MS = 2 ** 31 - 1
const DRAIN_GAP_MS = 50

export function openOutbox(options: OutboxOptions, postSigned: PostSigned): Outbox {
  const settings = resolveSettings(options)
  const { queue, store = queue.store } = options
  requireOption(
    store,
    `A sender keeps its deliveries in a \`store\`. Add ${STORES} beside its \`queue\`. Deliveries that wait in the queue are moved there.`,
  )
  // The prefixes keep a receiver of the same name, and any other sender, away from these records.
  const name = `sender:${options.name}`
  const lanes = createLanes(settings.endpointConcurrency)
  let postponedUntil = Number.NEGATIVE_INFINITY
  const processor = createProcessor({
    name,
    store,
    queue,
    history: options.history,
    // No code of the user's handles a delivery, so a crash is never its doing.
    policy: { ...settings, countsCrashes: false },
    leaseMs: settings.leaseMs,
    handlerTimeoutMs: MAX_ATTEMPT_MS,
    keepMs: KEEP_MS,
    perform: (job, tools) => attempt(job, tools),
    onAttempt(made) {
      const { postponedMs } = made.ending
      if (postponedMs === undefined) reportAttempt(settings, made)
      else postponedUntil = Math.max(postponedUntil, performance.now() + postponedMs)
    },
    onError: settings.logError,
  })
  const streaks = createStreaks(`sender-streaks:${options.name}`, store, queue, settings.logError)
  const attempt = attempter(settings, postSigned, lanes, streaks)
  const { workers, source } = processor.stored as StoredEvents
  if (options.worker !== false) workers.start()

  /** What a busy endpoint's lane has sent back is still owed now, so it is waited for. */
  async function drain(limits: { budgetMs: number }): Promise<DrainResult> {
    const startedAt = performance.now()
    const { attempts, idle } = await workers.drain(limits)
    if (!idle || postponedUntil + DRAIN_GAP_MS < startedAt) return { attempts, idle }
    await sleep(DRAIN_GAP_MS)
    const budgetMs = limits.budgetMs - (performance.now() - startedAt)
    if (budgetMs < DRAIN_GAP_MS) return { attempts, idle: false }
    const rest = await drain({ budgetMs })
    return { attempts: attempts + rest.attempts, idle: rest.idle }
  }

  return {
    source,
    drain,
    work: workers.work,

    async add(endpointId, message) {
      requireOption(endpointId && typeof endpointId === 'string', 'Pass `endpointId` as a string.')
      const key = await keyOf(name, endpointId, message.id)
      await processor.enqueue({ ...message, key, tenant: endpointId }, noDeadline)
    },

    close(timeoutMs) {
      const closing = processor.close(timeoutMs + BACKEND_TIMEOUT_MS)
      lanes.close()
      return closing
    },
  }
}
