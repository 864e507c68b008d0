import { numberOption, requireKnown, requireOption } from '../errors.ts'

export interface WorkerOptions {
  /** The most handlers running at once in this process. Default: 100. */
  concurrency?: number
  /** Default: 15, which with the default gaps takes about a day. */
  maxAttempts?: number
  /** The gap after the given failed attempt, counted from 1. Default: 5 s, doubling, jittered. */
  retryDelayMs?: (attempt: number) => number
}

export interface WorkerPolicy extends Required<WorkerOptions> {
  /** Whether the death of the process spends an attempt, as it must where the user's code runs. */
  countsCrashes: boolean
}

/** Doubles from 5 s up to 12 h. The jitter keeps events that failed together from returning together. */
export const growingDelayMs = (attempt: number): number =>
  Math.min(5000 * 2 ** (attempt - 1), 43_200_000) * (0.75 + Math.random() / 2)

/** The options with their defaults filled in. Its `retryDelayMs` always gives a usable number. */
export function workerPolicy(options: WorkerOptions = {}): WorkerPolicy {
  requireKnown('`worker`', options, ['concurrency', 'maxAttempts', 'retryDelayMs'])
  const { retryDelayMs = growingDelayMs } = options
  requireOption(
    typeof retryDelayMs === 'function',
    'Set retryDelayMs to a function of the attempt.',
  )
  return {
    countsCrashes: true,
    concurrency: Math.floor(numberOption('concurrency', options.concurrency, 100)),
    maxAttempts: numberOption('maxAttempts', options.maxAttempts, 15),
    retryDelayMs(attempt) {
      try {
        const delayMs = retryDelayMs(attempt)
        if (delayMs >= 0) return Math.round(Math.min(delayMs, 1e12))
      } catch {
        // A broken schedule must not strand the event.
      }
      return Math.round(growingDelayMs(attempt))
    },
  }
}
