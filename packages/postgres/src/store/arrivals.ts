import {
  type Claim,
  escapeText,
  groupCommit,
  type NewEvent,
  type Records,
} from '@openemail-webhooks/core/backend'
import { CLAIM } from './columns.ts'
import type { Database } from './database.ts'
import { bytea } from './query.ts'
import { isOutage } from './sql-state.ts'

interface Arrival {
  event: NewEvent
  /** The rest of the schema's type `arrival`. */
  fields: { state: string } & Record<string, unknown>
}

/** It has the fields of a claim only where `accept` gives one. */
interface Result extends Claim {
  outcome: 'added' | 'owed' | 'handled' | 'busy' | 'lapsed' | 'known'
}

const ARRIVE = `
  SELECT outcome, ${CLAIM}
  FROM openemail_webhooks.arrive($1, $2, $3, $4), LATERAL (SELECT (running).*) AS r ORDER BY nth`

/** The writes that bring an event in. */
export function arrivals(
  db: Database,
  nameId: string,
  name: string,
): Pick<Records, 'accept' | 'ignore' | 'enqueue' | 'adopt'> {
  // The bodies travel as one binary value, which spares both sides an encoding.
  function write(batch: Arrival[]): Promise<Result[]> {
    let end = 1
    const rows = batch.map(({ event: { key, id, type, tenant, body }, fields }, n) => {
      const body_from = end
      end += body?.length ?? 0
      return { n, key: bytea(key), id, type, tenant, body_from, bytes: body?.length, ...fields }
    })
    const bodies = Buffer.concat(batch.flatMap(({ event }) => event.body ?? []))
    return db.call(ARRIVE, [nameId, escapeText(name), JSON.stringify(rows), bodies])
  }

  const options = {
    isOutage,
    isRemote: true,
    sizeOf: ({ event }: Arrival) => event.body?.length ?? 0,
  }
  const deliver = groupCommit(write, options)
  const adopt = groupCommit(write, options)

  return {
    async accept(event, token, leaseMs) {
      const fields = { state: 'running', token, lease_ms: leaseMs }
      const { outcome, ...claim } = await deliver({ event, fields })
      if (outcome === 'added') return { claimed: claim }
      return outcome === 'lapsed' ? { lapsed: claim } : (outcome as 'handled' | 'busy')
    },

    async ignore(event) {
      await deliver({ event, fields: { state: 'ignored' } })
    },

    async enqueue(event) {
      const { outcome } = await deliver({ event, fields: { state: 'waiting', delay_ms: 0 } })
      return outcome as 'added' | 'owed' | 'handled' | 'busy'
    },

    async adopt(job) {
      const fields = {
        state: job.isDead ? 'dead' : 'waiting',
        delay_ms: job.delayMs > 0 ? job.delayMs : undefined,
        received_at: job.receivedAt,
        attempts: job.attempts,
        last_error: job.lastError,
        cause: job.cause,
      }
      await adopt({ event: job, fields })
    },
  }
}
