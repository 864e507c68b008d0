import type { EventState, Row } from '../store/records.ts'
import { unescapeText } from '../store/text.ts'

export interface EventSummary<State extends EventState = EventState> {
  /** 64 hex digits, which tell this event from every other in the store. */
  key: string
  id: string
  type: string
  tenant: string | undefined
  state: State
  /** When it first came. */
  receivedAt: Date
  /** How many times it has come. */
  deliveries: number
  /** The attempts spent since it was last queued, retried or replayed. */
  attempts: number
  /** When a waiting event is due. */
  runAt: Date | undefined
  /** Why it is failing. It is cleared once the event is handled. */
  lastError: string | undefined
}

export const dateOf = (position: number): Date => new Date(Math.floor(position / 1000))

export const summaryOf = <State extends EventState>(row: Row): EventSummary<State> => ({
  key: row.key,
  id: unescapeText(row.id),
  type: unescapeText(row.type),
  tenant: row.tenant && unescapeText(row.tenant),
  state: row.state as State,
  receivedAt: dateOf(row.position),
  deliveries: row.deliveries,
  attempts: row.attempts,
  runAt: row.dueAt === undefined ? undefined : new Date(row.dueAt || Date.now()),
  lastError: row.lastError && unescapeText(row.lastError),
})
