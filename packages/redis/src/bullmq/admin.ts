import type { JobFilter, QueueAdmin } from '@openemail-webhooks/core'
import { fromEnvelope, numberOption } from '@openemail-webhooks/core/backend'
import type { Link, Session } from './link.ts'
import { promote, revive } from './moves.ts'
import { type Found, scan } from './scan.ts'

export function createAdmin(link: Link, wake: () => void): QueueAdmin {
  /** Changes each matching job that is not running, and counts those that it changed. */
  async function changeAll(
    filter: JobFilter,
    change: (session: Session, found: Found) => Promise<unknown>,
  ): Promise<number> {
    // A changed job can turn up again further on.
    const changed = new Set<string>()
    for await (const batch of scan(link, filter)) {
      const due = batch.filter(({ job }) => job.state !== 'running' && !changed.has(job.key))
      for (const found of due) {
        if (await link.ask((session) => change(session, found))) changed.add(found.job.key)
      }
    }
    return changed.size
  }

  return {
    async stats() {
      const counts = await link.ask(({ queue }) =>
        queue.getJobCounts('wait', 'delayed', 'active', 'failed'),
      )
      const { wait = 0, delayed = 0, active = 0, failed = 0 } = counts
      return { waiting: wait + delayed, running: active, dead: failed }
    },

    async list({ limit, cursor, ...filter } = {}) {
      const size = Math.floor(numberOption('limit', limit, 50))
      const found: Found[] = []
      for await (const batch of scan(link, filter, cursor)) {
        if (found.push(...batch) > size) break
      }
      return { jobs: found.slice(0, size).map(({ job }) => job), nextCursor: found[size]?.cursor }
    },

    async show(id, { tenant } = {}) {
      for await (const batch of scan(link, { id, tenant })) {
        for (const { job } of batch) {
          const stored = await link.ask(({ queue }) => queue.getJob(job.key))
          if (stored) return { ...job, body: fromEnvelope(stored.data).body }
        }
      }
      return undefined
    },

    retry: (filter) =>
      changeAll(filter, async ({ queue }, { job, place }) => {
        if (place === 'wait') return true
        return (place === 'failed' ? revive : promote)(queue, job.key)
      }).finally(wake),

    // A dead job that its sender has replayed since the scan is owed a run again.
    discard: (filter) =>
      changeAll(filter, ({ queue, run }, { job, place }) =>
        place === 'failed'
          ? run('removeIfDead', queue.toKey('failed'), job.key, queue.toKey(job.key))
          : queue.remove(job.key),
      ),
  }
}
