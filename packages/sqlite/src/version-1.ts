// The jobs of a version 1 queue. They become records in their own file, a batch to a transaction.
// If the receiver's store turns out to be elsewhere, they then move on to it.

import { createHash, randomBytes } from 'node:crypto'
import { causeOf, type FormerJob, type QueueHost } from '@openemail-webhooks/core/backend'
import type { Connection } from './connection.ts'
import { adoptJob } from './records/arrivals.ts'
import { find } from './records/entries.ts'
import { BODY_COLUMN, type IdentityRow } from './records/rows.ts'
import { hasTables } from './schema.ts'
import type { Session } from './session.ts'

interface JobRow extends IdentityRow {
  seq: number
  received_at: number
  /** NULL once dead. A running job's is when its lease lapses, so it waits until then. */
  run_at: number | null
  body: Uint8Array
}

type RecordRow = JobRow & { deliveries: number }

const BATCH_JOBS = 250
const BATCH_BYTES = 4 * 1024 * 1024
const PROBE_MS = 86_400_000

const COLUMNS = 'lower(hex(key)) AS key, id, type, tenant, attempts, last_error'
const JOBS = 'FROM webhook_v1_jobs INDEXED BY webhook_jobs_due WHERE name = ?'
const ANY_JOB = `SELECT 1 ${JOBS}`
const NEXT_JOB = `
  SELECT seq, ${COLUMNS}, received_at, run_at,
    (SELECT body FROM webhook_v1_bodies WHERE seq = webhook_v1_jobs.seq) AS body
  ${JOBS} ORDER BY run_at, seq LIMIT 1`
const DELETE_JOB = 'DELETE FROM webhook_v1_jobs WHERE seq = ?'
const DELETE_BODY = 'DELETE FROM webhook_v1_bodies WHERE seq = ?'
const MARK_FORMER = 'UPDATE webhook_events SET is_former = 1 WHERE position = ?'

const NEXT_RECORD = `
  SELECT position AS seq, ${COLUMNS}, position / 1000 AS received_at, due_at AS run_at, deliveries, ${BODY_COLUMN}
  FROM webhook_events INDEXED BY webhook_events_former
  WHERE name = ? AND is_former = 1 AND position > ? ORDER BY position LIMIT 1`
// Adopting counts a delivery. So even a record that was adopted by its own file would not match.
const DELETE_RECORD =
  'DELETE FROM webhook_events WHERE position = ? AND deliveries = ? AND is_former = 1'
const ADD_PROBE = 'INSERT INTO webhook_keys (key, kept_until) VALUES (?, ?)'

const jobOf = (row: JobRow, now: number): FormerJob => ({
  key: row.key,
  id: row.id,
  type: row.type,
  tenant: row.tenant ?? undefined,
  body: row.body,
  receivedAt: Number(row.received_at),
  attempts: Number(row.attempts),
  lastError: row.last_error ?? undefined,
  isDead: row.run_at === null,
  delayMs: Math.max(Number(row.run_at) - now, 0),
})

/** Takes rows one by one, so that large bodies make a short batch. */
function batchOf<Row extends JobRow>(next: (last: Row | undefined) => Row | undefined): Row[] {
  const rows: Row[] = []
  for (let bytes = 0; rows.length < BATCH_JOBS && bytes < BATCH_BYTES; ) {
    const row = next(rows.at(-1))
    if (!row) break
    rows.push(row)
    bytes += row.body.length
  }
  return rows
}

function convertNext(session: Session, name: string, now: number): JobRow | undefined {
  const { sql } = session
  const row = sql(NEXT_JOB).get(name) as JobRow | undefined
  if (!row) return undefined
  const job = { ...jobOf(row, now), cause: causeOf(row.last_error ?? undefined, row.id) }
  // The keys of a sender's streaks were not made from its name, so two senders' may be the same.
  if ((find(session, job.key, now).record?.name ?? name) !== name)
    job.key = createHash('sha256').update(job.key).update(name).digest('hex')
  const position = adoptJob(session, name, job, now)
  if (position !== undefined) sql(MARK_FORMER).run(position)
  sql(DELETE_JOB).run(row.seq)
  sql(DELETE_BODY).run(row.seq)
  return row
}

/** Turns the name's jobs into records. When there are none, it is one read. */
export async function convertJobs({ read, write }: Connection, name: string): Promise<void> {
  while (await read(({ sql }) => sql(ANY_JOB).get(name)))
    await write((session, now) => batchOf(() => convertNext(session, name, now)).length)
}

/** Paths can be links and stores can be wrapped, so this writes a key and asks the store for it. */
async function isStoreOf({ write }: Connection, { records }: QueueHost): Promise<boolean> {
  const key = randomBytes(32)
  await write(({ sql }, now) => sql(ADD_PROBE).run(key, now + PROBE_MS))
  return (await records.stateOf(key.toString('hex'))) === 'handled'
}

/** Gives `QueueLink.migrate`. */
export function jobMover(
  connection: Connection,
  name: string,
  host: QueueHost,
): () => Promise<void> {
  const { look, read, write } = connection
  let isInPlace = false

  const nextRecords = (): Promise<RecordRow[]> =>
    read(({ sql }) =>
      batchOf<RecordRow>((last) => sql(NEXT_RECORD).get(name, last?.seq ?? -1) as RecordRow),
    )

  async function move(rows: RecordRow[]): Promise<number> {
    await Promise.all(rows.map((row) => host.adopt(jobOf(row, Date.now()))))
    return write(
      ({ sql }) =>
        rows.filter((row) => sql(DELETE_RECORD).run(row.seq, row.deliveries).changes).length,
    )
  }

  return async () => {
    if (isInPlace || !(await look(hasTables))) return
    await convertJobs(connection, name)
    let rows = await nextRecords()
    if (rows.length === 0) return
    isInPlace = await isStoreOf(connection, host)
    // If none could be deleted, another process is moving them.
    while (!isInPlace && rows.length > 0 && (await move(rows)) > 0) rows = await nextRecords()
  }
}
