import { keysSql } from './001-keys.ts'
import { recordsSql } from './002-records.ts'

export interface Migration {
  /** The format version that the schema has afterwards. */
  version: number
  /** Several statements, to be run in one transaction. */
  sql: string
}

/**
 * The steps from an empty database to the current schema, in order. Run those whose version is above
 * `SELECT max(version) FROM openemail_webhooks.format`. The store does so itself, if its role may.
 */
export const migrations: readonly Migration[] = [
  { version: 1, sql: keysSql },
  { version: 2, sql: recordsSql },
]

/** Creates all that `postgresStore` needs, in a database that has no schema `openemail_webhooks`. */
export const schemaSql: string = migrations.map(({ sql }) => sql).join('\n')
