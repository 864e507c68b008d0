import { WebhookSignatureError } from '../errors.ts'
import type { HeaderGetter, Payload, Scheme } from './scheme.ts'

export interface Identity {
  id: string
  /** Empty if the sender gave none. */
  type: string
}

const decoder = new TextDecoder()
const STRING_OR_NUMBER = /("[^"\\]*(?:\\.[^"\\]*)*")|-?\d[\d.eE+-]*/g

function jsonOf(scheme: Scheme<unknown>, body: Uint8Array): string {
  const text = decoder.decode(body)
  return scheme.unwrap?.(text) ?? text
}

export function parsePayload(scheme: Scheme<unknown>, body: Uint8Array): Payload {
  let payload: unknown
  try {
    payload = JSON.parse(jsonOf(scheme, body))
  } catch {
    // The parser's own error quotes the payload, so it is dropped.
    throw new WebhookSignatureError(
      'payload_not_json',
      'The signed body is not JSON. Send a JSON object.',
    )
  }
  if (!payload || typeof payload !== 'object' || Array.isArray(payload)) {
    throw new WebhookSignatureError(
      'payload_not_object',
      'The signed body is not an object. Send a JSON object.',
    )
  }
  return payload
}

export function identify(
  scheme: Scheme<unknown>,
  payload: Payload,
  body: Uint8Array,
  header: HeaderGetter,
): Identity {
  let { id, type } = scheme.identify(payload, header)
  if (Number.isSafeInteger(id)) {
    id = String(id)
  } else if (typeof id === 'number') {
    // JSON.parse rounded it. Read it again with every number quoted, to get the digits as sent.
    const quoted = jsonOf(scheme, body).replace(
      STRING_OR_NUMBER,
      (token, text) => text ?? `"${token}"`,
    )
    id = scheme.identify(JSON.parse(quoted), header).id
  }
  if (!id || typeof id !== 'string') {
    throw new WebhookSignatureError(
      'event_id_missing',
      'The event has no id. Send one, or check the scheme.',
    )
  }
  return { id, type: typeof type === 'string' ? type : '' }
}
