import { type Checkpoints, startCheckpoints } from './checkpoints.ts'
import { pragma, type SqliteDatabase, type SqliteStatement } from './driver.ts'
import { guardFiles } from './file-guard.ts'
import { LOCK_WAIT_MS } from './locks.ts'
import { hasTables, prepareFile } from './schema.ts'

/** An open database. */
export interface Session {
  db: SqliteDatabase
  isInMemory: boolean
  /** The statement, prepared once. */
  sql(text: string): SqliteStatement
  /** Comes before each use. Makes the tables ready, and throws if the file is not safe to use. */
  prepare(): void
  /** Stands in for `prepare` before a read that must leave the file as it is. */
  prepareToLook(): void
  /** Runs `work` in one write transaction and syncs it, or throws at once if the file is locked. */
  transaction<T>(work: () => T): T
  /** Says that the app uses the connection too, and may change its settings. */
  share(): void
  /** Returns false if the connection must stay open. */
  close(): boolean
}

const FULL = 2
/**
 * Every commit is synced, and a lock is never waited for on the event loop. What any write frees is
 * overwritten, or an erasure would miss the copies that earlier writes had left behind.
 */
const OUR_SETTINGS = { busy_timeout: 0, synchronous: FULL, secure_delete: 1 }
const TUNING = `PRAGMA synchronous = ${FULL}; PRAGMA secure_delete = 1; PRAGMA journal_size_limit = 67108864; PRAGMA wal_autocheckpoint = 4000; PRAGMA cache_size = -16000`

/** `path` is given for a database that we opened. */
export function createSession(db: SqliteDatabase, path?: string): Session {
  const statements = new Map<string, SqliteStatement>()
  const files = guardFiles(db, path)
  let checkpoints: Checkpoints | undefined
  let isShared = path === undefined
  if (!isShared) db.exec('PRAGMA busy_timeout = 0')

  function sql(text: string): SqliteStatement {
    const statement = statements.get(text) ?? db.prepare(text)
    statements.set(text, statement)
    return statement
  }

  /** On a shared connection, the app's settings are put back afterwards. */
  function withOurSettings<T>(work: () => T): T {
    if (!isShared) return work()
    const undo: string[] = []
    try {
      for (const [name, ours] of Object.entries(OUR_SETTINGS)) {
        const theirs = pragma(db, name)
        if (theirs === ours) continue
        db.exec(`PRAGMA ${name} = ${ours}`)
        // This one mode reads as a number, and can only be set by its name.
        const isFast = name === 'secure_delete' && theirs === 2
        undo.push(`PRAGMA ${name} = ${isFast ? 'FAST' : theirs}`)
      }
      return work()
    } finally {
      for (const statement of undo) db.exec(statement)
    }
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

  function start(): Checkpoints {
    files.refuseStaleLog()
    return withOurSettings(() => {
      if (!isShared) db.exec(TUNING)
      // On macOS a plain fsync stops at the drive's cache.
      db.exec('PRAGMA fullfsync = ON')
      // This read joins the log, if there is one, which shows who else has it open.
      hasTables(db)
      files.refuseSecondCopy()
      prepareFile(db)
      // A file that was not in WAL mode has a log only after its next read.
      hasTables(db)
      files.adoptLog()
      return startCheckpoints(db, files.file, files.check)
    })
  }

  return {
    db,
    isInMemory: !files.file,
    sql,
    prepare() {
      files.check()
      checkpoints ??= start()
    },
    prepareToLook() {
      files.check()
      if (!checkpoints) files.refuseStaleLog()
    },
    transaction: (work) =>
      withOurSettings(() => {
        checkpoints?.beforeWrite()
        const result = atomically(work)
        // The file may have gone during the commit.
        files.check()
        return result
      }),
    share() {
      if (!isShared) db.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`)
      isShared = true
    },
    close() {
      if (!files.prepareToClose()) return false
      checkpoints?.stop()
      db.close()
      return true
    },
  }
}
