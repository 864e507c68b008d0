import { WebhookConfigError, WebhookError } from '../errors.ts'
import { platform } from '../platform.ts'
import { type Patience, within } from '../within.ts'
import { type Steps, type StepWork, trackSteps } from './steps.ts'
import type { ClaimState, Store } from './store.ts'

export interface OnceSettings {
  leaseMs: number
  keepMs: number
  handlerTimeoutMs: number
}

/** What the work gets while it holds the claim. */
export interface Claim {
  signal(): AbortSignal
  step(name: string, work: StepWork): Promise<void>
}

/** Lets a worker that is stopping abort the runs it started. */
export interface Interrupter {
  reason?: WebhookError
  runs: Set<(reason: WebhookError) => void>
}

const noSteps = (): WebhookError =>
  new WebhookConfigError('step_invalid', 'ctx.once needs sqliteStore or postgresStore.')

/** What a guard with no store holds: nothing that could lapse, time out or be written. */
export const NO_CLAIM: Claim = {
  signal: () => new AbortController().signal,
  step: () => Promise.reject(noSteps()),
}

const ignore = (): void => {}

/** Hashes a list of strings. JSON keeps the parts apart, so no two lists give the same text. */
export const keyOf = (...parts: (string | undefined)[]): string | Promise<string> =>
  platform().sha256Hex(JSON.stringify(parts))

/**
 * Runs `work` unless the key is handled or busy; `claimed` means that it ran and was recorded.
 * This is the only code that touches the store.
 */
export async function once(
  store: Store<unknown>,
  { leaseMs, keepMs, handlerTimeoutMs }: OnceSettings,
  key: string,
  patience: Patience,
  work: (claim: Claim) => Promise<unknown>,
  interrupter?: Interrupter,
): Promise<ClaimState> {
  const token = crypto.randomUUID()
  const release = (): Promise<void> => store.release(key, token).catch(ignore)
  const patiently = <T>(write: Promise<T>): Promise<T> => within(patience(), 'store', write)

  const claiming = store.claim(key, token, leaseMs)
  try {
    const state = await patiently(claiming)
    if (state !== 'claimed') return state
    if (interrupter?.reason) throw interrupter.reason
  } catch (error) {
    // A claim that lands after we gave up must not block the sender's next try.
    claiming.then(release, release)
    throw error
  }

  return new Promise((resolve, reject) => {
    const giveUpAt = Date.now() + handlerTimeoutMs
    let controller: AbortController | undefined
    let abortedBy: WebhookError | undefined
    let steps: Steps | undefined
    let succeeded = false

    const abort = (reason: WebhookError): void => {
      abortedBy ??= reason
      controller?.abort(reason)
      reject(reason)
    }
    const stop = (): void => clearInterval(ticker)
    const claimLost = (): WebhookError =>
      new WebhookError(
        'claim_lost',
        'The claim lapsed and was taken over. Avoid blocking the event loop.',
      )

    // The claim is held for as long as the work lives, even once its caller has stopped waiting.
    const ticker = setInterval(() => {
      if (Date.now() >= giveUpAt) {
        // Left to lapse and not released, which gives the handler time to notice its signal.
        stop()
        interrupter?.runs.delete(abort)
        abort(
          new WebhookError(
            'handler_timeout',
            'The handler ran past handlerTimeoutSeconds. Raise it, or do less.',
          ),
        )
      } else if (succeeded) {
        store.complete(key, token, keepMs).then(stop, ignore)
      } else {
        store
          .extend(key, token, leaseMs)
          .then((owned) => owned || succeeded || abort(claimLost()), ignore)
      }
    }, Math.min(leaseMs, handlerTimeoutMs) / 3)
    ticker.unref?.()
    interrupter?.runs.add(abort)

    async function commitStep(name: string, write: StepWork): Promise<void> {
      if (!store.step) throw noSteps()
      const committing = store.step(key, token, await keyOf(name), write)
      // A renewal tells a slow step from a frozen store, for which a sender must not wait.
      if (!interrupter) {
        patiently(committing.catch(ignore))
          .catch(() => patiently(store.extend(key, token, leaseMs)))
          .catch(reject)
      }
      if (!(await committing)) throw claimLost()
    }

    const claim: Claim = {
      signal() {
        controller ??= new AbortController()
        if (abortedBy) controller.abort(abortedBy)
        return controller.signal
      },
      step(name, write) {
        steps ??= trackSteps(commitStep)
        return steps.start(name, write)
      },
    }

    async function finish(): Promise<ClaimState> {
      try {
        await work(claim)
        if (steps) await steps.settled()
        // A handler that watched its signal may have returned early, with its work undone.
        if (controller?.signal.aborted) throw abortedBy
      } catch (error) {
        stop()
        await patiently(release()).catch(ignore)
        throw error
      } finally {
        interrupter?.runs.delete(abort)
      }
      succeeded = true
      // If this write fails, the ticker repeats it, so the sender's next try finds a duplicate.
      await patiently(store.complete(key, token, keepMs))
      stop()
      return 'claimed'
    }
    finish().then(resolve, reject)
  })
}
