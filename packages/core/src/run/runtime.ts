import type { WorkerPolicy } from '../queue/worker-policy.ts'
import type { Due, Leases } from '../store/records.ts'
import type { OutageWatch } from './outage-watch.ts'

/** What all the runs of one receiver or sender share. */
export interface Runtime {
  leases: Leases
  leaseMs: number
  /** How long a handled key is remembered. */
  keepMs: number
  handlerTimeoutMs: number
  /** Whether a finished event keeps its body and its errors. */
  keepsHistory: boolean
  hasQueue: boolean
  policy: WorkerPolicy
  outages: OutageWatch
  /** Aborted once the receiver or sender has closed. Writes that fail are then given up. */
  closed: AbortSignal
  /** Asks for a ticket, and does not wait for it. */
  issue(event: Due, delayMs: number): void
  /** Told of a failure of the store or the queue that no caller is waiting for. */
  onError(error: unknown): void
}
