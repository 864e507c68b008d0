import { firstClaim, type NewEvent, type Records } from '@openemail-webhooks/core/backend'
import type { Connection } from '../connection.ts'
import type { Session } from '../session.ts'
import { countDelivery, find, insert, replaceContent } from './entries.ts'
import { claimAt, takeLease } from './leases.ts'

type Arrivals = Pick<Records, 'accept' | 'ignore' | 'enqueue' | 'adopt'>

const START_AGAIN =
  "UPDATE webhook_events SET state = 'waiting', attempts = 0, due_at = ? WHERE position = ?"
const SET_PAST =
  'UPDATE webhook_events SET state = ?, due_at = ?, attempts = ?, last_error = ?, cause = ? WHERE position = ?'

const sizeOf = ({ body }: NewEvent): number => body?.length ?? 0

/** Returns the position of the record that took the job, if one did. */
export function adoptJob(
  session: Session,
  name: string,
  job: Parameters<Records['adopt']>[0],
  now: number,
): number | undefined {
  const { record, isHandled, steps, heldUntil } = find(session, job.key, now)
  const { receivedAt, attempts, lastError = null, cause = null } = job
  const state = job.isDead ? 'dead' : 'waiting'
  countDelivery(session, record)
  if (isHandled || (record && ['waiting', 'running', state].includes(record.state))) return

  const position = record?.position ?? insert(session, name, job, { state, receivedAt, steps })
  if (record) replaceContent(session, position, job)
  const startAt = Math.max(now + Math.ceil(job.delayMs), heldUntil)
  const dueAt = job.isDead ? null : startAt > now ? startAt : 0
  session.sql(SET_PAST).run(state, dueAt, attempts, lastError, cause, position)
  return position
}

/** The ways in which an event comes to have a record. */
export function arrivals({ write }: Connection, name: string): Arrivals {
  return {
    accept: (event, token, leaseMs) =>
      write((session, now) => {
        const { record, isHandled, steps, heldUntil } = find(session, event.key, now)
        const dueAt = now + leaseMs
        if (record?.state === 'running') {
          const { position } = record
          if (record.token === token) {
            takeLease(session, position, token, now, dueAt)
            return { claimed: claimAt(session, position) }
          }
          if (!isHandled && record.dueAt <= now) return { lapsed: claimAt(session, position) }
        }

        countDelivery(session, record)
        if (isHandled) return 'handled'
        if (record?.state === 'running' || heldUntil > now) return 'busy'
        if (!record) {
          insert(session, name, event, { state: 'running', receivedAt: now, steps, dueAt, token })
          return { claimed: firstClaim(event, token) }
        }
        replaceContent(session, record.position, event)
        takeLease(session, record.position, token, now, dueAt)
        return { claimed: claimAt(session, record.position) }
      }, sizeOf(event)),

    ignore: (event) =>
      write((session, now) => {
        const { record, isHandled, steps } = find(session, event.key, now)
        countDelivery(session, record)
        if (record || isHandled) return
        insert(session, name, event, { state: 'ignored', receivedAt: now, steps })
      }, sizeOf(event)),

    enqueue: (event) =>
      write((session, now) => {
        const { record, isHandled, steps, heldUntil } = find(session, event.key, now)
        countDelivery(session, record)
        if (isHandled) return 'handled'
        if (record?.state === 'waiting') return 'owed'
        if (record?.state === 'running') return record.isOwed ? 'owed' : 'busy'

        const dueAt = Math.max(now, heldUntil)
        if (record) {
          replaceContent(session, record.position, event)
          session.sql(START_AGAIN).run(dueAt, record.position)
        } else {
          insert(session, name, event, { state: 'waiting', receivedAt: now, steps, dueAt })
        }
        return 'added'
      }, sizeOf(event)),

    async adopt(job) {
      await write((session, now) => adoptJob(session, name, job, now), sizeOf(job))
    },
  }
}
