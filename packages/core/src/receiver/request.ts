import { WebhookConfigError, WebhookError } from '../errors.ts'
import type { HeaderGetter } from '../signature/scheme.ts'
import type { Share } from './body-budget.ts'
import type { Context } from './handlers.ts'

export interface BodyLimits {
  maxBytes: number
  timeoutMs: number
  /** This request's part of the budget for unverified bytes. Pass it on to the reader. */
  share?: Share
}

/** All that core knows of a request. An adapter builds it from the framework's own. */
export interface WebhookRequest<Args extends unknown[] = unknown[]> {
  method: string
  /** The whole request target, or the whole path. */
  url: string
  /**
   * For routers that nest or rewrite: the whole path as the router sees it, and the prefix that
   * the middleware is mounted under. The `path` option may start at any segment of that prefix.
   */
  routing?(): { path: string; prefix: string }
  header: HeaderGetter
  /** Called at most once, after the headers have passed. Rejects with a `bodyError`. */
  readBody(limits: BodyLimits): Uint8Array | Promise<Uint8Array>
  /** Passed, unread, to the user's `tenant` and `secret` functions. */
  args: Args
  /** Whether the middleware is mounted app-wide and not on a route. Asked only of unsigned requests. */
  isBare?(): boolean
  /** Bindings that may hold the default secrets. */
  env?: unknown
}

/** What an adapter writes back. */
export interface Reply {
  status: number
  headers?: Record<string, string>
  body?: string
}

/** The app's own handler behind a guard. Resolves to the status of its answer. */
export type Next<Event = unknown, Tx = never> = (
  event: Event,
  ctx: Context<Tx>,
) => number | Promise<number>

const BODY_ERRORS = {
  body_too_large: 'The body is too large. Raise maxBodyBytes if it is genuine.',
  body_compressed: 'The body is compressed. Send it plain.',
  body_timeout: 'The body stalled. Check the proxy in front.',
  body_aborted: 'The client hung up.',
  receiver_overloaded:
    'Too many unverified bodies are arriving at once. If it lasts, limit connections in the proxy.',
} as const

export type BodyErrorCode = keyof typeof BODY_ERRORS

export const bodyError = (code: BodyErrorCode): WebhookError =>
  new WebhookError(code, BODY_ERRORS[code])

/** The stream does not tell who read it, so both suspects are named. `fix` is for a parser. */
export const bodyAlreadyRead = (fix: string): WebhookError =>
  new WebhookConfigError(
    'raw_body_missing',
    `The body was already read. If a parser did it: ${fix} If a tracer or logger listens for 'data', put the webhook before any async middleware that follows it.`,
  )
