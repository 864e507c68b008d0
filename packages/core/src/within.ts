import { type ErrorCode, WebhookConfigError, WebhookError } from './errors.ts'
import { explain } from './run/error-chain.ts'

export type Dependency = 'lookup' | 'store' | 'queue'

/** How long a call to the store or the queue may take when no sender is waiting for it. */
export const BACKEND_TIMEOUT_MS = 15_000

export function unavailable(what: Dependency, cause: unknown): WebhookError {
  // An error that already names its fix is passed on as it is.
  const isExplained =
    cause instanceof WebhookConfigError ||
    (cause instanceof WebhookError && cause.code.endsWith('_unavailable'))
  if (isExplained) return cause as WebhookError
  const code: ErrorCode = `${what}_unavailable`
  const suspect = what === 'lookup' ? '`tenant` and `secret`' : 'that it can be reached'
  return new WebhookError(code, `The ${what} failed (${explain(cause)}). Check ${suspect}.`, {
    cause,
  })
}

/** Gives up on a dependency that fails or is slow, so that the sender still gets its answer. */
export function within<T>(ms: number, what: Dependency, pending: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const fail = (cause: unknown): void => {
      clearTimeout(timer)
      reject(unavailable(what, cause))
    }
    // Node keeps a list of timers for each duration, so a rounded one is cheaper.
    const timer = setTimeout(fail, Math.ceil(ms / 50) * 50, 'timed out')
    pending.then((value) => {
      clearTimeout(timer)
      resolve(value)
    }, fail)
  })
}

/** Whether the promise settles in time. The wait does not keep the process alive. */
export function endsWithin(ms: number, pending: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = backgroundTimer(ms, () => resolve(false))
    const end = (): void => {
      clearTimeout(timer)
      resolve(true)
    }
    pending.then(end, end)
  })
}

/** Keeps the process alive for a caller who awaits work that only background timers drive. */
export async function keepingAlive<T>(pending: Promise<T>): Promise<T> {
  const timer = setInterval(() => {}, 60_000)
  try {
    return await pending
  } finally {
    clearInterval(timer)
  }
}

export const sleep = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms))

/** A timer that does not keep the process alive. */
export function backgroundTimer(ms: number, action: () => void): ReturnType<typeof setTimeout> {
  const timer = setTimeout(action, ms)
  timer.unref?.()
  return timer
}

export const sleepInBackground = (ms: number): Promise<void> =>
  new Promise((resolve) => backgroundTimer(ms, resolve))

/** How long the next wait on a dependency may take, in milliseconds. */
export type TimeLeft = () => number

/** For work that no sender is waiting on. */
export const noDeadline: TimeLeft = () => BACKEND_TIMEOUT_MS

/** All waits share `ms`, but however late a write comes, it still gets a fair chance. */
export function deadlineIn(ms: number): TimeLeft {
  const until = performance.now() + ms
  return () => Math.max(until - performance.now(), 800)
}
