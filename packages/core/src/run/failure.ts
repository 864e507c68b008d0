import { type ErrorCode, WebhookError, WebhookSignatureError } from '../errors.ts'
import { explain } from './error-chain.ts'

/**
 * Whose fault a failure is. The answer to a request and the verdict on an event both follow from it.
 *
 * - `request`: the caller's. It is refused.
 * - `handler`: the handler's or the set-up's. It spends an attempt.
 * - `event`: this event can never succeed. No further attempt is made.
 * - `nobody`: something is down, busy or stopping. It spends no attempt.
 */
export type Fault = 'request' | 'handler' | 'event' | 'nobody'

export interface Failure<Code extends string = string> {
  fault: Fault
  code: Code
  /** What went wrong, with its causes, and the fix. */
  message: string
  hint?: string | undefined
  /** What was thrown. */
  error?: unknown
  /** The event must not run again any sooner. */
  minDelayMs?: number | undefined
}

const FAULTS: Partial<Record<ErrorCode, Fault>> = {
  body_aborted: 'request',
  body_compressed: 'request',
  body_timeout: 'request',
  body_too_large: 'request',
  method_not_allowed: 'request',
  not_retryable: 'event',
  claim_lost: 'nobody',
  event_in_flight: 'nobody',
  lookup_unavailable: 'nobody',
  queue_unavailable: 'nobody',
  receiver_closed: 'nobody',
  receiver_overloaded: 'nobody',
  store_unavailable: 'nobody',
}

export const handlerFailed = (cause: unknown): WebhookError =>
  new WebhookError('handler_failed', explain(cause), { cause })

export const claimLost = (): WebhookError =>
  new WebhookError(
    'claim_lost',
    'The claim lapsed and was taken over, so this run does not count. Avoid blocking the event loop.',
  )

export const receiverClosed = (): WebhookError =>
  new WebhookError('receiver_closed', 'The worker or receiver stopped. The event runs later.')

export function classify(thrown: unknown): Failure<ErrorCode> {
  const ours: WebhookError = thrown instanceof WebhookError ? thrown : handlerFailed(thrown)
  const { code, hint } = ours
  return {
    fault: ours instanceof WebhookSignatureError ? 'request' : (FAULTS[code] ?? 'handler'),
    code,
    // Our own messages already say what their causes do. This one is the user's.
    message: code === 'not_retryable' ? explain(ours) : ours.message,
    hint,
    error: code === 'handler_failed' ? ours.cause : thrown,
  }
}
