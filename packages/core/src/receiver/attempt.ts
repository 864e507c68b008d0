import { WebhookError } from '../errors.ts'
import type { TakenJob, Verdict } from '../queue/queue.ts'
import type { WorkerOptions } from '../queue/retry-policy.ts'
import { parsePayload } from '../signature/parse.ts'
import { type Interrupter, once } from '../store/once.ts'
import type { Store } from '../store/store.ts'
import { unhurried } from '../within.ts'
import { handle } from './handle.ts'
import { type Outcome, type OutcomeKind, recordFailure } from './outcome.ts'
import type { Settings } from './settings.ts'

const MAX_ERROR_LENGTH = 2000
const OUTAGE_PAUSE_MS = 1000

function run(
  settings: Settings,
  job: TakenJob,
  interrupter: Interrupter,
  onWorkDone?: () => void,
): Promise<OutcomeKind> {
  const handler = settings.handlerFor(job.type)
  if (!handler)
    throw new WebhookError(
      'handler_missing',
      "This worker's `on` has no handler for the type. Add one.",
    )
  const payload = parsePayload(settings.scheme, job.body)
  return handle(
    settings,
    { job, payload, attempt: job.attempts + 1, patience: unhurried, interrupter, onWorkDone },
    handler,
  )
}

/**
 * Unless the handler had finished, the crash spends this attempt. The jittered gap then parts an
 * event that kills its process from those that merely ran beside it.
 */
async function afterCrash(settings: Settings, { key }: TakenJob): Promise<OutcomeKind> {
  const died = new WebhookError(
    'process_died',
    'The process died while it held this event. See its log.',
  )
  const state = await once(settings.store as Store<unknown>, settings, key, unhurried, () =>
    Promise.reject(died),
  ).catch(() => {})
  if (state !== 'handled') throw died
  return 'duplicate'
}

/** Makes one attempt at a queued event, and says what the queue is to do with it. Never rejects. */
export async function attempt(
  settings: Settings,
  policy: Required<WorkerOptions>,
  job: TakenJob,
  interrupter: Interrupter,
  onWorkDone?: () => void,
): Promise<Verdict> {
  const startedAt = performance.now()
  const { id, type, tenant } = job
  const count = job.attempts + 1
  const outcome: Outcome = {
    kind: 'handled',
    source: 'worker',
    name: settings.name,
    id,
    type,
    tenant,
    attempt: count,
    durationMs: 0,
  }
  let verdict: Verdict = { next: 'done' }
  try {
    outcome.kind = await (job.interrupted
      ? afterCrash(settings, job)
      : run(settings, job, interrupter, onWorkDone))
  } catch (thrown) {
    const status = recordFailure(outcome, thrown)
    const error = `${outcome.code}: ${outcome.message}`.slice(0, MAX_ERROR_LENGTH)
    if (status === 503) {
      // Not the event's fault, so it spends no attempt.
      verdict = {
        next: 'wait',
        delayMs:
          thrown === interrupter.reason
            ? 0
            : Math.ceil((settings.leaseMs / 10) * (1 + Math.random())),
      }
    } else if (count >= policy.maxAttempts || outcome.code === 'not_retryable') {
      outcome.kind = 'dead'
      verdict = { next: 'dead', error }
    } else {
      outcome.kind = 'failed'
      outcome.retryInMs = policy.retryDelayMs(count)
      verdict = { next: 'retry', delayMs: outcome.retryInMs, error }
    }
  }
  outcome.durationMs = performance.now() - startedAt
  settings.report(outcome)
  // Holding the slot keeps a worker from racing through its backlog while the store is down.
  if (outcome.code === 'store_unavailable')
    await new Promise((resolve) => setTimeout(resolve, OUTAGE_PAUSE_MS))
  return verdict
}
