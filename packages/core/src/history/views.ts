import type { History } from './history.ts'
import type { QueueAdmin } from './queue-view.ts'

/** The two ways to look at one name's events. */
export interface Views {
  readonly queue: QueueAdmin
  readonly history: History
}

function lazily<T>(make: () => T): PropertyDescriptor {
  let made: T | undefined
  return { get: () => (made ??= make()) }
}

/**
 * Adds the views to a receiver or a sender. One that it lacks throws when it is asked for, so they
 * are not enumerable: logging or spreading the owner must not throw.
 */
export const withViews = <Owner extends object>(
  owner: Owner,
  make: { [View in keyof Views]: () => Views[View] },
): Owner & Views =>
  Object.defineProperties(owner, {
    queue: lazily(make.queue),
    history: lazily(make.history),
  }) as Owner & Views
