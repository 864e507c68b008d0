import { fromEnvelope, type Job, toEnvelope } from '@openemail-webhooks/core/backend'
import type { Session } from './link.ts'
import { revive } from './moves.ts'

/**
 * BullMQ ignores an add under a dead job's id, and does not say so. To ask afterwards would cost
 * a second round trip, so the question travels beside the add, once for all the adds of a turn.
 */
export function adder(): (session: Session, job: Job) => Promise<void> {
  let turn: { keys: string[]; dead: Promise<string[]> } | undefined

  function deadThisTurn({ queue, run }: Session, key: string): Promise<string[]> {
    if (!turn) {
      const keys: string[] = []
      const dead = new Promise((resolve) => setImmediate(resolve)).then(() => {
        turn = undefined
        return run<string[]>('deadAmong', queue.toKey('failed'), ...keys)
      })
      turn = { keys, dead }
    }
    turn.keys.push(key)
    return turn.dead
  }

  return async (session, job) => {
    const { queue } = session
    const [, dead] = await Promise.all([
      queue.add('event', toEnvelope(job), { jobId: job.key }),
      deadThisTurn(session, job.key),
    ])
    if (!dead.includes(job.key)) return
    const stored = await queue.getJob(job.key)
    // Reading it first refuses a newer format.
    if (stored) await revive(queue, fromEnvelope(stored.data).key)
  }
}
