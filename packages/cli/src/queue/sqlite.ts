import { statSync } from 'node:fs'
import { requireOption } from '@openemail-webhooks/core/backend'
import { sqliteQueue } from '@openemail-webhooks/sqlite'
import type { Backend } from './backend.ts'

export function openSqlite(path: string): Backend {
  requireOption(
    statSync(path, { throwIfNoEntry: false })?.isFile(),
    `There is no file ${path}, and none was created. Give --sqlite the path that the receiver uses.`,
  )
  const queue = sqliteQueue(path)
  return { queue, close: queue.close }
}
