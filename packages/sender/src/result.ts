import { messageOf } from '@openemail-webhooks/core/backend'
import { EndpointUrlError, type UrlErrorCode } from './url-error.ts'

export type FailureCode =
  UrlErrorCode | 'connection_failed' | 'timeout' | 'redirected' | 'gone' | 'status_not_2xx'

export interface Delivered {
  ok: true
  status: number
  /** The reply's body, up to `maxReplyBytes`. A stranger wrote it: escape it where you show it. */
  reply: string
  durationMs: number
}

export interface Failed<Code = FailureCode> {
  ok: false
  code: Code
  /** Names the fix. It holds nothing from the URL, the event or the reply. */
  message: string
  /** Set if the endpoint answered. */
  status?: number
  reply?: string
  /** What the endpoint's `Retry-After` asked for, up to an hour. */
  retryAfterMs?: number | undefined
  durationMs: number
}

export type DeliveryResult = Delivered | Failed

export interface Answer {
  status: number
  retryAfter: string | string[] | undefined
  reply: string
}

const MAX_RETRY_AFTER_MS = 3_600_000

/** `Retry-After` is whole seconds or an HTTP date. */
function parseRetryAfter(header: Answer['retryAfter']): number | undefined {
  const text = String(header).trim()
  const ms = /^\d+$/.test(text)
    ? Number(text) * 1000
    : Date.parse(text.endsWith(' GMT') ? text : '') - Date.now()
  return Number.isNaN(ms) ? undefined : Math.min(Math.max(ms, 0), MAX_RETRY_AFTER_MS)
}

function explain(status: number): [FailureCode, string] {
  if (status === 410) return ['gone', 'That asks for no more deliveries: switch it off.']
  if (status >= 300 && status < 400)
    return ['redirected', 'Redirects are not followed: enter the final URL.']
  return ['status_not_2xx', 'It must answer 2xx: see its log.']
}

export function answered(
  { status, retryAfter, reply }: Answer,
  durationMs: number,
): DeliveryResult {
  if (status >= 200 && status < 300) return { ok: true, status, reply, durationMs }
  const [code, fix] = explain(status)
  const message = `The endpoint answered ${status}. ${fix}`
  const retryAfterMs = parseRetryAfter(retryAfter)
  return { ok: false, code, message, status, reply, retryAfterMs, durationMs }
}

export const timedOut = (timeoutMs: number, durationMs: number): Failed => ({
  ok: false,
  code: 'timeout',
  message: `The endpoint did not finish its answer within ${timeoutMs} ms. It should answer first and do slow work afterwards.`,
  durationMs,
})

export function unreached(error: unknown, durationMs: number): Failed {
  if (error instanceof EndpointUrlError)
    return { ok: false, code: error.code, message: error.message, durationMs }
  // The code where there is one, since a message can quote addresses and certificates.
  const message = `The connection failed (${Object(error).code ?? messageOf(error)}). Check that the endpoint is up and that its certificate is valid.`
  return { ok: false, code: 'connection_failed', message, durationMs }
}
