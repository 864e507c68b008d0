import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { WebhookConfigError } from '@openemail-webhooks/core'
import { groupCommit, requireOption } from '@openemail-webhooks/core/backend'
import { openFile, type SqliteDatabase } from './driver.ts'
import { isDiskFault, isOutage, whenUnlocked, whenUnlockedSync } from './locks.ts'
import { createSession, type Session } from './session.ts'

type Work<T> = (session: Session, now: number) => T

interface Write {
  work: Work<unknown>
  bytes: number
  /** What `work` threw. It is not run again. */
  failure?: { error: unknown }
}

/** The one connection that a process's stores and queues on a file share, and so their commits. */
export interface Connection {
  /** For handing the database to the app. Opens the file if need be, blocking while it is locked. */
  session(): Session
  read<T>(work: Work<T>): Promise<T>
  /** Resolves once the write is on disk. `work` runs again if a neighbour undoes the transaction. */
  write<T>(work: Work<T>, bytes?: number): Promise<T>
  /** Reads the database as it is, with nothing created or migrated. Undefined if there is no file. */
  look<T>(work: (db: SqliteDatabase) => T): Promise<T | undefined>
  isInMemory: boolean
  /** Finishes the writes in hand, and closes a file that we opened. The next use opens it again. */
  close(): Promise<void>
}

/** Commits the writes together, leaving out each one that throws. */
function commit(session: Session, writes: Write[]): unknown[] {
  let running: Write | undefined
  try {
    return session.transaction(() => {
      const now = Date.now()
      const results = writes.map((write) => {
        running = write
        return write.failure ? undefined : write.work(session, now)
      })
      running = undefined
      return results
    })
  } catch (error) {
    if (!running || isDiskFault(error)) throw error
    running.failure = { error }
    return commit(session, writes)
  }
}

function connect(source: string | SqliteDatabase): Connection {
  let current = typeof source === 'string' ? undefined : createSession(source)
  let lastWrite: Promise<unknown> | undefined

  function opened(): Session {
    current ??= createSession(openFile(source as string), source as string)
    return current
  }

  function ready(): Session {
    const session = opened()
    session.prepare()
    return session
  }

  const grouped = groupCommit<Write, unknown>(
    (writes) => whenUnlocked(() => commit(ready(), writes)),
    {
      isOutage: (error) => !current || isOutage(error) || error instanceof WebhookConfigError,
      sizeOf: ({ bytes }) => bytes,
    },
  )

  return {
    session() {
      const session = whenUnlockedSync(ready)
      session.share()
      return session
    },
    read: (work) => whenUnlocked(() => work(ready(), Date.now())),
    async write<T>(work: Work<T>, bytes = 0) {
      const write: Write = { work, bytes }
      lastWrite = grouped(write)
      const result = await lastWrite
      if (write.failure) throw write.failure.error
      return result as T
    },
    look: (work) =>
      whenUnlocked(() => {
        if (!current && !existsSync(source as string)) return undefined
        const session = opened()
        session.prepareToLook()
        return work(session.db)
      }),
    isInMemory: current?.isInMemory ?? source === ':memory:',
    async close() {
      await Promise.allSettled([lastWrite])
      if (typeof source === 'string' && current?.close()) current = undefined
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
