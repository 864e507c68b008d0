export {
  type ErrorCode,
  NonRetryableError,
  WebhookConfigError,
  WebhookError,
  WebhookSignatureError,
} from './errors.ts'
export type { JobFilter, JobPage, JobState, JobSummary, Queue, QueueAdmin } from './queue/queue.ts'
export type { WorkerOptions } from './queue/retry-policy.ts'
export type { BackfillOptions, BackfillResult } from './receiver/backfill.ts'
export type { Context, Handler, Handlers } from './receiver/handlers.ts'
export type { ReceiverOptions } from './receiver/options.ts'
export type { Outcome, OutcomeKind } from './receiver/outcome.ts'
export { createReceiver, type Receiver } from './receiver/receiver.ts'
export {
  type OpenEmailEvent,
  type OpenEmailEventType,
  WEBHOOK_SIGNATURE_HEADERS,
} from './schemes/openemail.ts'
export { type SignOptions, signWebhook } from './sign-webhook.ts'
export type { Secrets } from './signature/keys.ts'
export type { Scheme } from './signature/scheme.ts'
export { memoryStore } from './store/memory-store.ts'
export type { Store } from './store/store.ts'
export { type VerifyOptions, verifyWebhookSignature } from './verify-webhook.ts'
