// SQLite runs on the event loop, and its planner cannot know which of a query's values is the rare
// one. So a list is read in short stretches of time, each through the index that has the fewest
// entries there.

import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Query, Row } from '@openemail-webhooks/core/backend'
import type { Connection } from '../connection.ts'
import type { Session } from '../session.ts'
import { filterFor, IN_LIST } from './filter.ts'
import { LIST_COLUMNS, type ListRow, rowOf } from './rows.ts'

type Order = 'newest' | 'oldest'

/** An indexed column, and the values in it that can match. Each value's entries lie in order. */
interface Path {
  column: 'id' | 'state' | 'type' | 'tenant' | 'cause'
  values: readonly string[]
}

const STRETCH_ENTRIES = 1000
// A prefix that covers more types than this is checked record by record.
const MAX_TYPES = 200

const DIRECTION = { newest: 'DESC', oldest: 'ASC' }
const NEXT_TYPE = (comparison: '>=' | '>'): string =>
  `SELECT type FROM webhook_events WHERE name = ? AND type ${comparison} ? ORDER BY type LIMIT 1`

const through = (column: Path['column']): string => `
  FROM webhook_events INDEXED BY webhook_events_${column}
  WHERE name = ? AND position >= ? AND position < ? AND ${column}`

function typesWith({ sql }: Session, name: string, prefix: string): string[] | undefined {
  const types: string[] = []
  while (types.length <= MAX_TYPES) {
    const statement = sql(NEXT_TYPE(types.length === 0 ? '>=' : '>'))
    const next = statement.get(name, types.at(-1) ?? prefix) as { type: string } | undefined
    if (!next?.type.startsWith(prefix)) return types
    types.push(next.type)
  }
  return undefined
}

function pathsFor(session: Session, name: string, query: Query): Path[] {
  if (query.ids) return [{ column: 'id', values: query.ids }]
  const paths: Path[] = []
  for (const column of ['cause', 'tenant', 'type'] as const) {
    const value = query[column]
    if (value !== undefined) paths.push({ column, values: [value] })
  }
  const types = query.typePrefix && typesWith(session, name, query.typePrefix)
  if (types) paths.push({ column: 'type', values: types })
  return [...paths, { column: 'state', values: query.states }]
}

/** The start of the query's span, cut where one of the path's values has filled a stretch. */
function stretchOf({ sql }: Session, name: string, query: Query, order: Order, path: Path): Query {
  const edge = sql(`
    SELECT position ${through(path.column)} = ?
    ORDER BY position ${DIRECTION[order]} LIMIT 1 OFFSET ${STRETCH_ENTRIES}`)
  let { from, to } = query
  for (const value of path.values) {
    const beyond = edge.get(name, from, to, value) as { position: number } | undefined
    if (beyond && order === 'newest') from = Number(beyond.position) + 1
    else if (beyond) to = Number(beyond.position)
  }
  return { ...query, from, to }
}

/** Reads the first stretch of a query, and returns its rows and the query for the rest. */
function readStretch(
  session: Session,
  name: string,
  query: Query,
  order: Order,
  limit: number,
): { rows: Row[]; rest: Query } {
  const spanOf = ({ stretch }: { stretch: Query }): number => stretch.to - stretch.from
  const { path, stretch } = pathsFor(session, name, query)
    .map((path) => ({ path, stretch: stretchOf(session, name, query, order, path) }))
    .reduce((longest, next) => (spanOf(next) > spanOf(longest) ? next : longest))

  const { where, values } = filterFor(query)
  const inOrder = `ORDER BY position ${DIRECTION[order]}`
  const rows = session
    .sql(`
      SELECT ${LIST_COLUMNS} FROM webhook_events WHERE position IN (
        SELECT position ${through(path.column)} ${IN_LIST} AND ${where} ${inOrder} LIMIT ?) ${inOrder}`)
    .all(name, stretch.from, stretch.to, JSON.stringify(path.values), ...values, limit)
  return {
    rows: (rows as ListRow[]).map(rowOf),
    rest: order === 'newest' ? { ...query, to: stretch.from } : { ...query, from: stretch.to },
  }
}

export async function list(
  { read }: Connection,
  name: string,
  query: Query,
  order: Order,
  limit: number,
): Promise<Row[]> {
  const found: Row[] = []
  for (let next = query; ; await nextTurn()) {
    const wanted = limit - found.length
    const { rows, rest } = await read((session) => readStretch(session, name, next, order, wanted))
    if (found.push(...rows) >= limit || rest.from >= rest.to) return found
    next = rest
  }
}
