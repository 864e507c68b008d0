import { type JobState, NonRetryableError, type Receiver } from '@openemail-webhooks/core'
import { eventually } from '../check.ts'
import type { StartReceiver } from '../deliveries.ts'

/** `start` builds a receiver on the queue under test. All those of one check share a name. */
export type Scenario = (start: StartReceiver) => Promise<void>

export const EMPTY: Record<JobState, number> = { waiting: 0, running: 0, dead: 0 }

export const giveUp = (): never => {
  throw new NonRetryableError('no use')
}

export const reaches = (
  receiver: Receiver,
  counts: Partial<Record<JobState, number>>,
): Promise<void> =>
  eventually(`the queue holds ${JSON.stringify(counts)}`, async () => {
    const stats = await receiver.queue.stats()
    return Object.entries({ ...EMPTY, ...counts }).every(
      ([state, count]) => stats[state as JobState] === count,
    )
  })
