import {
  type ConsumeOptions,
  escapeText,
  fromEnvelope,
  groupCommit,
  type JobSource,
  type TakenJob,
  type Verdict,
} from '@openemail-webhooks/core/backend'
import type { Job as BossJob } from 'pg-boss'
import { DURABLY, isOutage } from '../writes.ts'
import { IN_QUEUE, type JobData, type JobTable } from './job-table.ts'
import { reclaimer } from './reclaim.ts'

/** Names one take of one job. */
interface Take {
  id: string
  receipt: string
  take: number
}

interface Held extends TakenJob {
  lease: Take
}

interface Settlement extends Take {
  next: Verdict['next']
  delay: number
  /** Merged into the job's data. */
  record: Partial<JobData>
}

const IDLE_MS = 500

/**
 * Of the takes in `$2`, locks those that still hold their job. The state is compared as text, so
 * that stale statistics cannot lure the planner from the primary key to an index on it.
 */
const stillHeld = (jobs: string): string => `
  held AS MATERIALIZED (
    SELECT given.* FROM jsonb_to_recordset($2::text::jsonb)
      AS given (id uuid, receipt text, take integer, next text, delay float8, record jsonb)
    CROSS JOIN LATERAL (
      SELECT FROM ${jobs} AS job
      WHERE ${IN_QUEUE} AND id = given.id
        AND state::text = 'active' AND retry_count = given.take AND data->>'receipt' = given.receipt
      FOR UPDATE) AS locked)`

/** `stillHeld` locks in the order given, which must be the order in which adds lock. */
const inLockOrder = (takes: Take[]): string =>
  JSON.stringify(takes.toSorted((a, b) => (a.id < b.id ? -1 : 1)))

const renewSql = (jobs: string): string => `
  WITH ${stillHeld(jobs)}
  UPDATE ${jobs} SET heartbeat_on = now(), heartbeat_seconds = $3
  WHERE ${IN_QUEUE} AND id = ANY (ARRAY(SELECT id FROM held))`

const settleSql = (jobs: string): string => `
  WITH ${stillHeld(jobs)},
  deleted AS (
    DELETE FROM ${jobs}
    WHERE ${IN_QUEUE} AND id = ANY (ARRAY(SELECT id FROM held WHERE next = 'done'))),
  kept AS (
    UPDATE ${jobs} AS job
    SET state = CASE next WHEN 'dead' THEN 'failed' ELSE enum_first(state) END,
      completed_on = CASE next WHEN 'dead' THEN now() END,
      start_after = now() + delay * interval '1 millisecond',
      data = data || record
    FROM held
    WHERE ${IN_QUEUE} AND job.id = held.id
      AND job.id = ANY (ARRAY(SELECT id FROM held WHERE next <> 'done')))
  SELECT ${DURABLY}`

// Undoes a take, and lets the jobs behind this one have their turn for a minute.
const putBackSql = (jobs: string): string => `
  UPDATE ${jobs}
  SET state = 'created', start_after = now() + interval '1 minute',
    retry_count = greatest(retry_count - 1, 0),
    started_on = CASE WHEN retry_count > 0 THEN started_on END
  WHERE ${IN_QUEUE} AND id = $2 AND state = 'active' AND retry_count = $3`

function toHeld({ id, data, retryCount }: BossJob<JobData>): Held {
  return {
    ...fromEnvelope(data),
    attempts: data.attempts ?? 0,
    interrupted: retryCount > (data.nextTake ?? 0),
    lease: { id, receipt: data.receipt, take: retryCount },
  }
}

function toSettlement({ lease, attempts }: Held, verdict: Verdict): Settlement {
  return {
    ...lease,
    next: verdict.next,
    delay: 'delayMs' in verdict ? verdict.delayMs : 0,
    record: {
      nextTake: lease.take + 1,
      ...('error' in verdict && { attempts: attempts + 1, lastError: escapeText(verdict.error) }),
    },
  }
}

/** pg-boss picks the jobs that are due. This keeps their leases, and records their verdicts. */
export function jobSource(
  table: () => Promise<JobTable>,
  { leaseMs, onError }: ConsumeOptions,
): Omit<JobSource<Held>, 'watch'> {
  const leaseSeconds = Math.ceil(leaseMs / 1000)
  const { reclaimIfDue, noticeOutage } = reclaimer(leaseMs)

  async function renew(held: Held[]): Promise<void> {
    const { jobs, query } = await table()
    await query(renewSql(jobs), inLockOrder(held.map(({ lease }) => lease)), leaseSeconds)
  }

  async function take(count: number): Promise<Held[]> {
    const opened = await table()
    await reclaimIfDue(opened)
    const { jobs, query, fetch } = opened
    const fetched = await fetch(count)
    const held: Held[] = []
    for (const job of fetched) {
      try {
        held.push(toHeld(job))
      } catch (error) {
        onError(error)
        await query(putBackSql(jobs), job.id, job.retryCount).catch(onError)
      }
    }
    // An empty answer means that nothing is due, which is not known yet.
    if (fetched.length > 0 && held.length === 0) return take(count)
    if (fetched.some((job) => job.heartbeatSeconds !== leaseSeconds))
      await renew(held).catch(onError)
    return held
  }

  const record = groupCommit<Settlement, void>(
    async (settlements) => {
      const { jobs, query } = await table()
      await query(settleSql(jobs), inLockOrder(settlements))
      return []
    },
    { isOutage },
  )

  return {
    take: (count) => noticeOutage(take(count)),
    renew: (held) => noticeOutage(renew(held)),
    settle: (job, verdict) => record(toSettlement(job, verdict)),
    idleMs: IDLE_MS,
  }
}
