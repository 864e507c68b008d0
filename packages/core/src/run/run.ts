import { WebhookConfigError, WebhookError } from '../errors.ts'
import { keyOf } from '../store/key.ts'
import type { Claim } from '../store/records.ts'
import { backgroundTimer } from '../within.ts'
import { claimLost, classify, type Failure, receiverClosed } from './failure.ts'
import { holdLease } from './lease.ts'
import type { Runtime } from './runtime.ts'
import { type Steps, type StepWork, trackSteps } from './steps.ts'

/** What an endpoint answered to a sender, or a guarded app to its caller. */
export interface Answer {
  status?: number | undefined
  reply?: string | undefined
}

/** How a run ended. With no field set, the event is handled. */
export interface Ending {
  failure?: Failure | undefined
  answer?: Answer | undefined
  /** Nothing ran: there is no handler, and none is owed. */
  isIgnored?: boolean
  /** Nothing ran: the event is to come back after this long. */
  postponedMs?: number
}

/** What the work may use while its event is claimed. */
export interface RunTools {
  /** Counted from 1 by the queue, and always 1 without one. */
  attempt: number
  replay: number
  idempotencyKey: string
  signal(): AbortSignal
  step(name: string, work: StepWork): Promise<void>
}

/** Does what the event is for. To throw is to fail. */
export type Work = (tools: RunTools) => Promise<Ending>

export interface Run {
  /** Resolves when the work has ended or was given up. It never rejects. */
  ended: Promise<Ending>
  /** Aborts the work at shutdown, and resolves once the store knows that it is no crash. */
  stop(): Promise<void>
}

export interface RunWatcher {
  /** The work was told to stop. It may still be running. */
  onAbort?(reason: WebhookError): void
  /** A step has begun. `probe` shows whether the store still answers. */
  onStep?(committing: Promise<unknown>, probe: () => Promise<void>): void
}

export const noSteps = (): WebhookError =>
  new WebhookConfigError('step_invalid', 'ctx.once needs sqliteStore or postgresStore.')

const timedOut = (): WebhookError =>
  new WebhookError(
    'handler_timeout',
    'The handler ran past handlerTimeoutSeconds. Raise it, or do less.',
  )

/** Runs the work under a claim, which is held for as long as the work lives. */
export function startRun(runtime: Runtime, claim: Claim, work: Work, watcher?: RunWatcher): Run {
  const { leases, leaseMs, handlerTimeoutMs } = runtime
  // Both are made on first use: most handlers need neither, and a signal is costly.
  let controller: AbortController | undefined
  let steps: Steps | undefined
  let abortedBy: WebhookError | undefined
  let resolveEnded: (ending: Ending) => void
  const ended = new Promise<Ending>((resolve) => {
    resolveEnded = resolve
  })

  function abort(reason: WebhookError): void {
    abortedBy ??= reason
    controller?.abort(reason)
    watcher?.onAbort?.(reason)
  }

  function end(ending: Ending): void {
    lease.letGo()
    clearTimeout(timer)
    resolveEnded(ending)
  }

  const lease = holdLease(runtime, claim, () => {
    abort(claimLost())
    end({ failure: classify(claimLost()) })
  })

  // A handler that has timed out gets a while to notice. If it does not, its retry waits a lease.
  let timer = backgroundTimer(handlerTimeoutMs, () => {
    abort(timedOut())
    timer = backgroundTimer(Math.min(leaseMs, handlerTimeoutMs), () =>
      end({ failure: { ...classify(abortedBy), minDelayMs: leaseMs } }),
    )
  })

  // A fresh replay has markers and an idempotency key of its own, which its retries share.
  const scope = claim.generation ? [String(claim.generation)] : []

  async function commitStep(name: string, write: StepWork): Promise<void> {
    if (!leases.step) throw noSteps()
    const committing = leases.step(claim, await keyOf(name, ...scope), write)
    watcher?.onStep?.(committing, lease.renew)
    if (!(await committing)) throw claimLost()
  }

  async function perform(): Promise<Ending> {
    const ending = await work({
      attempt: runtime.hasQueue ? claim.attempts + 1 : 1,
      replay: claim.replays,
      idempotencyKey: claim.generation ? await keyOf(claim.key, ...scope) : claim.key,
      signal() {
        controller ??= new AbortController()
        if (abortedBy) controller.abort(abortedBy)
        return controller.signal
      },
      step(name, write) {
        steps ??= trackSteps(commitStep)
        return steps.start(name, write)
      },
    })
    if (steps) await steps.settled()
    // A handler that watched its signal may have returned early, with its work undone.
    if (controller?.signal.aborted) throw abortedBy
    return ending
  }

  perform().then(end, (error) => end({ failure: classify(abortedBy ?? error) }))
  return {
    ended,
    stop() {
      abort(receiverClosed())
      return lease.markStopping()
    },
  }
}
