import type { EventStore } from '@openemail-webhooks/core'
import { escapeText, type Records, unescapeText } from '@openemail-webhooks/core/backend'
import { type Connection, connectionTo } from './connection.ts'
import type { SqliteDatabase } from './driver.ts'
import { arrivals } from './records/arrivals.ts'
import { dueEvents } from './records/due.ts'
import { history } from './records/history.ts'
import { leases } from './records/leases.ts'
import { prune } from './records/prune.ts'
import { versionOf } from './schema.ts'
import { convertJobs } from './version-1.ts'

export interface SqliteStore<Database = SqliteDatabase> extends EventStore<Database> {
  /** The store's connection, opened on first use, for the app's own tables. */
  readonly db: Database
  /** Closes a file that was given by its path. A database that was passed in stays open. */
  close(): Promise<void>
}

/** By format version. */
const NAMES = [
  undefined,
  'SELECT DISTINCT name FROM webhook_jobs ORDER BY name',
  'SELECT name FROM webhook_names UNION SELECT DISTINCT name FROM webhook_v1_jobs ORDER BY name',
]

function namesIn(db: SqliteDatabase): string[] {
  const select = NAMES[versionOf(db)]
  const rows = select ? (db.prepare(select).all() as { name: string }[]) : []
  return rows.map(({ name }) => unescapeText(name))
}

function recordsOf(connection: Connection, name: string): Records<SqliteDatabase> {
  const [due, views] = [dueEvents(connection, name), history(connection, name)]

  /** These calls must see every event, so they wait for a version 1 backlog. Deliveries do not. */
  const whenConverted =
    <Args extends unknown[], Result>(call: (...args: Args) => Promise<Result>) =>
    async (...args: Args): Promise<Result> => {
      await convertJobs(connection, name)
      return call(...args)
    }

  return {
    ...arrivals(connection, name),
    ...leases(connection, name),
    ...due,
    ...views,
    survey: whenConverted(due.survey),
    list: whenConverted(views.list),
    causes: whenConverted(views.causes),
    count: whenConverted(views.count),
    prune: (limits) => prune(connection, name, limits),
  }
}

export function storeOn<Database>(connection: Connection): SqliteStore<Database> {
  return {
    get db() {
      return connection.session().db as Database
    },
    close: connection.close,
    isVolatile: connection.isInMemory,
    open: (name) => recordsOf(connection, escapeText(name)) as Records<Database>,
    names: async () => (await connection.look(namesIn)) ?? [],
  }
}

/**
 * Keeps events in a SQLite file, which several processes on one machine may share.
 *
 * @example
 * openEmailWebhook({ name: 'billing', store: sqliteStore('webhooks.db'), on: { ... } })
 */
export function sqliteStore<Database extends SqliteDatabase = SqliteDatabase>(
  source: string | Database,
): SqliteStore<Database> {
  return storeOn(connectionTo(source))
}
