import {
  BACKEND_TIMEOUT_MS,
  growingDelayMs,
  leaseMsFrom,
  messageOf,
  numberOption,
  printable,
  requireKnown,
  requireOption,
  within,
  workerPolicy,
} from '@openemail-webhooks/core/backend'
import type { Attempt, DisableNotice, OutboxOptions, SenderWorkerOptions } from './options.ts'

export interface Settings extends Required<SenderWorkerOptions> {
  leaseMs: number
  disableAfterMs: number
  lookUp(endpointId: string): Promise<Awaited<ReturnType<OutboxOptions['endpoint']>>>
  /** Never throws, and does not wait for the user's hook. */
  report(attempt: Attempt): void
  /** Resolves to whether the user's hook succeeded. */
  disable(notice: DisableNotice): Promise<boolean>
  /** Logs a fault that belongs to no attempt. */
  logError(error: unknown): void
}

const QUIET_MS = 60_000
const MAX_GAP_MS = 43_200_000

export function resolveSettings(options: OutboxOptions): Settings {
  const { name, endpoint, onAttempt = logAttempt, onDisable = logNotice } = options
  const worker = options.worker === false ? {} : (options.worker ?? {})
  requireKnown('`worker`', worker, [
    'concurrency',
    'endpointConcurrency',
    'maxAttempts',
    'retryDelayMs',
  ])
  requireOption(
    name && typeof name === 'string',
    "A sender with a queue needs a `name` of its own, such as 'outgoing'.",
  )
  requireOption(
    typeof endpoint === 'function',
    'A sender with a queue needs `endpoint`, a function from an id to { url, secret }.',
  )
  requireOption(
    typeof onAttempt === 'function' && typeof onDisable === 'function',
    'Set onAttempt and onDisable to functions.',
  )

  const quietUntil = new Map<string, number>()
  const log = (line: string): void => console.error(printable(`[webhook ${name}] ${line}`))

  /** An outage repeats its fault for every job, so each kind is logged once a minute. */
  function logSeldom(kind: string, line: string): void {
    if (performance.now() < (quietUntil.get(kind) ?? 0)) return
    quietUntil.set(kind, performance.now() + QUIET_MS)
    log(line)
  }

  function logAttempt(attempt: Attempt): void {
    if (attempt.ok) return
    const { next, type, eventId, endpointId, code, message } = attempt
    const line = `${next} ${type} ${eventId} to ${endpointId} (${code}): ${message}`
    if (next === 'dead') log(line)
    else logSeldom(code, line)
  }

  function logNotice({ endpointId, reason }: DisableNotice): void {
    log(`Endpoint ${endpointId} is ${reason}. Switch it off, or set onDisable to do that.`)
  }

  const policy = workerPolicy({
    concurrency: worker.concurrency ?? 500,
    // With the gaps capped, these stay within three days whatever the jitter and Retry-After.
    maxAttempts: worker.maxAttempts ?? 18,
    retryDelayMs: worker.retryDelayMs ?? ((count) => Math.min(growingDelayMs(count), MAX_GAP_MS)),
  })
  // A lane holds twice its width, so by default one endpoint cannot fill even a small worker.
  const width = Math.max(Math.min(policy.concurrency / 4, 10), 1)

  return {
    ...policy,
    endpointConcurrency: Math.floor(
      numberOption('endpointConcurrency', worker.endpointConcurrency, width),
    ),
    leaseMs: leaseMsFrom(options.claimSeconds),
    disableAfterMs:
      numberOption('disableAfterSeconds', options.disableAfterSeconds, 259_200, 0, 1e9) * 1000,
    lookUp: async (endpointId) => endpoint(endpointId),
    async disable(notice) {
      try {
        await within(BACKEND_TIMEOUT_MS, 'lookup', Promise.resolve(onDisable(notice)))
        return true
      } catch (error) {
        logSeldom('onDisable', `onDisable failed: ${messageOf(Object(error).cause ?? error)}`)
        return false
      }
    },
    logError: (error) => logSeldom(Object(error).code, messageOf(error)),
    async report(attempt) {
      try {
        await onAttempt(attempt)
      } catch (error) {
        logSeldom('onAttempt', `onAttempt failed: ${messageOf(error)}`)
      }
    },
  }
}
