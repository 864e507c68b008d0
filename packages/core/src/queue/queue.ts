import type { Due, EventStore, FormerJob, Records } from '../store/records.ts'

/**
 * Says that some events may run. It is only a hint: the store holds the events, so a ticket that is
 * doubled finds nothing to claim, and one that is lost is issued again. It is plain JSON.
 */
export interface Ticket {
  v: 2
  /** In milliseconds since the epoch. */
  issuedAt: number
  events: Due[]
}

/** Carries one name's tickets between processes. Each call ends in bounded time. */
export interface Tickets {
  send(tickets: { ticket: Ticket; delayMs: number }[]): Promise<void>
  /** Removes up to `count` tickets that are due, oldest first, and does not wait for more. */
  take(count: number): Promise<Ticket[]>
  /** Whether no ticket is due. Those that a pause holds back count as due. */
  isEmpty(): Promise<boolean>
  /** How long an idle worker waits before it calls `take` again. */
  readonly pollMs: number
}

/** A queue's part in the work of one name. */
export interface QueueLink {
  /** Without them, workers look for due events in the store itself. */
  tickets: Tickets | undefined
  /**
   * Moves the events that format version 1 kept in the queue to the store. It is called again every
   * minute, since an older process may still be adding some.
   */
  migrate?(): Promise<void>
  /** Lets go of what the queue opened for this name. What the user passed in stays open. */
  close(): Promise<void>
}

export interface QueueHost {
  records: Records
  /** Once this resolves the store has the job, and the queue may delete it. It is safe to repeat. */
  adopt(job: FormerJob): Promise<void>
}

/** Wakes workers, spreads the work among them, and times the retries. */
export interface Queue {
  /** Connects to nothing yet. */
  link(name: string, host: QueueHost): QueueLink
  /** It ends with the process, so its store need not last any longer. */
  readonly isVolatile?: boolean
  /** The user has agreed to a store that can lose acknowledged events. */
  readonly acceptDataLoss?: boolean
  /** A store in the queue's own database, for a sender that is given none. */
  readonly store?: EventStore<unknown>
}
