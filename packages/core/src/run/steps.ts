import { WebhookConfigError } from '../errors.ts'

export type StepWork = (tx: unknown) => unknown

/** The `ctx.once` steps of one run. */
export interface Steps {
  start(name: string, work: StepWork): Promise<void>
  /** Waits for the steps that the handler did not, and rejects if one of those failed. */
  settled(): Promise<unknown>
}

/** Notices being awaited or caught: both go through `then`. */
class WatchedPromise<T> extends Promise<T> {
  onWatched?: () => void

  // biome-ignore lint/suspicious/noThenProperty: it is a promise
  override then<A, B>(
    ...callbacks: Parameters<typeof Promise.prototype.then<A, B>>
  ): Promise<A | B> {
    this.onWatched?.()
    return super.then(...callbacks)
  }
}

const ignore = (): void => {}

export function trackSteps(commit: (name: string, work: StepWork) => Promise<void>): Steps {
  const byName = new Map<string, Promise<void>>()
  const unwatched = new Set<Promise<void>>()
  return {
    start(name, work) {
      // A second use of a name would be skipped as already done, and its write lost.
      if (byName.has(name))
        throw new WebhookConfigError('step_invalid', 'Give each ctx.once step its own name.')
      const running = commit(name, work)
      running.catch(() => byName.delete(name))
      byName.set(name, running)
      unwatched.add(running)

      const given = new WatchedPromise<void>((resolve) => resolve(running))
      given.catch(ignore)
      given.onWatched = () => unwatched.delete(running)
      return given
    },
    settled: () => Promise.all([...byName.values(), ...unwatched]),
  }
}
