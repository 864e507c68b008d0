import type { Due } from '../store/records.ts'
import { BACKEND_TIMEOUT_MS, within } from '../within.ts'
import type { Ticket, Tickets } from './queue.ts'

/** Puts events on tickets. Nobody waits for it: the sweep finds an event whose ticket never came. */
export interface Issuer {
  issue(event: Due, delayMs: number): void
  /** Resolves once the tickets asked for so far are sent, or lost. */
  flushed(): Promise<void>
}

// Retries that fall due about together share a ticket.
const DELAY_STEP_MS = 100

function toTickets(byDelay: Map<number, Due[]>, size: number): Parameters<Tickets['send']>[0] {
  const issuedAt = Date.now()
  return [...byDelay].flatMap(([delayMs, events]) =>
    Array.from({ length: Math.ceil(events.length / size) }, (_, index) => {
      const ticket: Ticket = {
        v: 2,
        issuedAt,
        events: events.slice(index * size, (index + 1) * size),
      }
      return { ticket, delayMs }
    }),
  )
}

/** An engine's cost is for each job, so all the events that are waiting share one call and few tickets. */
export function issuer(
  tickets: Tickets,
  ticketSize: number,
  onSent: () => void,
  onError: (error: unknown) => void,
): Issuer {
  let pending = new Map<number, Due[]>()
  let sending = Promise.resolve()

  async function sendPending(): Promise<void> {
    const batch = toTickets(pending, ticketSize)
    pending = new Map()
    await within(BACKEND_TIMEOUT_MS, 'queue', tickets.send(batch))
    onSent()
  }

  return {
    flushed: () => sending,
    issue(event, delayMs) {
      if (pending.size === 0) sending = sending.then(sendPending).catch(onError)
      const rounded = Math.ceil(delayMs / DELAY_STEP_MS) * DELAY_STEP_MS
      const events = pending.get(rounded)
      if (events) events.push(event)
      else pending.set(rounded, [event])
    },
  }
}
