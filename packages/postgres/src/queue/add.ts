import { createHash, randomUUID } from 'node:crypto'
import { fromEnvelope, type Job, toEnvelope } from '@openemail-webhooks/core/backend'
import { DURABLY } from '../writes.ts'
import { IN_QUEUE, type JobData, type JobTable, KNOWN_FORMAT } from './job-table.ts'

/** What a new job's lease is, until a worker with another one takes it. */
const USUAL_LEASE_SECONDS = 30
// As seconds, 31 years. It leaves room in an integer column for pg-boss's own sums.
const UNLIMITED = 1e9

/** pg-boss wants a UUID, and reads 32 hex digits as one. */
const jobIdFor = (key: string): string =>
  createHash('sha256').update(key).digest('hex').slice(0, 32)

// On its defaults pg-boss gives up after two retries, fails a handler after 15 minutes, and deletes
// a waiting job after 14 days and a failed one after 7. Each row says otherwise, so that no edit of
// the queue can bring those back. Rows are locked in id order, as by every statement that waits.
const insert = (jobs: string): string => `
  INSERT INTO ${jobs} AS job (name, id, data, created_on, policy,
    retry_limit, expire_seconds, keep_until, deletion_seconds, heartbeat_seconds)
  SELECT $1, id, data, now() + position * interval '1 microsecond', 'standard',
    ${UNLIMITED}, ${UNLIMITED}, now() + interval '${UNLIMITED} seconds', 0, ${USUAL_LEASE_SECONDS}
  FROM jsonb_to_recordset($2::text::jsonb) AS added (id uuid, data jsonb, position integer)
  ORDER BY id
  ON CONFLICT (name, id) DO UPDATE
  SET state = 'created', data = excluded.data, start_after = now(), retry_count = 0,
    started_on = NULL, completed_on = NULL
  WHERE job.state > 'active' AND ${KNOWN_FORMAT}
  RETURNING ${DURABLY}`

/** Adds the new jobs and revives the dead ones, in one statement. */
export async function addJobs({ jobs, query }: JobTable, batch: Job[]): Promise<void> {
  // A statement may write a row only once, so the first copy of a key stands for the rest.
  const rows = new Map<string, { id: string; data: JobData; position: number }>()
  for (const job of batch) {
    if (rows.has(job.key)) continue
    const data = { ...toEnvelope(job), receipt: randomUUID() }
    rows.set(job.key, { id: jobIdFor(job.key), data, position: rows.size })
  }
  const written = await query(insert(jobs), JSON.stringify([...rows.values()]))
  if (written.length === rows.size) return

  // A replay must not be acknowledged if its dead job is one that this release cannot revive.
  const unrevived = await query<{ data: JobData }>(
    `SELECT data - 'body' AS data FROM ${jobs} AS job
    WHERE ${IN_QUEUE} AND id = ANY ($2::uuid[]) AND state > 'active' AND NOT ${KNOWN_FORMAT}`,
    [...rows.values()].map(({ id }) => id),
  )
  for (const { data } of unrevived) fromEnvelope(data)
}
