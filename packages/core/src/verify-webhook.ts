import { numberOption } from './errors.ts'
import { type OpenEmailEvent, openEmail } from './schemes/openemail.ts'
import { bytesOf, type RawBody } from './signature/bytes.ts'
import { type HeadersLike, headerGetter } from './signature/headers.ts'
import { activeKeys, type Secrets } from './signature/keys.ts'
import { parsePayload } from './signature/parse.ts'
import type { Scheme } from './signature/scheme.ts'
import { checkHeaders, DEFAULT_TOLERANCE_SECONDS, matchSecret } from './signature/verify.ts'

export interface VerifyOptions<Event = OpenEmailEvent> {
  /** The body exactly as it arrived. */
  payload: RawBody
  headers: HeadersLike
  secret: Secrets
  /** The replay window, in both directions. 0 turns it off. Default: 300. */
  toleranceSeconds?: number | undefined
  /** Default: `openEmail`. */
  scheme?: Scheme<Event> | undefined
}

/**
 * Resolves to the event if the delivery is the sender's. Rejects with `WebhookSignatureError` if
 * it is not, and with `WebhookConfigError` if the call itself is wrong.
 *
 * @example
 * const event = await verifyWebhookSignature({ payload: rawBody, headers, secret })
 */
export async function verifyWebhookSignature<Event = OpenEmailEvent>(
  options: VerifyOptions<Event>,
): Promise<Event> {
  const scheme: Scheme<unknown> = options.scheme ?? openEmail
  const tolerance = numberOption(
    'toleranceSeconds',
    options.toleranceSeconds,
    DEFAULT_TOLERANCE_SECONDS,
    0,
    1e10,
  )
  const body = bytesOf(options.payload)
  const keys = activeKeys(scheme, options.secret)
  const header = headerGetter(options.headers)
  const matching = matchSecret(checkHeaders(scheme, header, tolerance), body, keys, header)
  if (typeof matching !== 'number') await matching
  return parsePayload(scheme, body) as Event
}
