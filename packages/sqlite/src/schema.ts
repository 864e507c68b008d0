import { formatTooNew } from '@openemail-webhooks/core/backend'
import { pragma, type SqliteDatabase } from './driver.ts'
import { sqliteMigrations } from './migrations.ts'

const VERSION = sqliteMigrations.length

/** The file's format version, or 0 if it has none of our tables. A newer one is refused. */
export function versionOf(db: SqliteDatabase): number {
  if (!db.prepare("SELECT 1 FROM sqlite_master WHERE name = 'webhook_schema'").get()) return 0
  const { version } = db.prepare('SELECT version FROM webhook_schema').get() as { version: number }
  if (version > VERSION) throw formatTooNew('The SQLite file', version, VERSION)
  return Number(version)
}

export const hasTables = (db: SqliteDatabase): boolean => versionOf(db) > 0

function migrate(db: SqliteDatabase): void {
  db.exec('BEGIN IMMEDIATE')
  try {
    for (const { sql } of sqliteMigrations.slice(versionOf(db))) db.exec(sql)
    db.exec('COMMIT')
  } catch (error) {
    try {
      db.exec('ROLLBACK')
    } catch {
      // Some errors roll back by themselves.
    }
    throw error
  }
}

/** Makes the file ready. Safe when several processes start at once. A newer file is only read. */
export function prepareFile(db: SqliteDatabase): void {
  const isReady = versionOf(db) === VERSION
  db.exec('PRAGMA journal_mode = WAL')
  if (isReady) return
  // Without this, renaming our tables fails if any view or trigger of the app's own is broken.
  const theirs = pragma(db, 'legacy_alter_table')
  db.exec('PRAGMA legacy_alter_table = ON')
  try {
    migrate(db)
  } finally {
    db.exec(`PRAGMA legacy_alter_table = ${theirs}`)
  }
}
