import { type BigIntStats, rmSync, statSync } from 'node:fs'
import { WebhookConfigError } from '@openemail-webhooks/core'
import { pragma, type SqliteDatabase } from './driver.ts'
import { isAnothersLog, recordOwner } from './log-owner.ts'
import { secondCopyDetector } from './second-copy.ts'

/** SQLite goes on writing to files that were deleted or replaced, and reports success. */
export interface FileGuard {
  /** The database's real path, or nothing for one in memory. */
  file: string
  /** Before the first read, which would apply a log to whatever file now lies beside it. */
  refuseStaleLog(): void
  refuseSecondCopy(): void
  /** Once the log is open: from now on it is checked too. */
  adoptLog(): void
  /** Throws unless a commit would be found by the next process to open the path. */
  check(): void
  /** Returns false if closing would delete a log that another copy of SQLite is using. */
  prepareToClose(): boolean
}

/** The path no longer leads to the file that its log, or our connection, belongs to. */
export class FileGoneError extends Error {}

const IN_MEMORY: FileGuard = {
  file: '',
  refuseStaleLog() {},
  refuseSecondCopy() {},
  adoptLog() {},
  check() {},
  prepareToClose: () => true,
}

const PASS_THE_DATABASE =
  'pass that open database to sqliteStore and sqliteQueue in place of the path, or use store.db'

const stat = (path: string): BigIntStats | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false })

const isSame = (a: BigIntStats | undefined, b: BigIntStats | undefined): boolean =>
  a?.ino === b?.ino && a?.dev === b?.dev

/** `path` is the name that we opened, which may be a link. */
export function guardFiles(db: SqliteDatabase, path?: string): FileGuard {
  const { file } = db.prepare('PRAGMA database_list').get() as { file: string }
  if (!file) return IN_MEMORY
  const [main, wal, shm] = [path ?? file, `${file}-wal`, `${file}-shm`]
  const opened = new Map([[main, stat(main)]])
  const seesSecondCopy = secondCopyDetector()
  let hasSecondCopy = false

  const isOurs = (name: string): boolean => {
    const now = stat(name)
    return opened.has(name) && isSame(now, opened.get(name)) && (name !== main || !!now)
  }
  const findGone = (): string | undefined => [...opened.keys()].find((name) => !isOurs(name))

  /** Moves the log's commits into the file they were made in, so that no other file gets them. */
  function retireLog(): void {
    if (!opened.has(wal) || hasSecondCopy) return
    const timeout = pragma(db, 'busy_timeout')
    try {
      db.exec('PRAGMA busy_timeout = 0')
      if (pragma(db, 'wal_checkpoint(TRUNCATE)') !== 0) return
      for (const name of [wal, shm].filter(isOurs)) rmSync(name)
    } catch {
      // The log stays, and `refuseStaleLog` keeps it from the new file.
    } finally {
      db.exec(`PRAGMA busy_timeout = ${timeout}`)
    }
  }

  function refuseSecondCopy(): void {
    // This lasts: when the other copy closes the file, it drops our locks.
    hasSecondCopy ||= seesSecondCopy(stat(shm))
    if (!hasSecondCopy) return
    throw new WebhookConfigError(
      'backend_not_durable',
      `This process has ${file} open in two SQLite drivers, which drop each other's locks. Open it with one: ${PASS_THE_DATABASE}.`,
    )
  }

  return {
    file,
    refuseSecondCopy,

    refuseStaleLog() {
      const now = stat(main)
      if (!isAnothersLog(file, now, stat(wal))) return
      if (now?.size) {
        throw new FileGoneError(
          `${file} was replaced, and the old file's log would corrupt it. Stop every process that uses it, delete ${wal} and ${shm}, and start again`,
        )
      }
      // SQLite discards a log beside an empty file, but would share its index with an old process.
      for (const name of [wal, shm]) rmSync(name, { force: true })
    },

    adoptLog() {
      for (const name of [wal, shm]) opened.set(name, stat(name))
      recordOwner(file, opened.get(main), opened.get(wal))
    },

    check() {
      const gone = findGone()
      if (gone) {
        retireLog()
        const advice = gone === main ? '' : `. If the app opens the file too, ${PASS_THE_DATABASE}`
        throw new FileGoneError(
          `${gone} was deleted or replaced while it was open. Restart every process that uses it${advice}`,
        )
      }
      if (hasSecondCopy || opened.has(shm)) refuseSecondCopy()
    },

    prepareToClose() {
      if (findGone()) retireLog()
      else hasSecondCopy ||= seesSecondCopy(stat(shm))
      return !hasSecondCopy
    },
  }
}
