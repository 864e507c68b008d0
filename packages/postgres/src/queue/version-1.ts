import {
  type Envelope,
  type FormerJob,
  fromEnvelope,
  type QueueHost,
} from '@openemail-webhooks/core/backend'
import type { ConnectionOptions, JobWithMetadata } from 'pg-boss'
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
  /**
   * A search reads every job. So it is left out when a large backlog starts with a ticket and none
   * has failed: whatever an older process has added since then is waiting, and `take` will meet it.
   */
  async function isWorthSearching(options: ConnectionOptions): Promise<boolean> {
    const [oldest] = await boss.findJobs<{ v: number }>(name, { ...options, limit: 1 })
    if (!oldest || oldest.data?.v === 1) return !!oldest
    const queue = await boss.getQueue(name)
    return !!queue && (queue.queuedCount < LARGE_BACKLOG || queue.failedCount > 0)
  }

  async function moveBatch(): Promise<boolean> {
    const jobs = await ask((options) =>
      boss.findJobs<JobData>(name, { ...options, data: { v: 1 }, limit: BATCH_SIZE }),
    )
    if (jobs.length === 0) return false
    await Promise.all(jobs.map((job) => host.adopt(toFormerJob(job, job.data))))
    const ids = jobs.map(({ id }) => id)
    await ask((options) => boss.deleteJob(name, ids, options))
    return jobs.length === BATCH_SIZE
  }

  let hasMore = await ask((options) =>
    isWorthSearching(options).catch((error) =>
      isQueueMissing(error) ? false : Promise.reject(error),
    ),
  )
  while (hasMore) hasMore = await moveBatch()
}
