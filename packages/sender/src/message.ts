import { requireOption } from '@openemail-webhooks/core/backend'
import type { Payload } from '@openemail-webhooks/core/schemes'

/** Sent as JSON, as it is. Receivers recognise a repeat by `id`. */
export type OutgoingEvent = Payload & { id: string; type: string }

/** An event as the bytes that every attempt sends. */
export interface Message {
  id: string
  type: string
  body: Uint8Array
}

function toJson(event: OutgoingEvent): string | undefined {
  try {
    return JSON.stringify(event)
  } catch {
    // The serialiser's own error quotes the event's keys, so it is dropped.
    return undefined
  }
}

export function toMessage(event: OutgoingEvent): Message {
  const { id, type } = Object(event)
  requireOption(
    id && typeof id === 'string' && type && typeof type === 'string',
    'Pass `event` as an object with a string `id`, unique to the event, and a string `type`.',
  )
  const json = toJson(event)
  requireOption(json, 'The event cannot be written as JSON. Remove its BigInts and cycles.')
  return { id, type, body: Buffer.from(json) }
}
