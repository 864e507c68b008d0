import { WebhookConfigError } from '@openemail-webhooks/core'
import { formatTooNew, messageOf } from '@openemail-webhooks/core/backend'
import { migrations } from './migrations/index.ts'
import type { Sql } from './query.ts'
import { sqlState } from './sql-state.ts'

export const VERSION: number = migrations.length

const INSUFFICIENT_PRIVILEGE = '42501'
// Any number would do, as long as every release uses the same.
const MIGRATION_LOCK = '7362048819203746115'

const GRANT =
  'grant this one USAGE on the schema openemail_webhooks and SELECT, INSERT, UPDATE and DELETE on its tables'

/** If the role lacks a right for the work, says what to do about it. */
export async function needingRights<T>(
  work: Promise<T>,
  fix = `As its owner, ${GRANT}`,
): Promise<T> {
  try {
    return await work
  } catch (error) {
    if (sqlState(error) !== INSUFFICIENT_PRIVILEGE) throw error
    throw new WebhookConfigError(
      'option_invalid',
      `postgresStore's role lacks a right (${messageOf(error)}). ${fix}.`,
      { cause: error },
    )
  }
}

/** 0 for a database that was never used. Refuses a schema from a later release. */
export async function storedVersion(sql: Sql): Promise<number> {
  const tables = await sql(
    "SELECT FROM pg_tables WHERE schemaname = 'openemail_webhooks' AND tablename = 'format'",
  )
  if (tables.length === 0) return 0
  const [stored] = await needingRights(
    sql<{ version?: number }>('SELECT max(version) AS version FROM openemail_webhooks.format'),
  )
  const version = stored?.version ?? 0
  if (version > VERSION) throw formatTooNew('The schema openemail_webhooks', version, VERSION)
  return version
}

/** Call it in a transaction, so that a migration that is cut short leaves nothing behind. */
export async function migrate(sql: Sql): Promise<void> {
  if ((await storedVersion(sql)) === VERSION) return
  await sql(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}), set_config('search_path', '', true)`)
  const from = await storedVersion(sql)
  for (const migration of migrations.slice(from)) {
    const fix =
      from === 0
        ? `Run schemaSql as a role that may create schemas, then ${GRANT}`
        : `The schema has version ${from}. As its owner, run the sql of version ${migration.version} in \`migrations\`, which @openemail-webhooks/postgres exports`
    await needingRights(sql(migration.sql), fix)
  }
}
