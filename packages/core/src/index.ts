export {
  type ErrorCode,
  NonRetryableError,
  WebhookConfigError,
  WebhookError,
  WebhookSignatureError,
} from './errors.ts'
export type { ChangeOptions } from './history/change.ts'
export type { EventFilter } from './history/filter.ts'
export type { EventDetails, EventPage, History, ReplayOptions } from './history/history.ts'
export type {
  Cause,
  JobFilter,
  JobPage,
  JobState,
  JobSummary,
  QueueAdmin,
} from './history/queue-view.ts'
export type { HistoryOptions } from './history/retention.ts'
export type { EventSummary } from './history/summary.ts'
export type { DrainResult } from './queue/drain.ts'
export type { Queue } from './queue/queue.ts'
export type { WorkerOptions } from './queue/worker-policy.ts'
export type { BackfillOptions, BackfillResult } from './receiver/backfill.ts'
export type { Context, Handler, Handlers } from './receiver/handlers.ts'
export type { ReceiverOptions } from './receiver/options.ts'
export type { Outcome, OutcomeKind } from './receiver/outcome.ts'
export { createReceiver, type Receiver } from './receiver/receiver.ts'
export type { ErrorRecord } from './run/error-chain.ts'
export type { RunRecord } from './run/run-log.ts'
export {
  type OpenEmailEvent,
  type OpenEmailEventType,
  WEBHOOK_SIGNATURE_HEADERS,
} from './schemes/openemail.ts'
export { type SignOptions, signWebhook } from './sign-webhook.ts'
export type { Secrets } from './signature/keys.ts'
export type { Scheme } from './signature/scheme.ts'
export { memoryStore } from './store/memory-store.ts'
export type { EventState, EventStore } from './store/records.ts'
export type { Store } from './store/store.ts'
export { type VerifyOptions, verifyWebhookSignature } from './verify-webhook.ts'
