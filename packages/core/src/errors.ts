/** Why a delivery was not accepted as the sender's. */
export type SignatureErrorCode =
  | 'signature_missing'
  | 'signature_malformed'
  | 'signature_mismatch'
  | 'timestamp_malformed'
  | 'timestamp_too_old'
  | 'timestamp_in_future'
  | 'timestamp_in_milliseconds'
  | 'body_truncated'
  | 'payload_not_json'
  | 'payload_not_object'
  | 'event_id_missing'

/** A mistake on the receiving side. Trying again helps only once it is fixed. */
export type ConfigErrorCode =
  | 'option_invalid'
  | 'secret_missing'
  | 'secret_invalid'
  | 'raw_body_missing'
  | 'step_invalid'
  | 'driver_missing'
  | 'format_too_new'
  | 'backend_not_durable'

export type ErrorCode =
  | SignatureErrorCode
  | ConfigErrorCode
  | 'method_not_allowed'
  | 'body_timeout'
  | 'body_aborted'
  | 'body_too_large'
  | 'body_compressed'
  | 'handler_failed'
  | 'handler_timeout'
  | 'handler_missing'
  | 'schema_refused'
  | 'not_retryable'
  | 'process_died'
  | 'event_in_flight'
  | 'claim_lost'
  | 'receiver_closed'
  | 'receiver_overloaded'
  | 'lookup_unavailable'
  | 'store_unavailable'
  | 'queue_unavailable'
  | 'url_invalid'
  | 'url_not_https'
  | 'url_has_credentials'
  | 'host_not_found'
  | 'address_not_public'
  | 'sender_closed'

const BRAND: unique symbol = Symbol.for('openemail-webhooks.error')

/** The base of every error we raise. `code` is stable; `message` names the fix. */
export class WebhookError<Code extends ErrorCode = ErrorCode> extends Error {
  override name = 'WebhookError'
  declare readonly code: Code
  /** The likely cause, where one can be told. It is also the end of `message`. */
  declare readonly hint: string | undefined

  constructor(code: Code, message: string, details: { cause?: unknown; hint?: string } = {}) {
    super(details.hint ? `${message} ${details.hint}` : message, details)
    Object.assign(this, { code, hint: details.hint })
  }

  /** An app can load both the ES module and the CommonJS build, so `instanceof` goes by brand. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass being asked about
    const { prototype } = this
    if (!Object.hasOwn(prototype, BRAND))
      return Object.prototype.isPrototypeOf.call(prototype, value as object)
    const brand = (value as Branded | undefined)?.[BRAND]
    return !!brand?.startsWith((prototype as unknown as Branded)[BRAND])
  }
}

/** The delivery is forged, stale, or not an event. Answer 400. */
export class WebhookSignatureError extends WebhookError<SignatureErrorCode> {
  override name = 'WebhookSignatureError'
}

/** The receiver is set up wrongly. Answer 500, so that the sender tries again. */
export class WebhookConfigError extends WebhookError<ConfigErrorCode> {
  override name = 'WebhookConfigError'
}

/** Throw it from a queued handler to skip the remaining attempts. The event is kept, as dead. */
export class NonRetryableError extends WebhookError<'not_retryable'> {
  override name = 'NonRetryableError'

  constructor(message: string, options?: { cause?: unknown }) {
    super('not_retryable', message, options)
  }
}

type Branded = Record<typeof BRAND, string>

// A subclass's brand starts with its parent's.
for (const [type, brand] of [
  [WebhookError, '/'],
  [WebhookSignatureError, '/signature'],
  [WebhookConfigError, '/config'],
  [NonRetryableError, '/final'],
] as const) {
  Object.defineProperty(type.prototype, BRAND, { value: brand })
}

/** Throws `option_invalid` unless the condition holds. */
export function requireOption(condition: unknown, message: string): asserts condition {
  if (!condition) throw new WebhookConfigError('option_invalid', message)
}

/** A numeric option, or its default. Refuses NaN, text, and anything out of range. */
export function numberOption(
  name: string,
  value: number | undefined,
  fallback: number,
  min = 1,
  max = 2e6,
): number {
  if (value === undefined) return fallback
  requireOption(
    typeof value === 'number' && value >= min && value <= max,
    `Set ${name} to a number from ${min} to ${max}.`,
  )
  return value
}

/** The text of anything that can be thrown. A failed connection may have a code and no message. */
export function messageOf(error: unknown): string {
  try {
    const { message, code } = Object(error)
    return String(message || code || error)
  } catch {
    return typeof error
  }
}

/** Throws `option_invalid` unless the options are a plain object with only the known fields. */
export function requireKnown(owner: string, options: unknown, known: readonly string[]): void {
  requireOption(
    Object.prototype.toString.call(options) === '[object Object]',
    `Give ${owner} an object. It may have: ${known.join(', ')}.`,
  )
  for (const option of Object.keys(options as object)) {
    requireOption(
      known.includes(option),
      `There is no option \`${option}\` in ${owner}. Choose from: ${known.join(', ')}.`,
    )
  }
}
