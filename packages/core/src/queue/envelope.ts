import { formatTooNew } from '../store/format.ts'
import type { Identity } from '../store/records.ts'
import type { Ticket } from './queue.ts'

/** How format version 1 kept a whole event in pg-boss and BullMQ. Its body is base64. */
export interface Envelope extends Omit<Identity, 'tenant'> {
  v: 1
  tenant?: string
  body: string
}

/** Tells a ticket from an envelope, and refuses what a later release wrote. */
export function isTicket(data: Ticket | Envelope): data is Ticket {
  if (data.v !== 1 && data.v !== 2) throw formatTooNew('A job in the queue', Object(data).v, 2)
  return data.v === 2
}

export const fromEnvelope = (envelope: Envelope): Identity & { body: Uint8Array } => ({
  key: envelope.key,
  id: envelope.id,
  type: envelope.type,
  tenant: envelope.tenant,
  body: Buffer.from(envelope.body, 'base64'),
})
