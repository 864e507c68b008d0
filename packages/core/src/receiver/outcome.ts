import { type ErrorCode, messageOf, WebhookError, WebhookSignatureError } from '../errors.ts'

export type OutcomeKind =
  | 'handled'
  | 'queued'
  | 'duplicate'
  /** No handler takes this type. Nothing was recorded. */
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

const STATUS: Partial<Record<ErrorCode, number>> = {
  body_aborted: 400,
  method_not_allowed: 405,
  body_timeout: 408,
  body_too_large: 413,
  body_compressed: 415,
  event_in_flight: 503,
  claim_lost: 503,
  receiver_closed: 503,
  receiver_overloaded: 503,
  lookup_unavailable: 503,
  store_unavailable: 503,
  queue_unavailable: 503,
}

/** Writes an error into the outcome, and returns the status that it earns. */
export function recordFailure(outcome: Outcome, error: unknown, refusalStatus = 400): number {
  const ours: WebhookError = error instanceof WebhookError ? error : handlerFailed(error)
  const { code, message, hint } = ours
  const status = error instanceof WebhookSignatureError ? refusalStatus : (STATUS[code] ?? 500)
  const kind =
    status < 500
      ? 'refused'
      : status === 500
        ? 'failed'
        : code === 'event_in_flight'
          ? 'busy'
          : 'unavailable'
  Object.assign(outcome, {
    kind,
    code,
    message,
    hint,
    error: code === 'handler_failed' ? ours.cause : error,
  })
  return status
}

export const handlerFailed = (cause: unknown): WebhookError =>
  new WebhookError('handler_failed', messageOf(cause), { cause })
