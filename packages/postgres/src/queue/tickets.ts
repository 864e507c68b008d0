import {
  type QueueHost,
  readJobs,
  type Ticket,
  type Tickets,
} from '@openemail-webhooks/core/backend'
import type { ConnectionOptions, FetchOptions, JobWithMetadata } from 'pg-boss'
import type { BossQueue } from './boss.ts'
import { type JobData, toFormerJob } from './version-1.ts'

type Job = JobWithMetadata<Ticket | JobData>

// Below that of version 1 jobs, so that a fetch can leave those alone.
const TICKET_PRIORITY = -1

// If its taker dies before deleting it, a ticket goes to the next one, who does. These are set on
// each job, so that no edit of the queue can change them.
const JOB_OPTIONS = { expireInSeconds: 10, retryLimit: 1e9, retryDelay: 0, retryBackoff: false }

// How long a job that this release cannot read is left for one that can.
const UNREADABLE_DELAY_SECONDS = 60

export function ticketsOn(
  { boss, name, ask, use }: BossQueue,
  host: QueueHost,
): Tickets & { removed(): Promise<unknown> } {
  const removing = new Set<Promise<unknown>>()

  const fetch = (batchSize: number, options: FetchOptions): Promise<Job[]> =>
    boss.fetch(name, { ...options, batchSize, includeMetadata: true })

  /** Undoes a fetch. The job keeps its place in line. */
  async function putBack({ id }: Job, options: ConnectionOptions): Promise<void> {
    await boss.fail(name, id, undefined, options)
    // For a job that had no retries left.
    await boss.retry(name, id, options)
  }

  const putOff = (job: Job): Promise<void> =>
    ask(async (options) => {
      await putBack(job, options)
      const startAfter = UNREADABLE_DELAY_SECONDS
      await boss.update(name, undefined, { ...options, id: job.id, startAfter })
    })

  /** The worker does not wait for this. A job that stays comes again, which does no harm. */
  function remove(jobs: Job[]): void {
    const ids = jobs.map(({ id }) => id)
    const removal: Promise<unknown> = ask((options) => boss.deleteJob(name, ids, options))
      .catch(() => {})
      .then(() => removing.delete(removal))
    removing.add(removal)
  }

  async function isEmpty(options: ConnectionOptions): Promise<boolean> {
    const [oldest] = await boss.findJobs(name, { ...options, queued: true, limit: 1 })
    if (!oldest) return true
    if (oldest.startAfter <= oldest.createdOn) return false
    // Only a fetch can tell whether a delayed job is due, and under a pause nothing can.
    const [due] = await fetch(1, { ...options, maxPriority: TICKET_PRIORITY })
    if (due) await putBack(due, options)
    return !due && !(await boss.getQueue(name))?.pausedOn
  }

  return {
    pollMs: 500,
    async send(tickets) {
      const jobs = tickets.map(({ ticket, delayMs }) => ({
        ...JOB_OPTIONS,
        data: ticket,
        priority: TICKET_PRIORITY,
        startAfter: delayMs / 1000,
      }))
      await use((options) => boss.insert(name, jobs, options))
    },
    async take(count) {
      const jobs = await use((options) => fetch(count, options))
      jobs.sort((a, b) => Number(a.createdOn) - Number(b.createdOn))
      return readJobs<Job>(jobs, host, { toFormerJob, remove, putOff })
    },
    isEmpty: () => use(isEmpty),
    removed: () => Promise.all(removing),
  }
}
