import { isSuspect } from '../run/verdict.ts'
import type { Due, Records } from '../store/records.ts'
import { BACKEND_TIMEOUT_MS, within } from '../within.ts'
import type { Tickets } from './queue.ts'

/** What a worker can start now. */
export interface Room {
  events: number
  bytes: number
  /** Nothing is running, so the next event may start whatever its size. */
  isIdle: boolean
  takesSuspect: boolean
}

/** The events whose tickets a worker has taken, and which it has not yet claimed. */
export interface TicketBuffer {
  /** Takes more tickets. Resolves to whether any came. */
  refill(wanted: number): Promise<boolean>
  /** Removes the next events that fit. */
  takeNext(room: Room): Due[]
  /** Whether it holds nothing but suspects, which wait for their own turn. */
  isEmpty(): boolean
  /** Removes all that it holds. */
  clear(): Due[]
  /** When the oldest of the tickets that it last took was issued. Earlier ones are all gone. */
  reached(): number
}

// A worker that takes many large tickets at once would keep work from the others.
const MAX_TICKETS_AT_ONCE = 20

export function ticketBuffer(
  records: Records,
  tickets: Tickets | undefined,
  ticketSize: number,
): TicketBuffer {
  const usual = new Map<string, Due>()
  const suspects = new Map<string, Due>()
  let reached = 0
  let lastTicketSize = ticketSize

  async function fromQueue(queue: Tickets, wanted: number): Promise<Due[]> {
    const count = Math.min(Math.ceil(wanted / lastTicketSize), MAX_TICKETS_AT_ONCE)
    const taken = await within(BACKEND_TIMEOUT_MS, 'queue', queue.take(count))
    if (taken.length === 0) return []
    const events = taken.flatMap((ticket) => ticket.events)
    reached = Math.min(...taken.map(({ issuedAt }) => issuedAt))
    lastTicketSize = Math.max(events.length / taken.length, 1)
    return events
  }

  /** The suspects in the buffer are still due in the store, and must not hide the events behind them. */
  async function fromStore(wanted: number): Promise<Due[]> {
    const due = await records.due(wanted + suspects.size)
    const events = due.filter(({ key }) => !suspects.has(key))
    if (events[0]) reached = Date.now() - events[0].waitedMs
    return events
  }

  return {
    async refill(wanted) {
      const events = await (tickets ? fromQueue(tickets, wanted) : fromStore(wanted))
      for (const event of events) (isSuspect(event) ? suspects : usual).set(event.key, event)
      return events.length > 0
    },

    takeNext(room) {
      const next: Due[] = []
      let bytes = 0
      const [suspect] = room.takesSuspect ? suspects.values() : []
      for (const event of suspect ? [suspect, ...usual.values()] : usual.values()) {
        bytes += event.bytes
        const fits = bytes <= room.bytes || (room.isIdle && next.length === 0)
        if (!fits || next.length >= room.events) break
        next.push(event)
        usual.delete(event.key)
        suspects.delete(event.key)
      }
      return next
    },

    isEmpty: () => usual.size === 0,
    clear() {
      const held = [...suspects.values(), ...usual.values()]
      suspects.clear()
      usual.clear()
      return held
    },
    reached: () => reached,
  }
}
