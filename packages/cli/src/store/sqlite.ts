import { existsSync } from 'node:fs'
import { queueHost, requireOption } from '@openemail-webhooks/core/backend'
import { sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'
import type { Database } from './database.ts'

export function openSqlite(path: string): Database {
  requireOption(
    existsSync(path),
    `There is no file ${path}, and none was created. Give --sqlite the path that the store uses.`,
  )
  const [store, queue] = [sqliteStore(path), sqliteQueue(path)]
  return {
    store,
    migrate: async (name, records) => queue.link(name, queueHost(records)).migrate?.(),
    close: () => Promise.all([queue.close(), store.close()]),
  }
}
