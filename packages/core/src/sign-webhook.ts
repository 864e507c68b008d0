import { requireOption } from './errors.ts'
import { openEmail } from './schemes/openemail.ts'
import { bytesOf, type RawBody } from './signature/bytes.ts'
import { activeKeys, type Secrets } from './signature/keys.ts'
import { parsePayload } from './signature/parse.ts'
import type { Scheme, Stamp } from './signature/scheme.ts'

export interface SignOptions {
  /** The body exactly as it will be sent. */
  payload: RawBody
  /** Of a list, each secret signs where the scheme allows several, and otherwise the first. */
  secret: Secrets
  /** Unix seconds. Default: now. */
  timestamp?: number | undefined
  /** Default: `openEmail`. */
  scheme?: Scheme<unknown> | undefined
  /** For senders that put the id in a header. Default: the payload's `id`, or a new one. */
  id?: string | undefined
  /** For senders that put the type in a header. Default: the payload's `type`. */
  type?: string | undefined
}

/** Printable ASCII with no blank at either end: what a header carries unchanged. */
const fitsHeader = (value: unknown): value is string =>
  typeof value === 'string' && value.length <= 1024 && /^[!-~]([ -~]*[!-~])?$/.test(value)

function labelsIn(scheme: Scheme<unknown>, body: Uint8Array): Record<string, unknown> {
  try {
    const payload = parsePayload(scheme, body)
    const { id, type } = scheme.identify(payload, () => undefined)
    return { id: id ?? payload.id, type: type ?? payload.type }
  } catch {
    // Any bytes can be signed, so that a test can send a body that is not an event.
    return {}
  }
}

/** An id or type that no header could carry is percent-encoded, so distinct ones stay distinct. */
function label(value: unknown): string | undefined {
  if (fitsHeader(value)) return value
  if (value === '' || (typeof value !== 'string' && typeof value !== 'number')) return undefined
  return encodeURIComponent(JSON.stringify(value))
}

/**
 * Resolves to the headers that the sender would put on this body.
 *
 * @example
 * await fetch(url, { method: 'POST', body, headers: await signWebhook({ payload: body, secret }) })
 */
export async function signWebhook(options: SignOptions): Promise<Record<string, string>> {
  const { scheme = openEmail, timestamp = Math.floor(Date.now() / 1000) } = options
  requireOption(
    Number.isSafeInteger(timestamp) && timestamp >= 0,
    'Pass `timestamp` as whole Unix seconds, such as Math.floor(Date.now() / 1000).',
  )
  const body = bytesOf(options.payload)
  const labels =
    options.id !== undefined && options.type !== undefined ? {} : labelsIn(scheme, body)
  const stamp: Stamp = {
    timestamp: String(timestamp),
    id: label(options.id ?? labels.id) ?? crypto.randomUUID(),
    type: label(options.type ?? labels.type),
  }
  const keys = activeKeys(scheme, options.secret).slice(0, scheme.severalSignatures ? undefined : 1)
  const signatures = await Promise.all(keys.map(({ key }) => key.sign(scheme.prefix(stamp), body)))
  return scheme.write(signatures, stamp)
}
