// For authors of stores and queues, and of tools that run on them. Node only.

export { messageOf, numberOption, requireOption } from './errors.ts'
export { groupCommit } from './group-commit.ts'
export { printable } from './printable.ts'
export {
  type Envelope,
  escapeText,
  formatTooNew,
  fromEnvelope,
  toEnvelope,
  unescapeText,
} from './queue/envelope.ts'
export { type JobSource, poll } from './queue/poll.ts'
export type { ConsumeOptions, Job, NamedQueue, RunJob, TakenJob, Verdict } from './queue/queue.ts'
export { growingDelayMs, workerPolicy } from './queue/retry-policy.ts'
export { keyOf } from './store/once.ts'
export type { ClaimState } from './store/store.ts'
export { unavailable, within } from './within.ts'
