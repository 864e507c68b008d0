import { setTimeout as pause } from 'node:timers/promises'
import type { JobSummary, QueueAdmin, Receiver } from '@openemail-webhooks/core'
import { numberOption, requireOption } from '@openemail-webhooks/core/backend'

async function deadEvents(queue: QueueAdmin, cursor?: string): Promise<JobSummary[]> {
  const { jobs, nextCursor } = await queue.list({ state: 'dead', cursor })
  // Always a new array: under Jest, one from a native driver is not strictly equal to the test's own.
  return [...jobs, ...(nextCursor ? await deadEvents(queue, nextCursor) : [])]
}

/**
 * Works the queue until every event is handled or dead, with each retry brought forward to now.
 * The receiver's own worker may be running or not. `timeoutMs` defaults to 30,000.
 *
 * @example
 * const { dead } = await runQueue(receiver)
 */
export async function runQueue(
  receiver: Pick<Receiver, 'queue' | 'drain'>,
  options: { timeoutMs?: number } = {},
): Promise<{ dead: JobSummary[] }> {
  requireOption(
    typeof receiver?.drain === 'function',
    'Pass a receiver from createReceiver, and give that same receiver to your adapter.',
  )
  const { queue } = receiver
  const timeoutMs = numberOption('timeoutMs', options.timeoutMs, 30_000)
  const giveUpAt = performance.now() + timeoutMs
  for (;;) {
    await queue.retry({ state: 'waiting' })
    // Gives the receiver's own worker the first turn, and lets its handlers make progress.
    await pause(1)
    const { waiting, running } = await queue.stats()
    if (waiting + running === 0) return { dead: await deadEvents(queue) }
    const budgetMs = giveUpAt - performance.now()
    if (budgetMs < 1) {
      throw new Error(
        `After ${timeoutMs} ms the queue still has ${waiting} waiting and ${running} running. Look for a handler that never ends, or raise timeoutMs.`,
      )
    }
    if (running === 0) await receiver.drain({ budgetMs })
  }
}
