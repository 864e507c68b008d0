import type {
  ErrorCode,
  EventStore,
  HistoryOptions,
  Queue,
  WorkerOptions,
} from '@openemail-webhooks/core'
import type { Endpoint } from '../post-signed.ts'
import type { Delivered, Failed, FailureCode } from '../result.ts'

/** Besides the endpoint's failures there are your own: a lookup that fails, or a bad secret. */
export type AttemptResult = Delivered | Failed<FailureCode | ErrorCode | 'endpoint_missing'>

export type Attempt = AttemptResult & {
  endpointId: string
  eventId: string
  type: string
  /** Counted from 1. */
  attempt: number
  /** A `dead` delivery stays in the queue until you retry or discard it. */
  next: 'done' | 'retry' | 'dead'
  retryInMs: number | undefined
}

export type DisableNotice = { endpointId: string } & (
  | { reason: 'gone' }
  | { reason: 'failing'; failingSince: Date }
)

export interface SenderWorkerOptions extends WorkerOptions {
  /** The most deliveries in hand at once in this process. Default: 500. */
  concurrency?: number
  /** The most attempts at one endpoint at once in this process. Default: 10. */
  endpointConcurrency?: number
  /** Default: 18, whose gaps come to three days at most. */
  maxAttempts?: number
}

export interface OutboxOptions {
  /** Wakes the workers, and times the retries: `sqliteQueue`, `pgBossQueue` or `bullmqQueue`. */
  queue: Queue
  /** Keeps the deliveries and their log. With `sqliteQueue`, the default is the queue's own file. */
  store?: EventStore<unknown> | undefined
  /** How much is kept of finished deliveries. Default: 7 days. `false` keeps no bodies or replies. */
  history?: HistoryOptions | false | undefined
  /** Tells this sender's deliveries from others in the database. The CLI calls it `sender:<name>`. */
  name: string
  /** Called at each attempt. Give nothing for an endpoint that is deleted or switched off. */
  endpoint: (
    endpointId: string,
  ) => Endpoint | null | undefined | Promise<Endpoint | null | undefined>
  /** Told of every attempt. It replaces the default log, and cannot change a result. */
  onAttempt?: ((attempt: Attempt) => unknown) | undefined
  /** Told when an endpoint should be switched off, perhaps more than once. Default: a log line. */
  onDisable?: ((notice: DisableNotice) => unknown) | undefined
  /** How long an endpoint fails, with no success, before `onDisable`. Default: three days. */
  disableAfterSeconds?: number | undefined
  /** How long a crashed process keeps its deliveries. Default: 30. */
  claimSeconds?: number | undefined
  /** `false` only queues: run `sender.work()` elsewhere. */
  worker?: SenderWorkerOptions | false | undefined
}
