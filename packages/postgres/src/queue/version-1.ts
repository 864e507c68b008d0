import {
  type Envelope,
  type FormerJob,
  fromEnvelope,
  type QueueHost,
} from '@openemail-webhooks/core/backend'
import type { FindJobsOptions, JobWithMetadata } from 'pg-boss'
import { type BossQueue, isQueueMissing } from './boss.ts'

/** A job's `data` in format version 1. */
export interface JobData extends Envelope {
  attempts?: number
  lastError?: string
}

// Bodies can be megabytes each.
const BATCH_SIZE = 20
const LARGE_BACKLOG = 1000

export const toFormerJob = (job: JobWithMetadata<unknown>, data: JobData): FormerJob => ({
  ...fromEnvelope(data),
  receivedAt: Number(job.createdOn),
  attempts: data.attempts ?? 0,
  lastError: data.lastError,
  isDead: !['created', 'retry', 'active'].includes(job.state),
  delayMs: Math.max(Number(job.startAfter) - Date.now(), 0),
})

export async function moveFormerJobs(
  { boss, name, ask }: BossQueue,
  host: QueueHost,
): Promise<void> {
  const find = (filter: FindJobsOptions): Promise<JobWithMetadata<JobData>[]> =>
    ask((options) =>
      boss
        .findJobs<JobData>(name, { ...options, ...filter, limit: BATCH_SIZE })
        .catch((error) => (isQueueMissing(error) ? [] : Promise.reject(error))),
    )

  /** Moves jobs, oldest first, until a batch holds anything else. Resolves to how many. */
  async function moveOldest(filter: FindJobsOptions): Promise<number> {
    for (let moved = 0; ; moved += BATCH_SIZE) {
      const jobs = (await find(filter)).filter(({ data }) => data?.v === 1)
      if (jobs.length === 0) return moved
      await Promise.all(jobs.map((job) => host.adopt(toFormerJob(job, job.data))))
      const ids = jobs.map(({ id }) => id)
      await ask((options) => boss.deleteJob(name, ids, options))
      if (jobs.length < BATCH_SIZE) return moved + jobs.length
    }
  }

  /**
   * A search by content reads every job. A large backlog with no failed job is spared that: what an
   * older process has added to it is waiting, so `take` will meet it.
   */
  async function isWorthSearching(): Promise<boolean> {
    const queue = await ask(() => boss.getQueue(name))
    return !!queue && (queue.queuedCount < LARGE_BACKLOG || queue.failedCount > 0)
  }

  if ((await moveOldest({})) > 0 || (await isWorthSearching())) await moveOldest({ data: { v: 1 } })
}
