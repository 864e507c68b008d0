import { closeSync, fdatasync, fdatasyncSync, openSync } from 'node:fs'
import { promisify } from 'node:util'
import type { SqliteDatabase } from './driver.ts'

/** Resolves once every commit so far is on disk. `isLone` says that nothing else is waiting to run. */
export type Sync = (isLone: boolean) => Promise<void>

// A disk this quick holds up the event loop too briefly to be worth the trip to a thread.
const QUICK_MS = 0.5

/** Does what `synchronous = FULL` adds to `NORMAL`, a sync of the log, but off the event loop. */
export function walSync(db: SqliteDatabase): Sync {
  const { file } = db.prepare('PRAGMA database_list').get() as { file: string }
  let running: Promise<void> | undefined
  let next: Promise<void> | undefined
  let isQuick = false
  let hasFailed = false

  /** The system forgets the writes that it failed to sync, and a log with a gap ends at the gap. */
  function emptyLog(): void {
    const { busy } = db.prepare('PRAGMA wal_checkpoint(TRUNCATE)').get() as { busy: number }
    if (busy) throw new Error('database is locked')
  }

  async function flush(isLone: boolean): Promise<void> {
    if (hasFailed) emptyLog()
    const startedAt = performance.now()
    // To close the database file would drop SQLite's locks. It holds none on the log.
    const descriptor = openSync(`${file}-wal`, 'r+')
    try {
      hasFailed = true
      if (isLone && isQuick) fdatasyncSync(descriptor)
      else await promisify(fdatasync)(descriptor)
      hasFailed = false
    } finally {
      closeSync(descriptor)
      isQuick = performance.now() - startedAt < QUICK_MS
    }
  }

  function start(isLone: boolean): Promise<void> {
    next = undefined
    running = flush(isLone).finally(() => {
      running = undefined
    })
    return running
  }

  const again = (): Promise<void> => start(false)

  return async (isLone) => {
    // A database in memory has no disk to reach.
    if (!file) return
    // A sync that has begun may miss the latest commit, so late callers share the one after it.
    if (running) next ??= running.then(again, again)
    await (next ?? start(isLone))
  }
}
