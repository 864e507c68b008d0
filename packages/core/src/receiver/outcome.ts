import type { ErrorCode } from '../errors.ts'
import type { Failure } from '../run/failure.ts'
import type { Attempt } from '../run/recover.ts'
import { fromStored } from '../store/text.ts'

export type OutcomeKind =
  | 'handled'
  | 'queued'
  | 'duplicate'
  /** No handler takes this type. The event is kept, and can be replayed once one does. */
  | 'ignored'
  | 'handshake'
  /** The request is at fault: 4xx. */
  | 'refused'
  /** The handler or the set-up is at fault: 500, or a queued attempt that will be retried. */
  | 'failed'
  /** The same event is in flight elsewhere: 503. */
  | 'busy'
  /** The store, the queue or a lookup is down, or the receiver is closing or overloaded: 503. */
  | 'unavailable'
  /** A queued event has run out of attempts. It is kept until retried or discarded. */
  | 'dead'

/** What became of one request, or of one attempt by the worker. It holds no secret and no payload. */
export interface Outcome {
  kind: OutcomeKind
  source: 'request' | 'worker' | 'backfill'
  name?: string | undefined
  /** The answer to a request. */
  status?: number
  /** Known once the signature has been verified. */
  id?: string
  type?: string
  tenant?: string | undefined
  /** Which entry of the list of secrets matched, counted from 0. */
  secretIndex?: number
  attempt?: number
  /** When a failed queued event runs again. */
  retryInMs?: number
  durationMs: number
  code?: ErrorCode
  /** What went wrong, and the fix. */
  message?: string
  /** The likely cause of a refusal, where one can be told. Never sent to the caller. */
  hint?: string | undefined
  /** What was thrown. */
  error?: unknown
}

const REQUEST_STATUS: Partial<Record<ErrorCode, number>> = {
  body_aborted: 400,
  method_not_allowed: 405,
  body_timeout: 408,
  body_too_large: 413,
  body_compressed: 415,
}

/** The answer that a failure earns. */
export function statusOf({ fault, code }: Failure, refusalStatus = 400): number {
  if (fault === 'request') return REQUEST_STATUS[code as ErrorCode] ?? refusalStatus
  return fault === 'nobody' ? 503 : 500
}

function kindOf({ fault, code }: Failure): OutcomeKind {
  if (fault === 'request') return 'refused'
  if (fault !== 'nobody') return 'failed'
  return code === 'event_in_flight' ? 'busy' : 'unavailable'
}

/** The fields of an outcome that tell of a failure. */
export function failedWith(failure: Failure): Pick<Outcome, 'kind'> & Partial<Outcome> {
  const { code, message, hint, error } = failure
  return { kind: kindOf(failure), code: code as ErrorCode, message, hint, error }
}

/** What became of an attempt by the worker. */
export function attemptOutcome(name: string, attempt: Attempt): Outcome {
  const { claim, ending, verdict, durationMs } = attempt
  const { id, type, tenant } = fromStored(claim, undefined)
  const outcome: Outcome = {
    kind: ending.isIgnored ? 'ignored' : 'handled',
    source: 'worker',
    name,
    id,
    type,
    tenant,
    attempt: claim.attempts + 1,
    durationMs,
  }
  if (!ending.failure) return outcome
  Object.assign(outcome, failedWith(ending.failure))
  if (verdict?.state === 'dead') outcome.kind = 'dead'
  else if (verdict?.state === 'waiting') outcome.retryInMs = verdict.delayMs
  return outcome
}
