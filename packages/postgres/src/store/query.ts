import type { CustomTypesConfig, PoolClient, QueryConfig, QueryResult } from 'pg'

/** Runs SQL, and gives the rows of its last statement. A null becomes undefined. */
export type Sql = <Row>(text: string, values?: unknown[]) => Promise<Row[]>

export const QUERY_TIMEOUT_MS = 9000

const BOOLEAN = 16
const NUMBERS = [20, 21, 23, 701, 1700]

// The app may have given pg parsers of its own, for bigint above all.
const types = {
  getTypeParser: (oid: number) =>
    oid === BOOLEAN ? (text: string) => text === 't' : NUMBERS.includes(oid) ? Number : String,
} as CustomTypesConfig

export function sqlOn(client: PoolClient, timeoutMs: number = QUERY_TIMEOUT_MS): Sql {
  return async (text, values = []) => {
    const query = { text, values, types, query_timeout: timeoutMs } as QueryConfig
    const { rows } = [await client.query(query)].flat().at(-1) as QueryResult
    for (const row of rows) for (const column in row) row[column] ??= undefined
    return rows
  }
}

/** A key or a marker, as text that Postgres reads as `bytea`. */
export const bytea = (hex: string): string => `\\x${hex}`
