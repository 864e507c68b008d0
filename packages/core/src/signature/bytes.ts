import { WebhookConfigError } from '../errors.ts'
import { utf8 } from '../platform.ts'

/** A body as it was sent. */
export type RawBody = string | ArrayBufferView | ArrayBuffer

export function bytesOf(payload: RawBody): Uint8Array {
  if (payload instanceof Uint8Array) return payload
  if (typeof payload === 'string') return utf8(payload)
  if (ArrayBuffer.isView(payload))
    return new Uint8Array(payload.buffer, payload.byteOffset, payload.byteLength)
  // Test runners and edge sandboxes have their own ArrayBuffer class, which defeats instanceof.
  if (Object.prototype.toString.call(payload) === '[object ArrayBuffer]')
    return new Uint8Array(payload)
  throw new WebhookConfigError(
    'raw_body_missing',
    'Pass `payload` as the raw body, a string or bytes. A parsed object no longer has the bytes that were signed.',
  )
}
