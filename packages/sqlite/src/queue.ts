import type { Queue } from '@openemail-webhooks/core'
import { escapeText } from '@openemail-webhooks/core/backend'
import { connectionTo } from './connection.ts'
import type { SqliteDatabase } from './driver.ts'
import { type SqliteStore, storeOn } from './store.ts'
import { jobMover } from './version-1.ts'

export interface SqliteQueue extends Queue {
  /** A store in the queue's own file. */
  readonly store: SqliteStore
  /** Closes a file that was given by its path. A database that was passed in stays open. */
  close(): Promise<void>
}

/**
 * A queue with no server: workers look for due events in the store itself. Give it the store's file.
 *
 * @example
 * openEmailWebhook({ name: 'billing', store: sqliteStore(file), queue: sqliteQueue(file), on: { ... } })
 */
export function sqliteQueue(source: string | SqliteDatabase): SqliteQueue {
  const connection = connectionTo(source)
  return {
    store: storeOn(connection),
    isVolatile: connection.isInMemory,
    close: connection.close,
    link: (name, host) => ({
      tickets: undefined,
      migrate: jobMover(connection, escapeText(name), host),
      // The connection is shared with the store and the app, and keeps no process alive.
      async close() {},
    }),
  }
}
