import type { Change, Records } from '@openemail-webhooks/core/backend'
import type { Database } from './database.ts'
import { bytea } from './query.ts'

const NO_ERROR = 'last_error = NULL, cause = NULL'
const REPLAY = `state = 'waiting', due_at = 0, attempts = 0, replays = replays + 1, ${NO_ERROR}`
const CHOSEN = 'key = ANY ($1::bytea[])'

/** Of the records that the statement gives, the rows in `bodies`. */
const ITS_BODY = `bodies.name_id = ANY (ARRAY[changed.name_id])
  AND bodies.position = ANY (ARRAY[changed.position])`

const CHANGES: Record<Change, { appliesTo: string; statement: string }> = {
  retry: {
    appliesTo: 'true',
    statement: `UPDATE records
      SET state = 'waiting', due_at = 0, attempts = CASE state WHEN 'dead' THEN 0 ELSE attempts END
      WHERE ${CHOSEN} AND (state = 'dead' OR due_at > now_ms())`,
  },
  discard: {
    appliesTo: 'true',
    statement: `
      WITH restored AS (
        UPDATE records SET state = 'handled', due_at = NULL, ${NO_ERROR}
        WHERE ${CHOSEN} AND remembered_until IS NOT NULL),
      changed AS (
        DELETE FROM records WHERE ${CHOSEN} AND remembered_until IS NULL RETURNING name_id, position)
      DELETE FROM bodies USING changed WHERE ${ITS_BODY}`,
  },
  replay: {
    appliesTo: 'bytes IS NOT NULL',
    statement: `UPDATE records SET ${REPLAY} WHERE ${CHOSEN}`,
  },
  replayFresh: {
    appliesTo: 'bytes IS NOT NULL',
    statement: `UPDATE records SET ${REPLAY}, generation = replays + 1 WHERE ${CHOSEN}`,
  },
  erase: {
    appliesTo: "bytes IS NOT NULL OR details <> '' OR last_error IS NOT NULL",
    statement: `
      WITH changed AS (
        UPDATE records SET bytes = NULL, details = '', ${NO_ERROR}
        WHERE ${CHOSEN} RETURNING name_id, position)
      UPDATE bodies SET body = NULL FROM changed WHERE ${ITS_BODY}`,
  },
}

const lock = (appliesTo: string): string => `
  SELECT encode(key, 'hex') AS key, size_of(r) AS size FROM records AS r
  WHERE ${CHOSEN} AND name_id = $2 AND state = ANY ($3::text[]) AND (${appliesTo})
  ORDER BY r.key FOR UPDATE`

const ACCOUNT = `
  SELECT commit_durably(), add_usage($2, coalesce(sum(size_of(r)), 0) - $3)
  FROM records AS r WHERE ${CHOSEN}`

/** Retries, discards, replays and erasures. */
export function changes(db: Database, nameId: string): Records['change'] {
  return (change, keys, states) =>
    db.chore(async (sql) => {
      const { appliesTo, statement } = CHANGES[change]
      const locked = await sql<{ key: string; size: number }>(lock(appliesTo), [
        keys.map(bytea),
        nameId,
        states,
      ])
      const chosen = locked.map(({ key }) => bytea(key))
      await sql(statement, [chosen])
      await sql(ACCOUNT, [chosen, nameId, locked.reduce((sum, { size }) => sum + size, 0)])
      return locked.length
    })
}
