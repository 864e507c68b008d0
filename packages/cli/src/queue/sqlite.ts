import { existsSync } from 'node:fs'
import { requireOption } from '@openemail-webhooks/core/backend'
import { hasQueue, sqliteQueue } from '@openemail-webhooks/sqlite'
import { type Backend, noSuchQueue } from './backend.ts'

export function openSqlite(path: string, name: string): Backend {
  requireOption(
    existsSync(path),
    `There is no file ${path}, and none was created. Give --sqlite the path that the receiver uses.`,
  )
  if (!hasQueue(path)) throw noSuchQueue(name, 'the path')
  const queue = sqliteQueue(path)
  return { queue, close: queue.close }
}
