import {
  messageOf,
  type QueueHost,
  readJobs,
  type Ticket,
  type Tickets,
} from '@openemail-webhooks/core/backend'
import type { Job } from 'bullmq'
import type { QueueConnection } from './connection.ts'
import { ignore, type JobData, type Session } from './session.ts'
import { dueAt, toFormerJob } from './version-1.ts'

// How long a job that this release cannot read is left for one that can.
const UNREADABLE_DELAY_MS = 60_000
const EVENTS_WHEN_FULL = 100

function unlessFull(error: unknown): undefined {
  if (!/\bOOM\b/.test(messageOf(error))) throw error
}

export function ticketsOn(
  { ask }: QueueConnection,
  host: QueueHost,
): Tickets & { removed(): Promise<unknown> } {
  const token = crypto.randomUUID()
  const removing = new Set<Promise<unknown>>()
  let lastCount = 0

  /** BullMQ hands out one job a call, so the calls travel together. */
  async function next(session: Session, count: number): Promise<Job<JobData>[]> {
    const calls = Array.from({ length: count }, () =>
      session.worker().getNextJob(token, { block: false }),
    )
    return (await Promise.all(calls)).filter((job) => job !== undefined)
  }

  /** Asks first for about as many as there were last time, so that few calls find nothing. */
  async function fetch(session: Session, count: number): Promise<Job<JobData>[]> {
    const expected = Math.min(lastCount + 1, count)
    const jobs = await next(session, expected)
    if (jobs.length === expected) jobs.push(...(await next(session, count - expected)))
    lastCount = jobs.length
    return jobs
  }

  const putOff = (job: Job): Promise<void> =>
    ask(() => job.moveToDelayed(Date.now() + UNREADABLE_DELAY_MS, token))

  /** The worker does not wait for this. A job that stays comes again, which does no harm. */
  function remove(jobs: Job[]): void {
    const complete = (job: Job): Promise<unknown> => job.moveToCompleted(null, token, false)
    const removal: Promise<unknown> = ask(() => Promise.allSettled(jobs.map(complete)))
      .catch(ignore)
      .then(() => removing.delete(removal))
    removing.add(removal)
  }

  /** A delayed job that is due becomes a waiting one only when a worker next asks. */
  async function isEmpty(session: Session): Promise<boolean> {
    const [soonest] = await session.reader().getDelayed(0, 0)
    if (soonest && dueAt(soonest) <= Date.now()) return false
    return (await session.reader().getWaitingCount()) === 0
  }

  /** A Redis that is past `maxmemory` hands out no jobs, and only a drained backlog makes room. */
  async function fromStore(): Promise<Ticket[]> {
    if (await ask((session) => session.reader().isPaused())) return []
    const events = await host.records.due(EVENTS_WHEN_FULL)
    return events[0] ? [{ v: 2, issuedAt: Date.now() - events[0].waitedMs, events }] : []
  }

  return {
    pollMs: 200,
    async send(tickets) {
      await ask((session) =>
        Promise.all(
          tickets.map(({ ticket, delayMs }) =>
            session.queue().add('ticket', ticket, { delay: delayMs }),
          ),
        ),
      )
    },
    async take(count) {
      const jobs = await ask((session) => fetch(session, count).catch(unlessFull))
      return jobs ? readJobs(jobs, host, { toFormerJob, remove, putOff }) : fromStore()
    },
    isEmpty: () => ask(isEmpty),
    removed: () => Promise.all(removing),
  }
}
