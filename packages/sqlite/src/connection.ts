import { resolve } from 'node:path'
import { WebhookConfigError } from '@openemail-webhooks/core'
import { groupCommit, requireOption } from '@openemail-webhooks/core/backend'
import { openFile, type SqliteDatabase } from './driver.ts'
import { isOutage, LOCK_WAIT_MS, whenUnlocked, whenUnlockedSync } from './locks.ts'
import { type Session, startSession } from './session.ts'

type Work<T> = (session: Session, now: number) => T

interface Write {
  work: Work<unknown>
  synced: boolean
  bytes: number
}

/** The one connection that a process's stores and queues on a file share, and so their commits. */
export interface Connection {
  /** Opens the file if need be, blocking while it is locked. */
  session(): Session
  read<T>(work: Work<T>): Promise<T>
  /** Resolves once the write is on disk. */
  write<T>(work: Work<T>, bytes?: number): Promise<T>
  /** For claims and leases, which a power cut voids anyway, as it ends the processes holding them. */
  writeUnsynced<T>(work: Work<T>): Promise<T>
  /** Emits a queue's name when this process makes one of its jobs due. */
  watchers: Set<(name: string) => void>
  /** Finishes the writes in hand, and closes a file that we opened. The next use opens it again. */
  close(): Promise<void>
}

const SETTINGS =
  'PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 67108864; PRAGMA wal_autocheckpoint = 4000; PRAGMA cache_size = -16000'

function openPath(path: string): Session {
  const db = openFile(path)
  try {
    db.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}; ${SETTINGS}`)
    return startSession(db)
  } catch (error) {
    db.close()
    throw error
  }
}

function connect(source: string | SqliteDatabase): Connection {
  let current: Session | undefined
  let lastWrite: Promise<unknown> | undefined
  let lastSyncedWrite: Promise<unknown> | undefined

  function session(): Session {
    current ??= typeof source === 'string' ? openPath(source) : startSession(source)
    return current
  }

  /** The next batch does not wait for this one's sync, and neither do its unsynced writes. */
  function commit(writes: Write[]): unknown[] {
    const open = session()
    const results = open.transaction(() => {
      const now = Date.now()
      return writes.map(({ work }) => work(open, now))
    })
    if (!writes.some(({ synced }) => synced)) return results
    const onDisk = open.sync(writes.length === 1)
    return results.map((result, index) =>
      writes[index]?.synced ? onDisk.then(() => result) : result,
    )
  }

  const grouped = groupCommit<Write, unknown>((writes) => whenUnlocked(() => commit(writes)), {
    isOutage: (error) => !current || isOutage(error) || error instanceof WebhookConfigError,
    sizeOf: ({ bytes }) => bytes,
  })

  function submit<T>(write: Write): Promise<T> {
    lastWrite = grouped(write)
    if (write.synced) lastSyncedWrite = lastWrite
    return lastWrite as Promise<T>
  }

  return {
    session: () => whenUnlockedSync(session),
    read: (work) => whenUnlocked(() => work(session(), Date.now())),
    write: (work, bytes = 0) => submit({ work, synced: true, bytes }),
    writeUnsynced: (work) => submit({ work, synced: false, bytes: 0 }),
    watchers: new Set(),
    async close() {
      await Promise.allSettled([lastWrite, lastSyncedWrite])
      if (typeof source !== 'string') return
      current?.db.close()
      current = undefined
    },
  }
}

const byPath = new Map<string, Connection>()
const byDatabase = new WeakMap<SqliteDatabase, Connection>()

export function connectionTo(source: string | SqliteDatabase): Connection {
  // SQLite would take an empty path to mean a temporary file, and lose everything at exit.
  requireOption(
    typeof source === 'string' ? source.trim() : typeof source?.prepare === 'function',
    "Pass a file's path, such as 'webhooks.db', or an open database.",
  )
  if (source === ':memory:') return connect(source)
  if (typeof source !== 'string') {
    if (!byDatabase.has(source)) byDatabase.set(source, connect(source))
    return byDatabase.get(source) as Connection
  }
  const path = resolve(source)
  if (!byPath.has(path)) byPath.set(path, connect(path))
  return byPath.get(path) as Connection
}
