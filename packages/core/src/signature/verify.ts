import { type SignatureErrorCode, WebhookSignatureError } from '../errors.ts'
import { andThen } from '../platform.ts'
import { otherSenderHint, secretHint, truncation } from './hints.ts'
import type { ActiveKey } from './keys.ts'
import type { HeaderGetter, Scheme } from './scheme.ts'

/** What the headers say was signed. Nothing in it is trusted until a key matches. */
export interface Claimed {
  prefix: string
  signatures: string[]
}

export const DEFAULT_TOLERANCE_SECONDS = 300
const MAX_HEADER_LENGTH = 16_384

const refusal = (code: SignatureErrorCode, message: string, hint?: string): WebhookSignatureError =>
  new WebhookSignatureError(code, message, { hint })

export function signatureHeaderOf(
  scheme: Scheme<unknown>,
  header: HeaderGetter,
): string | undefined {
  for (const name of scheme.signatureHeaders) {
    const value = header(name)
    if (value !== undefined) return value
  }
  return undefined
}

function checkTimestamp(timestamp: string | undefined, toleranceSeconds: number): void {
  if (!timestamp || !/^\d{1,16}$/.test(timestamp)) {
    throw refusal('timestamp_malformed', 'Send the timestamp as whole Unix seconds.')
  }
  const now = Math.floor(Date.now() / 1000)
  const age = now - Number(timestamp)
  if (!toleranceSeconds || Math.abs(age) <= toleranceSeconds) return
  const message = `The timestamp is ${Math.abs(age)} s ${age > 0 ? 'old' : 'ahead'}; the limit is ${toleranceSeconds} s.`
  if (Math.abs(Number(timestamp) / 1000 - now) < 86_400) {
    throw refusal('timestamp_in_milliseconds', message, 'It is in milliseconds: sign with seconds.')
  }
  throw refusal(
    age > 0 ? 'timestamp_too_old' : 'timestamp_in_future',
    message,
    "Unless this is a replay, check this machine's clock.",
  )
}

/** Refuses all that can be refused without reading the body. */
export function checkHeaders(
  scheme: Scheme<unknown>,
  header: HeaderGetter,
  toleranceSeconds: number,
): Claimed {
  const value = signatureHeaderOf(scheme, header)
  const name = scheme.signatureHeaders[0]
  if (!value) {
    throw refusal(
      'signature_missing',
      `The request has no ${name} header.`,
      otherSenderHint(header),
    )
  }
  const read = value.length > MAX_HEADER_LENGTH ? undefined : scheme.read(value, header)
  if (!read?.signatures.length) {
    throw refusal(
      'signature_malformed',
      `The ${name} header holds no signature: check the scheme.`,
      scheme.hint?.(value),
    )
  }
  if (scheme.timestamped) checkTimestamp(read.timestamp, toleranceSeconds)
  return { prefix: scheme.prefix(read), signatures: read.signatures }
}

/** Says why no key matched. With no keys, the tenant was unknown; the code does not show that. */
function mismatch(
  keys: ActiveKey[],
  body: Uint8Array,
  header: HeaderGetter,
): WebhookSignatureError {
  const cut = truncation(body, Number(header('content-length')))
  if (cut)
    return refusal(
      'body_truncated',
      cut,
      'Raise the body limit of the proxy or middleware in front.',
    )
  return refusal(
    'signature_mismatch',
    'The signature does not match: check the secret, and that nothing alters the body.',
    keys.length
      ? keys.map(({ secret }) => secretHint(secret)).find(Boolean)
      : 'The tenant is unknown.',
  )
}

/** Gives the index of the secret that signed the body, or fails. */
export function matchSecret(
  { prefix, signatures }: Claimed,
  body: Uint8Array,
  keys: ActiveKey[],
  header: HeaderGetter,
): number | Promise<number> {
  const tryFrom = (position: number): number | Promise<number> => {
    const active = keys[position]
    if (!active) throw mismatch(keys, body, header)
    return andThen(active.key.verify(prefix, body, signatures), (matches) =>
      matches ? active.index : tryFrom(position + 1),
    )
  }
  return tryFrom(0)
}
