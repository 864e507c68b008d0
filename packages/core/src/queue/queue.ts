/** One verified event, owed a run. */
export interface Job {
  /** 64 hex digits. A queue holds at most one job for a key. */
  key: string
  /** Like `type` and `tenant`, any string: NUL and lone surrogates included. */
  id: string
  type: string
  tenant: string | undefined
  body: Uint8Array
}

/** A job as a worker takes it. */
export interface TakenJob extends Job {
  /** Attempts spent so far: one for each `retry` or `dead` verdict since it was added or revived. */
  attempts: number
  /** It was taken before, and its lease lapsed with no verdict: that process died. */
  interrupted: boolean
}

export type Verdict =
  /** Delete the job and its body. */
  | { next: 'done' }
  /** Offer it again later, spending no attempt and keeping its last error. */
  | { next: 'wait'; delayMs: number }
  /** Spend an attempt, and offer it again later. */
  | { next: 'retry'; delayMs: number; error: string }
  /** Spend an attempt, and keep it until someone retries or discards it. */
  | { next: 'dead'; error: string }

/**
 * Runs one job, and never rejects. It calls `onWorkDone` if only record-keeping is left, so that
 * the next job need not wait for the disk.
 */
export type RunJob = (job: TakenJob, onWorkDone?: () => void) => Promise<Verdict>

export interface ConsumeOptions {
  /** The most jobs in hand at once, besides as many again whose work is done. */
  concurrency: number
  /** A job in hand is renewed. If its process dies, it is offered again after about this long. */
  leaseMs: number
  /** Stops the taking of jobs. Those in hand still get their verdicts recorded. */
  signal: AbortSignal
  /** Also stop once nothing is due and nothing is in hand. */
  untilIdle: boolean
  /** Told when the backend fails. The consumer keeps trying. */
  onError(error: unknown): void
}

/** `waiting` covers jobs that are due and jobs that wait for a retry. */
export type JobState = 'waiting' | 'running' | 'dead'

export interface JobSummary {
  key: string
  id: string
  type: string
  tenant: string | undefined
  state: JobState
  attempts: number
  receivedAt: Date
  /** When a waiting job is due. */
  runAt: Date | undefined
  lastError: string | undefined
}

/** Every field given must match exactly. */
export interface JobFilter {
  id?: string | undefined
  state?: JobState | undefined
  type?: string | undefined
  tenant?: string | undefined
}

export interface JobPage {
  jobs: JobSummary[]
  /** Pass it as `cursor` for the next page. Undefined on the last. */
  nextCursor: string | undefined
}

/** Looks into a queue and repairs it. */
export interface QueueAdmin {
  stats(): Promise<Record<JobState, number>>
  /** `limit` defaults to 50. */
  list(
    query?: JobFilter & { limit?: number | undefined; cursor?: string | undefined },
  ): Promise<JobPage>
  /** One event with its bytes. Give `tenant` where tenants share an id. */
  show(
    id: string,
    scope?: { tenant?: string | undefined },
  ): Promise<(JobSummary & { body: Uint8Array }) | undefined>
  /** Makes matching jobs due now; dead ones get their attempts back. Skips running ones. Resolves to the count. */
  retry(filter: JobFilter): Promise<number>
  /** Deletes matching jobs. Skips running ones. Resolves to the count. */
  discard(filter: JobFilter): Promise<number>
}

/** The jobs under one `name`. */
export interface NamedQueue {
  /**
   * Resolves only once the job is durable. If the key is waiting or running, nothing changes.
   * If it is dead, it is revived with its attempts back.
   */
  add(job: Job): Promise<void>
  /**
   * Runs due jobs and records their verdicts. Resolves when stopped, with nothing in hand.
   * A verdict counts only while the job is still this consumer's.
   */
  consume(run: RunJob, options: ConsumeOptions): Promise<void>
  admin: QueueAdmin
  /** Lets go of what the queue opened for this name. What the user passed in stays open. */
  close(): Promise<void>
}

/** Holds the work that is still owed. */
export interface Queue {
  /** Opens nothing yet: a named queue connects on first use. */
  open(name: string): NamedQueue
}
