import { type Queue, WebhookConfigError } from '@openemail-webhooks/core'
import {
  groupCommit,
  type Job,
  type NamedQueue,
  poll,
  requireOption,
} from '@openemail-webhooks/core/backend'
import { isOutage } from '../writes.ts'
import { addJobs } from './add.ts'
import { queueAdmin } from './admin.ts'
import { jobSource } from './job-source.ts'
import { type Boss, type JobTable, openJobTable, queueNameFor } from './job-table.ts'

const ignore = (): void => {}

function openQueue(boss: Boss, queueName: string): NamedQueue {
  const watchers = new Set<() => void>()
  let opened: JobTable | undefined

  // Only success is remembered, so a database that was down at first is tried again.
  async function table(): Promise<JobTable> {
    opened ??= await openJobTable(boss, queueName)
    return opened
  }

  function wake(): void {
    for (const watcher of watchers) watcher()
  }

  function watch(watcher: () => void): () => void {
    watchers.add(watcher)
    return () => watchers.delete(watcher)
  }

  return {
    add: groupCommit<Job, void>(
      async (batch) => {
        await addJobs(await table(), batch)
        wake()
        return []
      },
      {
        isOutage: (error) => isOutage(error) && !(error instanceof WebhookConfigError),
        sizeOf: (job) => job.body.length,
      },
    ),
    consume: (run, options) => poll({ ...jobSource(table, options), watch }, run, options),
    admin: queueAdmin(table, wake),
    // The boss is the user's, and nothing else was opened.
    async close() {},
  }
}

/**
 * Keeps events in pg-boss until they are handled. It starts the boss on first use; stop it yourself,
 * after closing the receiver.
 *
 * @example
 * const queue = pgBossQueue(new PgBoss({ connectionString: process.env.DATABASE_URL }))
 */
export function pgBossQueue(boss: Boss): Queue {
  requireOption(
    typeof boss?.findJobs === 'function',
    'Give pgBossQueue an instance of pg-boss 12: pgBossQueue(new PgBoss({ connectionString })).',
  )
  // An unheard 'error' ends the process, and any outage brings one. Our calls report their own.
  boss.off('error', ignore)
  boss.on('error', ignore)
  return { open: (name) => openQueue(boss, queueNameFor(name)) }
}
