import type { FormerJob } from '../store/records.ts'
import { type Envelope, isTicket } from './envelope.ts'
import type { QueueHost, Ticket } from './queue.ts'

/** What differs between the engines whose queues outlast a release. */
export interface JobHandling<Job> {
  toFormerJob(job: Job, envelope: Envelope): FormerJob
  /** Deletes jobs that are no longer needed. */
  remove(jobs: Job[]): void
  /** Gives a job back to the engine, to come again later. */
  putOff(job: Job): Promise<unknown>
}

/**
 * Turns the jobs that a queue has taken into tickets. One of format version 1 goes to the store
 * first. One that cannot be read or stored is put off, and is an error only if no ticket is lost by it.
 */
export async function readJobs<Job extends { data: Ticket | Envelope }>(
  jobs: Job[],
  host: QueueHost,
  { toFormerJob, remove, putOff }: JobHandling<Job>,
): Promise<Ticket[]> {
  const errors: unknown[] = []

  async function toTicket(job: Job): Promise<Ticket> {
    if (isTicket(job.data)) return job.data
    const former = toFormerJob(job, job.data)
    // The engine has just found it due.
    await host.adopt({ ...former, delayMs: 0 })
    const event = { key: former.key, bytes: former.body.length, crashes: 0 }
    // It may have overtaken tickets, so its time must not suggest that those are lost.
    return { v: 2, issuedAt: 0, events: [event] }
  }

  const tickets = await Promise.all(
    jobs.map((job) =>
      toTicket(job).catch(async (error) => {
        errors.push(error)
        // Failing that, the engine takes it back when its time is up.
        await putOff(job).catch(() => {})
      }),
    ),
  )
  const read = jobs.filter((_, index) => tickets[index])
  if (read.length > 0) remove(read)
  else if (errors.length > 0) throw errors[0]
  return tickets.filter((ticket) => ticket !== undefined)
}
