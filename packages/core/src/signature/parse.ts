import { WebhookSignatureError } from '../errors.ts'
import type { HeaderGetter, Payload, Scheme } from './scheme.ts'

export interface Identity {
  /** Empty only from `labelsOf`. */
  id: string
  /** Empty if the sender gave none. */
  type: string
}

const decoder = new TextDecoder()
const STRING_OR_NUMBER = /("[^"\\]*(?:\\.[^"\\]*)*")|-?\d[\d.eE+-]*/g
const LONG_NUMBER = /\d{16}|\de\+\d/

function jsonOf(scheme: Scheme<unknown>, body: Uint8Array): string {
  const text = decoder.decode(body)
  return scheme.unwrap?.(text) ?? text
}

const notAnObject = (): WebhookSignatureError =>
  new WebhookSignatureError(
    'payload_not_object',
    'The signed body is not an object. Send a JSON object. A guard with no store also takes an array.',
  )

/** An object or an array. */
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
  if (!payload || typeof payload !== 'object') throw notAnObject()
  return payload
}

const textOf = (label: unknown): string =>
  typeof label === 'string' || Number.isSafeInteger(label) ? String(label) : ''

/** The id and the type, each empty if the event has none. */
export function labelsOf(
  scheme: Scheme<unknown>,
  payload: Payload,
  body: Uint8Array,
  header: HeaderGetter,
): Identity {
  let { id, type } = scheme.identify(payload, header)
  const mayBeRounded =
    typeof id === 'number'
      ? !Number.isSafeInteger(id)
      : scheme.computedId && LONG_NUMBER.test(textOf(id))
  if (mayBeRounded) {
    // Read it again with such numbers quoted, to get the digits as sent.
    const quoted = jsonOf(scheme, body).replace(STRING_OR_NUMBER, (token, text) =>
      text || Number.isSafeInteger(Number(token)) ? token : `"${token}"`,
    )
    id = scheme.identify(JSON.parse(quoted), header).id
  }
  return { id: textOf(id), type: textOf(type) }
}

/** The same where events are deduplicated, which takes one event with an id. */
export function identify(
  scheme: Scheme<unknown>,
  payload: Payload,
  body: Uint8Array,
  header: HeaderGetter,
): Identity {
  if (Array.isArray(payload)) throw notAnObject()
  const identity = labelsOf(scheme, payload, body, header)
  if (!identity.id) {
    throw new WebhookSignatureError(
      'event_id_missing',
      "The event has no id. Send one, or say where it is: extendScheme(scheme, { id: 'meta.id' }).",
    )
  }
  return identity
}
