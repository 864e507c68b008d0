import type { Claim, Due, Records } from '@openemail-webhooks/core/backend'
import { CLAIM, DUE, STATE_LIST } from './columns.ts'
import type { Database } from './database.ts'

type Survey = Awaited<ReturnType<Records['survey']>>

const LAPSED = `records AS r WHERE ${STATE_LIST} = list_of($1, 'running', '') AND lapses_at <= now_ms()`

const dueBetween = (earliest: string, latest: string): string => `records AS r
  WHERE name_id = $1 AND due_at BETWEEN ${earliest} AND ${latest} ORDER BY due_at, position`

const UNTICKETED = dueBetween('0', '0')
const TICKETED = dueBetween('1', 'now_ms()')

const SURVEY = `SELECT
  EXISTS (SELECT FROM ${LAPSED}) AS "hasLapsed",
  coalesce((SELECT true FROM ${UNTICKETED} LIMIT 1), false) AS "hasUnticketed",
  coalesce((SELECT now_ms() - due_at FROM ${TICKETED} LIMIT 1), 0) AS "longestWaitMs"`

const reissue = (source: string): string => `
  WITH taken AS MATERIALIZED (SELECT r.* FROM ${source} LIMIT $2 FOR UPDATE SKIP LOCKED),
  reissued AS (UPDATE records SET due_at = now_ms() WHERE key = ANY (ARRAY(SELECT key FROM taken)))
  SELECT ${DUE} FROM taken AS r`

/** What a worker and its sweep ask. None of it waits for a lock. */
export function dueEvents(
  db: Database,
  nameId: string,
): Pick<Records, 'survey' | 'due' | 'reissue' | 'lapsed'> {
  const query = <Row>(text: string, ...values: unknown[]): Promise<Row[]> =>
    db.transaction((sql) => sql<Row>(text, [nameId, ...values]))

  return {
    survey: async () => (await query<Survey>(SURVEY))[0] as Survey,

    due: (limit) =>
      query(`SELECT ${DUE}, now_ms() - due_at AS "waitedMs" FROM ${TICKETED} LIMIT $2`, limit),

    reissue: (which, limit) =>
      which === 'unticketed'
        ? query<Due>(reissue(UNTICKETED), limit)
        : query<Due>(reissue(dueBetween('1', 'now_ms() - $3')), limit, Math.ceil(which.waitedMs)),

    // The lock is one that a renewal needs too, so a server that refuses writes gives none.
    lapsed: (limit) =>
      query<Claim>(`SELECT ${CLAIM} FROM ${LAPSED} LIMIT $2 FOR UPDATE SKIP LOCKED`, limit),
  }
}
