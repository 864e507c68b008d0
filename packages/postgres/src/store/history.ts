import type { EventState } from '@openemail-webhooks/core'
import type { CauseGroup, Records, Row } from '@openemail-webhooks/core/backend'
import { ROW, STATE_LIST } from './columns.ts'
import type { Database } from './database.ts'
import { bytea } from './query.ts'
import { searchFor } from './search.ts'

type Counts = Awaited<ReturnType<Records['count']>>
type Runs = Awaited<ReturnType<Records['runsOf']>>

const COUNT = `SELECT
  (SELECT count(*) FROM records WHERE name_id = $1 AND due_at IS NOT NULL) AS waiting,
  (SELECT count(*) FROM records AS r WHERE ${STATE_LIST} = list_of($1, 'running', '')) AS running,
  (SELECT coalesce(sum(dead), 0) FROM usage WHERE name_id = $1) AS dead`

const BODIES = `
  SELECT (
    SELECT (SELECT encode(body, 'base64') FROM bodies WHERE name_id = r.name_id AND position = r.position)
    FROM records AS r WHERE r.key = wanted AND r.name_id = $1) AS body
  FROM unnest($2::bytea[]) AS wanted`

const STATE = `SELECT coalesce(
  (SELECT state FROM records WHERE key = $2 AND name_id = $1),
  (SELECT CASE WHEN token IS NULL THEN 'handled' ELSE 'running' END
    FROM events WHERE key = $2 AND (expires_at > now()) IS TRUE),
  (SELECT 'failed' FROM steps WHERE key = $2 LIMIT 1)) AS state`

/** The reads behind `history` and the queue's view. */
export function history(
  db: Database,
  nameId: string,
): Pick<Records, 'list' | 'causes' | 'count' | 'bodies' | 'runsOf' | 'stateOf'> {
  const read = <T>(text: string, values: unknown[]): Promise<T[]> =>
    db.chore((sql) => sql<T>(text, values))

  return {
    list(query, order, limit) {
      const { lists, matches, values } = searchFor(nameId, query)
      const page = `ORDER BY position ${order === 'newest' ? 'DESC' : 'ASC'} LIMIT $${values.length + 1}`
      return read<Row>(
        `SELECT found.* FROM ${lists} AS lists,
          LATERAL (SELECT ${ROW} FROM records AS r WHERE ${matches} ${page}) AS found ${page}`,
        [...values, limit],
      )
    },

    async causes(query) {
      const { lists, matches, values } = searchFor(nameId, query, { needsCause: true })
      // OFFSET 0 keeps the planner from turning the look-ups into a join over every record.
      const groups = await read<Row & Omit<CauseGroup, 'newest'>>(
        `SELECT count, first, newest.* FROM (
          SELECT count(*), min(position) AS first, max(position) AS last FROM ${lists} AS lists,
            LATERAL (SELECT cause, position FROM records AS r WHERE ${matches} OFFSET 0) AS found
          GROUP BY cause) AS groups,
        LATERAL (
          SELECT ${ROW} FROM records AS r WHERE position = last AND ${STATE_LIST} = ANY (
            ARRAY(SELECT list_of($1, state, '') FROM unnest($2::text[]) AS state)) LIMIT 1) AS newest`,
        values,
      )
      return groups.map(({ count, first, ...newest }) => ({
        cause: newest.cause,
        count,
        first,
        newest,
      }))
    },

    count: async () => (await read<Counts>(COUNT, [nameId]))[0] as Counts,

    async bodies(keys) {
      const rows = await read<{ body?: string }>(BODIES, [nameId, keys.map(bytea)])
      return rows.map(({ body }) => (body === undefined ? body : Buffer.from(body, 'base64')))
    },

    async runsOf(key) {
      const text = 'SELECT runs, details FROM records WHERE key = $2 AND name_id = $1'
      return (await read<Runs>(text, [nameId, bytea(key)]))[0]
    },

    // A backfill asks this of every event, so it does not wait behind searches.
    async stateOf(key) {
      const [row] = await db.transaction((sql) =>
        sql<{ state?: EventState }>(STATE, [nameId, bytea(key)]),
      )
      return row?.state
    },
  }
}
