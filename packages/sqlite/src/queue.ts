import { existsSync } from 'node:fs'
import type { Queue } from '@openemail-webhooks/core'
import { escapeText, poll } from '@openemail-webhooks/core/backend'
import { queueAdmin } from './admin.ts'
import { connectionTo } from './connection.ts'
import { openFile, type SqliteDatabase } from './driver.ts'
import { guardFiles } from './file-guard.ts'
import { jobSource } from './job-source.ts'
import { LOCK_WAIT_MS } from './locks.ts'
import { hasTables } from './schema.ts'

export interface SqliteQueue extends Queue {
  /** Closes a file that was given by its path. A database that was passed in stays open. */
  close(): Promise<void>
}

const ADD = `
  INSERT INTO webhook_jobs (name, id, key, type, tenant, received_at, run_at)
  VALUES (?, ?, unhex(?), ?, ?, ?, ?) ON CONFLICT DO NOTHING`
const ADD_BODY = 'INSERT INTO webhook_bodies VALUES (last_insert_rowid(), ?)'
const REVIVE = `
  UPDATE webhook_jobs SET attempts = 0, run_at = ?
  WHERE name = ? AND id = ? AND key = unhex(?) AND +run_at IS NULL`

/**
 * A durable queue in a SQLite file, with no server. It may share the file with the store.
 *
 * @example
 * openEmailWebhook({ name: 'billing', store: sqliteStore(file), queue: sqliteQueue(file), on: { ... } })
 */
export function sqliteQueue(source: string | SqliteDatabase): SqliteQueue {
  const connection = connectionTo(source)
  return {
    close: connection.close,
    open(queueName) {
      const name = escapeText(queueName)
      return {
        async add({ key, id, type, tenant, body }) {
          const scope = tenant === undefined ? null : escapeText(tenant)
          await connection.write(({ sql }, now) => {
            const { changes } = sql(ADD).run(
              name,
              escapeText(id),
              key,
              escapeText(type),
              scope,
              now,
              now,
            )
            if (changes) sql(ADD_BODY).run(body)
            else sql(REVIVE).run(now, name, escapeText(id), key)
          }, body.length)
          for (const watcher of connection.watchers) watcher(name)
        },
        consume: (run, options) => poll(jobSource(connection, name, options.leaseMs), run, options),
        admin: queueAdmin(connection, name),
        // The connection is shared with the store and the app, and keeps no process alive.
        async close() {},
      }
    },
  }
}

/** Whether the file holds our tables. Creates nothing, so a tool can look before it opens a queue. */
export function hasQueue(path: string): boolean {
  if (!existsSync(path)) return false
  const db = openFile(path)
  try {
    guardFiles(db, path).refuseStaleLog()
    db.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`)
    return hasTables(db)
  } finally {
    db.close()
  }
}
