import { FINISHED_STATES, type Records } from '@openemail-webhooks/core/backend'
import { STATE_LIST } from './columns.ts'
import type { Database } from './database.ts'

const STEP_ROWS = 1000
const STEP_BYTES = 32 * 1024 * 1024

const TAKE_TURN = 'SELECT WHERE pg_try_advisory_xact_lock($1)'

// An idle name has one row, which is left alone so that pruning it writes nothing.
const FOLD_USAGE = `
  WITH total AS (
    SELECT count(*), coalesce(sum(bytes), 0) AS bytes, sum(dead) AS dead FROM usage WHERE name_id = $1),
  folded AS (DELETE FROM usage WHERE name_id = $1 AND (SELECT count > 1 FROM total)),
  summed AS (INSERT INTO usage (name_id, bytes, dead) SELECT $1, bytes, dead FROM total WHERE count > 1)
  SELECT bytes FROM total`

/** `$3` is the greatest age, and `$4` how many bytes are too many. */
const DELETE_OLDEST = `
  WITH oldest AS (
    SELECT found.* FROM unnest($2::text[]) AS finished, LATERAL (
      SELECT key, position, size_of(r) AS size FROM records AS r
      WHERE ${STATE_LIST} = list_of($1, finished, '')
        AND position < CASE WHEN $4::bigint > 0 THEN 1e18::bigint ELSE (now_ms() - $3::bigint) * 1000 END
      ORDER BY position LIMIT ${STEP_ROWS}) AS found
    ORDER BY position LIMIT ${STEP_ROWS}),
  unwanted AS (
    SELECT key, freed FROM (SELECT *, sum(size) OVER (ORDER BY position) - size AS freed FROM oldest) AS summed
    WHERE position < (now_ms() - $3) * 1000 OR freed < $4),
  gone AS (
    DELETE FROM records AS r WHERE key = ANY (ARRAY(
      SELECT key FROM records
      WHERE key = ANY (ARRAY(SELECT key FROM unwanted WHERE freed < ${STEP_BYTES})) AND state = ANY ($2)
      FOR UPDATE SKIP LOCKED))
    RETURNING key, position, remembered_until, size_of(r) AS size),
  their_bodies AS (
    DELETE FROM bodies WHERE name_id = $1 AND position = ANY (ARRAY(SELECT position FROM gone))),
  their_markers AS (
    DELETE FROM steps WHERE key = ANY (ARRAY(SELECT key FROM gone WHERE remembered_until IS NOT NULL))),
  their_keys AS (
    INSERT INTO events
    SELECT key, NULL, to_timestamp(remembered_until / 1000.0) FROM gone WHERE remembered_until > now_ms()
    ON CONFLICT (key) DO UPDATE SET token = NULL, expires_at = excluded.expires_at)
  SELECT add_usage($1, -sum(size)),
    count(*) = ${STEP_ROWS} OR count(*) > 0 AND count(*) < (SELECT count(*) FROM unwanted) AS "hasMore"
  FROM gone`

// A lapsed claim of version 1 is still its holder's until it is taken over, so it gets a day's grace.
const FORGET_KEYS = `
  DELETE FROM events WHERE key = ANY (ARRAY(
    SELECT key FROM events
    WHERE expires_at < now() AND (token IS NULL OR expires_at < now() - interval '1 day')
    ORDER BY expires_at LIMIT ${STEP_ROWS} FOR UPDATE SKIP LOCKED))
  RETURNING true`

/** One process at a time prunes a name. It passes over any record that a writer has locked. */
export function pruning(db: Database, nameId: string): Records['prune'] {
  return ({ maxAgeMs, maxBytes }) =>
    db.chore(async (sql) => {
      if ((await sql(TAKE_TURN, [nameId])).length === 0) return false
      const [usage] = await sql<{ bytes: number }>(FOLD_USAGE, [nameId])
      const excess = (usage?.bytes ?? 0) - maxBytes
      const [deleted] = await sql<{ hasMore: boolean }>(DELETE_OLDEST, [
        nameId,
        FINISHED_STATES,
        maxAgeMs,
        excess,
      ])
      const forgotten = await sql(FORGET_KEYS)
      return deleted?.hasMore || forgotten.length === STEP_ROWS
    })
}
