import { setImmediate as nextTurn } from 'node:timers/promises'
import type { CauseGroup, Query } from '@openemail-webhooks/core/backend'
import type { Connection } from '../connection.ts'
import type { Session } from '../session.ts'
import { filterFor } from './filter.ts'
import { LIST_COLUMNS, type ListRow, rowOf } from './rows.ts'

/** A place in the index of causes. */
interface Entry {
  cause: string
  position: number
}

/** One cause's part of a stretch. `position` is where it ends, and the rest is of its matches. */
interface Part extends Entry {
  count: number
  first: number | null
  newest: number | null
}

const STRETCH_ENTRIES = 2000
const ROW_AT = `SELECT ${LIST_COLUMNS} FROM webhook_events WHERE position = ?`

/** The next stretch: more of the same cause, or else the causes after it. */
function partsAfter({ sql }: Session, name: string, query: Query, after: Entry): Part[] {
  const { where, values } = filterFor(query)
  const select = (range: string, ...bounds: unknown[]): Part[] =>
    sql(`
      SELECT cause, max(position) AS position, count(hit) AS count, min(hit) AS first, max(hit) AS newest
      FROM (
        SELECT cause, position, iif(${where}, position, NULL) AS hit
        FROM webhook_events INDEXED BY webhook_events_cause
        WHERE name = ? AND ${range} ORDER BY cause, position LIMIT ${STRETCH_ENTRIES})
      GROUP BY cause ORDER BY cause`).all(...values, name, ...bounds) as Part[]

  const { cause, position } = after
  const same = select('cause = ? AND position > ? AND position < ?', cause, position, query.to)
  return same.length > 0 || query.cause !== undefined ? same : select('cause > ?', cause)
}

/** Adds one stretch to the groups, and returns where it ended, unless nothing was left. */
function addStretch(
  session: Session,
  name: string,
  query: Query,
  after: Entry,
  groups: Map<string, CauseGroup>,
): Entry | undefined {
  const parts = partsAfter(session, name, query, after)
  for (const { cause, count, first, newest } of parts) {
    const row = session.sql(ROW_AT).get(newest) as ListRow | undefined
    if (!row) continue
    const earlier = groups.get(cause) ?? { cause, count: 0, first: Number(first) }
    groups.set(cause, { ...earlier, count: earlier.count + Number(count), newest: rowOf(row) })
  }
  return parts.at(-1)
}

/** Walks the index of causes, and lets other work run between its stretches. */
export async function causes(
  { read }: Connection,
  name: string,
  query: Query,
): Promise<CauseGroup[]> {
  const groups = new Map<string, CauseGroup>()
  let after: Entry | undefined = { cause: query.cause ?? '', position: query.from - 1 }
  while (after) {
    const from: Entry = after
    after = await read((session) => addStretch(session, name, query, from, groups))
    await nextTurn()
  }
  return [...groups.values()]
}
