import { statSync } from 'node:fs'
import { WebhookConfigError } from '@openemail-webhooks/core'
import { messageOf } from '@openemail-webhooks/core/backend'
import type { Driver, SqliteDatabase } from './driver.ts'
import { isOutage } from './locks.ts'

export interface Checkpoints {
  beforeWrite(): void
  stop(): void
}

const CHECKPOINT = 'PRAGMA wal_checkpoint(PASSIVE)'
const MAX_LOG_BYTES = 16 * 1024 * 1024
const LOOK_EVERY_MS = 1000

/**
 * Before 3.51.3, a checkpoint can skip commits if another process restarts the log at that moment:
 * https://sqlite.org/wal.html#walresetbug
 */
const hasResetBug = (version: string): boolean =>
  version.localeCompare('3.51.3', 'en', { numeric: true }) < 0

/** Only a writer restarts the log, so a second connection holds the write lock meanwhile. */
function checkpointAlone(db: SqliteDatabase, file: string): void {
  const lock = new (db.constructor as Driver)(file)
  try {
    lock.exec('PRAGMA busy_timeout = 0; BEGIN IMMEDIATE')
    db.exec(CHECKPOINT)
  } finally {
    lock.close()
  }
}

/** Takes over from SQLite's automatic checkpoints. */
function guardedCheckpoints(
  db: SqliteDatabase,
  file: string,
  version: string,
  checkFiles: () => void,
): Checkpoints {
  try {
    checkpointAlone(db, file)
  } catch (cause) {
    if (isOutage(cause)) throw cause
    throw new WebhookConfigError(
      'backend_not_durable',
      `SQLite ${version} can corrupt a file that processes share, and could not be guarded (${messageOf(cause)}). Use Node 22.22.3, Node 24.15 or better-sqlite3 12.8, or later.`,
      { cause },
    )
  }
  // The limit shrinks a restarted log, so a larger file means that a checkpoint is due.
  db.exec(`PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = ${MAX_LOG_BYTES}`)

  function checkpointIfDue(): void {
    try {
      const log = statSync(`${file}-wal`, { throwIfNoEntry: false })
      if (!log) clearInterval(timer)
      if (!log || log.size <= MAX_LOG_BYTES) return
      checkFiles()
      checkpointAlone(db, file)
    } catch {
      // As with SQLite's own, the log keeps everything until a later checkpoint succeeds.
    }
  }

  // The app's own writes fill the log too.
  const timer = setInterval(checkpointIfDue, LOOK_EVERY_MS).unref()
  return { beforeWrite: checkpointIfDue, stop: () => clearInterval(timer) }
}

/**
 * Sees to it that the log is copied into the file safely. The first checkpoint precedes our first
 * write: a process that died in a commit can leave it readable but unsynced, and a copy of its
 * event would then be acknowledged with nothing to write, and so with no sync.
 */
export function startCheckpoints(
  db: SqliteDatabase,
  file: string,
  checkFiles: () => void,
): Checkpoints {
  const { version } = db.prepare('SELECT sqlite_version() AS version').get() as { version: string }
  if (file && hasResetBug(version)) return guardedCheckpoints(db, file, version, checkFiles)
  let isFirst = true
  return {
    beforeWrite() {
      if (isFirst) db.exec(CHECKPOINT)
      isFirst = false
    },
    stop() {},
  }
}
