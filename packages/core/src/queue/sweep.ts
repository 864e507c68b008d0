import { type Attempt, recover } from '../run/recover.ts'
import { BACKEND_TIMEOUT_MS, within } from '../within.ts'
import type { QueueRuntime } from './runtime.ts'
import type { TicketBuffer } from './ticket-buffer.ts'

/** Finds the events that no ticket will bring. It issues tickets, and runs nothing itself. */
export interface Sweeper {
  /** A ticket counts as lost once it is `graceMs` overdue. Resolves to whether any was issued. */
  sweep(graceMs: number): Promise<boolean>
  /** Issues the next portion of a replay, if one is under way. Resolves to whether it did. */
  topUp(): Promise<boolean>
}

const MAX_LAPSED = 500
const MAX_LOST = 5000

export function sweeper(
  runtime: QueueRuntime,
  buffer: TicketBuffer,
  onAttempt: (attempt: Attempt) => void,
): Sweeper {
  const { records, tickets, policy, issue, flushed } = runtime
  const { watch } = runtime.outages
  let hasUnticketed = false
  let lastPortionAt = 0

  async function isQueueEmpty(): Promise<boolean> {
    await flushed()
    const isEmpty = tickets
      ? await within(BACKEND_TIMEOUT_MS, 'queue', tickets.isEmpty())
      : (await watch(records.due(1))).length === 0
    return isEmpty && buffer.isEmpty()
  }

  async function reissue(...args: Parameters<typeof records.reissue>): Promise<number> {
    const events = await watch(records.reissue(...args))
    for (const event of events) issue(event, 0)
    await flushed()
    return events.length
  }

  /**
   * Events that were retried or replayed by hand go in a portion at a time, each once the last has
   * been taken. So a new event waits behind one portion, and not behind the whole replay.
   */
  async function topUp(): Promise<boolean> {
    if (!hasUnticketed) return false
    if (buffer.reached() < lastPortionAt && !(await isQueueEmpty())) return false
    lastPortionAt = Date.now()
    const count = await reissue('unticketed', policy.concurrency)
    hasUnticketed = count === policy.concurrency
    return count > 0
  }

  /**
   * Tickets leave the queue oldest first. So one is lost if its event still waits when the queue is
   * empty, or when a later ticket has come. A backlog or a pause makes neither true.
   */
  async function reissueLost(longestWaitMs: number, graceMs: number): Promise<boolean> {
    if (!tickets || longestWaitMs <= graceMs) return false
    const behindMs = (await isQueueEmpty()) ? 0 : Date.now() - buffer.reached()
    const waitedMs = behindMs + graceMs
    return longestWaitMs > waitedMs && (await reissue({ waitedMs }, MAX_LOST)) > 0
  }

  async function recoverLapsed(): Promise<boolean> {
    const attempts = await recover(runtime, await watch(records.lapsed(MAX_LAPSED)))
    for (const attempt of attempts) onAttempt(attempt)
    await flushed()
    return attempts.length > 0
  }

  return {
    topUp,
    async sweep(graceMs) {
      const survey = await watch(records.survey())
      hasUnticketed = survey.hasUnticketed
      const foundLapsed = survey.hasLapsed && (await recoverLapsed())
      const foundLost = await reissueLost(survey.longestWaitMs, graceMs)
      return (await topUp()) || foundLost || foundLapsed
    },
  }
}
