import type { JobFilter, JobState, JobSummary, QueueAdmin } from '@openemail-webhooks/core'
import {
  escapeText,
  fromEnvelope,
  numberOption,
  requireOption,
  unescapeText,
} from '@openemail-webhooks/core/backend'
import { DURABLY } from '../writes.ts'
import { IN_QUEUE, type JobData, type JobTable, KNOWN_FORMAT } from './job-table.ts'

interface Row {
  id: string
  state: JobState
  data: JobData
  /** Microseconds since the epoch, like `due`. */
  received: string
  due: string
}

const STATE = `CASE WHEN state < 'active' THEN 'waiting' WHEN state = 'active' THEN 'running' ELSE 'dead' END`

const microseconds = (column: string): string =>
  `(extract(epoch FROM ${column}) * 1000000)::bigint::text`

const COLUMNS = `id, ${STATE} AS state,
  ${microseconds('created_on')} AS received, ${microseconds('start_after')} AS due`

/** Takes `$2` and `$3` from `filterValues`. */
const MATCHES = `name = $1 AND data @> $2::text::jsonb AND ($3::text IS NULL OR ${STATE} = $3)`

function filterValues({ id, type, tenant, state }: JobFilter): unknown[] {
  const fields = Object.entries({ id, type, tenant }).flatMap(([field, value]) =>
    value === undefined ? [] : [[field, escapeText(value)]],
  )
  return [JSON.stringify(Object.fromEntries(fields)), state ?? null]
}

const CURSOR = /^(\d{1,16})_([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/

function cursorValues(cursor: string | undefined): unknown[] {
  if (cursor === undefined) return [null, null]
  const parts = CURSOR.exec(cursor)
  requireOption(parts, 'Set cursor to the nextCursor of the page before.')
  return parts.slice(1)
}

function summaryOf({ state, data, received, due }: Row): JobSummary {
  const { key, id, type, tenant } = fromEnvelope({ ...data, body: '' })
  return {
    key,
    id,
    type,
    tenant,
    state,
    attempts: data.attempts ?? 0,
    receivedAt: new Date(Number(received) / 1000),
    runAt: state === 'waiting' ? new Date(Number(due) / 1000) : undefined,
    lastError: data.lastError === undefined ? undefined : unescapeText(data.lastError),
  }
}

export function queueAdmin(table: () => Promise<JobTable>, wake: () => void): QueueAdmin {
  /** Runs an UPDATE or a DELETE on the matching jobs that are not running, and counts them. */
  async function change(statement: (jobs: string) => string, filter: JobFilter): Promise<number> {
    const { jobs, query } = await table()
    const [changed] = await query<{ count: string }>(
      `WITH changed AS (
        ${statement(jobs)} WHERE ${IN_QUEUE} AND id = ANY (ARRAY(
          SELECT id FROM ${jobs} AS job WHERE ${MATCHES} AND state <> 'active' AND ${KNOWN_FORMAT}
          ORDER BY id FOR UPDATE))
        RETURNING 1)
      SELECT count(*), ${DURABLY} FROM changed`,
      ...filterValues(filter),
    )
    return Number(changed?.count)
  }

  return {
    async stats() {
      const { jobs, query } = await table()
      const rows = await query<{ state: JobState; count: string }>(
        `SELECT ${STATE} AS state, count(*) FROM ${jobs} WHERE name = $1 GROUP BY 1`,
      )
      const counts = { waiting: 0, running: 0, dead: 0 }
      for (const { state, count } of rows) counts[state] = Number(count)
      return counts
    },

    async list({ limit, cursor, ...filter } = {}) {
      const size = Math.floor(numberOption('limit', limit, 50))
      const { jobs, query } = await table()
      const rows = await query<Row>(
        `SELECT ${COLUMNS}, data - 'body' AS data FROM ${jobs}
        WHERE ${MATCHES} AND ($4::float8 IS NULL
          OR (created_on, id) > (timestamptz 'epoch' + $4 * interval '1 microsecond', $5::uuid))
        ORDER BY created_on, id LIMIT $6`,
        ...filterValues(filter),
        ...cursorValues(cursor),
        size + 1,
      )
      const last = rows.length > size ? rows[size - 1] : undefined
      return {
        jobs: rows.slice(0, size).map(summaryOf),
        nextCursor: last && `${last.received}_${last.id}`,
      }
    },

    async show(id, { tenant } = {}) {
      const { jobs, query } = await table()
      const [row] = await query<Row>(
        `SELECT ${COLUMNS}, data FROM ${jobs} WHERE ${MATCHES} ORDER BY created_on LIMIT 1`,
        ...filterValues({ id, tenant }),
      )
      return row && { ...summaryOf(row), body: fromEnvelope(row.data).body }
    },

    async retry(filter) {
      const count = await change(
        (jobs) => `UPDATE ${jobs} SET state = 'retry', start_after = now(), completed_on = NULL,
          data = CASE WHEN state > 'active' THEN data - 'attempts' ELSE data END`,
        filter,
      )
      wake()
      return count
    },

    discard: (filter) => change((jobs) => `DELETE FROM ${jobs}`, filter),
  }
}
