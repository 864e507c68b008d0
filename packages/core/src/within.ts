import { type ErrorCode, messageOf, WebhookConfigError, WebhookError } from './errors.ts'

export type Dependency = 'lookup' | 'store' | 'queue'

export function unavailable(what: Dependency, cause: unknown): WebhookError {
  const code: ErrorCode = `${what}_unavailable`
  if (cause instanceof WebhookConfigError || (cause instanceof WebhookError && cause.code === code))
    return cause
  const suspect = what === 'lookup' ? '`tenant` and `secret`' : 'that it can be reached'
  return new WebhookError(code, `The ${what} failed (${messageOf(cause)}). Check ${suspect}.`, {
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

/** How long the next wait on a dependency may take, in milliseconds. */
export type Patience = () => number

/** For work that no sender is waiting on. */
export const unhurried: Patience = () => 15_000

/** All waits share `ms`, but however late a write comes, it still gets a fair chance. */
export function patienceFor(ms: number): Patience {
  const until = Date.now() + ms
  return () => Math.max(until - Date.now(), 800)
}
