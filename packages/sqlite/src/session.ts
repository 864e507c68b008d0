import type { SqliteDatabase, SqliteStatement } from './driver.ts'
import { prepareFile } from './schema.ts'
import { type Sync, walSync } from './wal-sync.ts'

/** An open database whose tables are ready. */
export interface Session {
  db: SqliteDatabase
  /** The statement, prepared once. */
  sql(text: string): SqliteStatement
  /**
   * Runs `work` in one write transaction, or throws at once if the file is locked. The commit
   * survives the process being killed.
   */
  transaction<T>(work: () => T): T
  /** Makes the commits survive a power cut too. */
  sync: Sync
}

const pragma = (db: SqliteDatabase, name: string): unknown =>
  Object.values(db.prepare(`PRAGMA ${name}`).get() as object)[0]

/** The app may use the connection too, so its own settings are put back after each use of ours. */
export function startSession(db: SqliteDatabase): Session {
  const restoreTimeout = `PRAGMA busy_timeout = ${pragma(db, 'busy_timeout')}`
  const statements = new Map<string, SqliteStatement>()

  function withoutWaiting<T>(work: () => T): T {
    db.exec('PRAGMA busy_timeout = 0')
    try {
      return work()
    } finally {
      db.exec(restoreTimeout)
    }
  }

  withoutWaiting(() => prepareFile(db))
  // On macOS a plain fsync stops at the drive's cache.
  db.exec('PRAGMA fullfsync = ON')
  const restoreSync = `PRAGMA synchronous = ${pragma(db, 'synchronous')}`

  // Node's permission model forbids fdatasync, so there SQLite syncs every commit itself.
  const isSandboxed = 'permission' in process && !!process.permission

  function sql(text: string): SqliteStatement {
    const statement = statements.get(text) ?? db.prepare(text)
    statements.set(text, statement)
    return statement
  }

  function atomically<T>(work: () => T): T {
    sql('BEGIN IMMEDIATE').run()
    try {
      const result = work()
      sql('COMMIT').run()
      return result
    } catch (error) {
      try {
        db.exec('ROLLBACK')
      } catch {
        // Some errors roll back by themselves.
      }
      throw error
    }
  }

  return {
    db,
    sql,
    sync: isSandboxed ? async () => {} : walSync(db),
    transaction(work) {
      db.exec(isSandboxed ? 'PRAGMA synchronous = FULL' : 'PRAGMA synchronous = NORMAL')
      try {
        return withoutWaiting(() => atomically(work))
      } finally {
        db.exec(restoreSync)
      }
    },
  }
}
