import { IN_QUEUE, type JobTable } from './job-table.ts'

/** Frees the jobs of dead processes. pg-boss's supervisor does too, but only every minute or two. */
export interface Reclaimer {
  reclaimIfDue(table: JobTable): Promise<void>
  /** Takes a call that fails or is slow as a sign of an outage. */
  noticeOutage<T>(call: Promise<T>): Promise<T>
}

const EVERY_MS = 1000

const LAPSED = `${IN_QUEUE} AND state = 'active'
  AND heartbeat_on + heartbeat_seconds * interval '1s' < now()`

const reclaimSql = (jobs: string): string => `
  UPDATE ${jobs} SET state = 'retry' WHERE ${IN_QUEUE} AND id = ANY (ARRAY(
    SELECT id FROM ${jobs} WHERE ${LAPSED} AND id = ANY ($2::uuid[]) FOR UPDATE SKIP LOCKED))`

/** An outage lapses the leases of the living too, so after one they get time to renew. */
export function reclaimer(leaseMs: number): Reclaimer {
  // Holders renew every third of a lease.
  const graceMs = leaseMs / 2
  let dueAt = 0
  let cutOff = false

  function markCutOff(): void {
    cutOff = true
  }

  function isDue(): boolean {
    if (cutOff) dueAt = performance.now() + graceMs
    cutOff = false
    return performance.now() >= dueAt
  }

  return {
    async reclaimIfDue({ jobs, query }) {
      if (!isDue()) return
      // Reading comes first, since a frozen server runs what it was sent the moment it thaws.
      const lapsed = await query<{ id: string }>(`SELECT id FROM ${jobs} WHERE ${LAPSED}`)
      if (!isDue()) return
      dueAt = performance.now() + EVERY_MS
      const ids = lapsed.map(({ id }) => id)
      if (ids.length > 0) await query(reclaimSql(jobs), ids)
    },

    noticeOutage(call) {
      const slow = setTimeout(markCutOff, graceMs).unref()
      call.catch(markCutOff)
      return call.finally(() => clearTimeout(slow))
    },
  }
}
