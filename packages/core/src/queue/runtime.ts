import type { Attempt } from '../run/recover.ts'
import type { Ending, RunTools } from '../run/run.ts'
import type { Runtime } from '../run/runtime.ts'
import type { Claim, Records } from '../store/records.ts'
import type { Incoming } from '../store/text.ts'
import type { Tickets } from './queue.ts'

/** What a worker needs, besides what every run does. */
export interface QueueRuntime extends Runtime {
  records: Records
  /** Without them, due events are found in the store itself. */
  tickets: Tickets | undefined
  /** The most events on one ticket. */
  ticketSize: number
  /** Resolves once the tickets asked for so far are sent, or lost. */
  flushed(): Promise<void>
  /** Moves any events that an older release left in the queue. It never rejects. */
  migrate(): Promise<void>
  /** Starts to prune the history. */
  prune(): void
  /** Does what a queued event is for: runs its handler, or posts it. */
  perform(event: Incoming, tools: RunTools, claim: Claim): Promise<Ending>
  /** Told once what came of each attempt. It must not throw. */
  onAttempt(attempt: Attempt): void
}
