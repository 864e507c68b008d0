import {
  type Envelope,
  type FormerJob,
  fromEnvelope,
  type QueueHost,
} from '@openemail-webhooks/core/backend'
import type { Job, JobType } from 'bullmq'
import type { QueueConnection } from './connection.ts'

// BullMQ 5 keeps the waiting jobs of a paused queue apart. Later versions have no such list.
const PLACES = ['failed', 'active', 'delayed', 'wait', 'paused'] as JobType[]
const PAGE_SIZE = 1000
// Bodies can be megabytes each.
const BATCH_SIZE = 20

/** Format version 1 used the event's key as the job's id, while BullMQ numbers the tickets. */
const isKey = (id: string): boolean => id.length === 64

/** BullMQ does not say when a retry's delay began, so it is counted from the start of the attempt. */
export const dueAt = (job: Job): number => (job.processedOn ?? job.timestamp) + job.delay

export const toFormerJob = (job: Job, envelope: Envelope): FormerJob => ({
  ...fromEnvelope(envelope),
  receivedAt: job.timestamp,
  attempts: job.attemptsMade,
  lastError: job.failedReason ?? undefined,
  isDead: !!job.finishedOn,
  delayMs: job.delay > 0 ? Math.max(dueAt(job) - Date.now(), 0) : 0,
})

/**
 * Reads only ids, and only from the ends of each list, so a backlog of tickets costs nothing. A job
 * in the middle of one is not dead, so `take` will meet it.
 */
export async function moveFormerJobs({ ask }: QueueConnection, host: QueueHost): Promise<void> {
  /** A job that an older process is running cannot be removed, and stays until that run ends. */
  async function move(id: string): Promise<void> {
    const job = await ask((session) => session.reader().getJob(id))
    if (job?.data.v !== 1) return
    await host.adopt(toFormerJob(job, job.data))
    await ask((session) => session.reader().remove(id))
  }

  async function moveFromEnd(place: JobType, isOldest: boolean): Promise<void> {
    let seen = new Set<string>()
    for (;;) {
      const page = await ask((session) =>
        session.reader().getRanges([place], 0, PAGE_SIZE - 1, isOldest),
      )
      const ids = page.filter((id) => isKey(id) && !seen.has(id))
      if (ids.length === 0) return
      while (ids.length > 0) await Promise.all(ids.splice(0, BATCH_SIZE).map(move))
      seen = new Set(page)
    }
  }

  for (const place of PLACES) {
    // To remove a job, Redis searches its list from the newest, so that end goes first.
    await moveFromEnd(place, false)
    await moveFromEnd(place, true)
  }
}
