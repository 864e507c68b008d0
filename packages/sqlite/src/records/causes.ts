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

const STRETCH_ENTRIES = 1000
const ROW_AT = `SELECT ${LIST_COLUMNS} FROM webhook_events WHERE position = ?`

/** The entries that follow: first those of the same cause, and then those of the next ones. */
function entriesAfter(
  { sql }: Session,
  name: string,
  query: Query,
  { cause, position }: Entry,
): (Entry & { isMatch: number })[] {
  const { where, values } = filterFor(query)
  const select = (range: string, ...bounds: unknown[]): object[] =>
    sql(`
      SELECT cause, position, ${where} AS isMatch FROM webhook_events INDEXED BY webhook_events_cause
      WHERE name = ? AND ${range} ORDER BY cause, position LIMIT ${STRETCH_ENTRIES}`).all(
      ...values,
      name,
      ...bounds,
    )
  const same = select('cause = ? AND position > ? AND position < ?', cause, position, query.to)
  const isEnough = same.length > 0 || query.cause !== undefined
  return (isEnough ? same : select('cause > ?', cause)) as (Entry & { isMatch: number })[]
}

/** Adds one stretch to the groups, and returns where it ended, unless nothing was left. */
function addStretch(
  session: Session,
  name: string,
  query: Query,
  after: Entry,
  groups: Map<string, CauseGroup>,
): Entry | undefined {
  const entries = entriesAfter(session, name, query, after)
  const matches = entries.filter(({ isMatch }) => isMatch)
  let start = 0
  for (const [index, { cause, position }] of matches.entries()) {
    if (matches[index + 1]?.cause === cause) continue
    const row = session.sql(ROW_AT).get(position) as ListRow | undefined
    const { count = 0, first = Number(matches[start]?.position) } = groups.get(cause) ?? {}
    // Another process may have deleted it just now.
    if (row)
      groups.set(cause, { cause, count: count + index + 1 - start, first, newest: rowOf(row) })
    start = index + 1
  }
  return entries.at(-1)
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
