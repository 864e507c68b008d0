import { randomBytes } from 'node:crypto'
import { FINISHED_STATES, type Records } from '@openemail-webhooks/core/backend'
import type { Connection } from '../connection.ts'
import type { Session } from '../session.ts'

type Limits = Parameters<Records['prune']>[0]

// A step takes several times the events that one commit can finish, so it outpaces them.
const STEP_RECORDS = 500
const STEP_BYTES = 8 * 1024 * 1024
const STEP_KEYS = 4 * STEP_RECORDS

const TOTAL = 'SELECT finished_bytes AS bytes FROM webhook_names WHERE name = ?'
const OLDEST = `${FINISHED_STATES.map(
  (state) => `
    SELECT position, finished_bytes AS bytes FROM webhook_events INDEXED BY webhook_events_state
    WHERE name = :name AND state = '${state}'`,
).join(' UNION ALL ')} ORDER BY position LIMIT :limit`
const DELETE = 'DELETE FROM webhook_events WHERE position = ?'

// Keys are hashes, so those after a random one are a fair sample, and expiry needs no index.
const EXPIRED_KEYS = `
  FROM (SELECT * FROM webhook_keys WHERE key > ? ORDER BY key LIMIT ${STEP_KEYS})
  WHERE position IS NULL AND steps = '' AND max(kept_until, held_until) <= ?`
const ANY_EXPIRED = `SELECT 1 ${EXPIRED_KEYS}`
const FORGET = `DELETE FROM webhook_keys WHERE key IN (SELECT key ${EXPIRED_KEYS})`

/** The positions of the next records that are past a limit. */
function surplus(
  { sql }: Session,
  name: string,
  { maxAgeMs, maxBytes }: Limits,
  now: number,
  limit: number,
): number[] {
  const total = sql(TOTAL).get(name) as { bytes: number } | undefined
  const excess = Number(total?.bytes ?? 0) - maxBytes
  const oldestKept = (now - maxAgeMs) * 1000
  const oldest = sql(OLDEST).all({ name, limit }) as { position: number; bytes: number }[]
  const positions: number[] = []
  let freed = 0
  for (const { position, bytes } of oldest) {
    if (freed >= STEP_BYTES || (position >= oldestKept && freed >= excess)) break
    positions.push(position)
    freed += Number(bytes)
  }
  return positions
}

export async function prune(
  { read, write }: Connection,
  name: string,
  limits: Limits,
): Promise<boolean> {
  const sampleFrom = randomBytes(4)
  const hasWork = await read(
    (session, now) =>
      surplus(session, name, limits, now, 1).length > 0 ||
      session.sql(ANY_EXPIRED).get(sampleFrom, now),
  )
  if (!hasWork) return false

  return write((session, now) => {
    const positions = surplus(session, name, limits, now, STEP_RECORDS)
    for (const position of positions) session.sql(DELETE).run(position)
    const forgotten = session.sql(FORGET).run(sampleFrom, now).changes
    return forgotten > STEP_KEYS / 10 || surplus(session, name, limits, now, 1).length > 0
  })
}
