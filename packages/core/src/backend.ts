// For authors of stores and queues, and of tools that run on them. Node only.

export { messageOf, numberOption, requireKnown, requireOption } from './errors.ts'
export { groupCommit } from './group-commit.ts'
export { historyOf } from './history/history.ts'
export { queueViewOf } from './history/queue-view.ts'
export type { Source } from './history/source.ts'
export { type Views, withViews } from './history/views.ts'
export { printable } from './printable.ts'
export { KEEP_MS, keepsEvents, leaseMsFrom, STORES } from './processor/options.ts'
export { createProcessor, type Processor } from './processor/processor.ts'
export { queueHost, type StoredEvents } from './processor/stored-events.ts'
export { type Envelope, fromEnvelope } from './queue/envelope.ts'
export type { QueueHost, QueueLink, Ticket, Tickets } from './queue/queue.ts'
export { readJobs } from './queue/read-jobs.ts'
export { growingDelayMs, workerPolicy } from './queue/worker-policy.ts'
export { causeOf } from './run/cause.ts'
export { explain } from './run/error-chain.ts'
export type { Failure } from './run/failure.ts'
export type { Attempt } from './run/recover.ts'
export type { Ending, RunTools } from './run/run.ts'
export { firstClaim } from './store/first-claim.ts'
export { formatTooNew } from './store/format.ts'
export { keyOf } from './store/key.ts'
export { lift } from './store/lift.ts'
export {
  type CauseGroup,
  type Change,
  type Claim,
  type Due,
  FINISHED_STATES,
  type FormerJob,
  type Lease,
  type Leases,
  type NewEvent,
  OWED_STATES,
  type Query,
  type Records,
  type Row,
  type Settlement,
} from './store/records.ts'
export type { ClaimState } from './store/store.ts'
export { escapeText, fromStored, type Incoming, toStored, unescapeText } from './store/text.ts'
export { BACKEND_TIMEOUT_MS, noDeadline, unavailable, within } from './within.ts'
