import type { JobFilter, JobState, JobSummary, QueueAdmin } from '@openemail-webhooks/core'
import {
  escapeText,
  numberOption,
  requireOption,
  unescapeText,
} from '@openemail-webhooks/core/backend'
import type { Connection } from './connection.ts'
import { BODY_COLUMN, IDENTITY_COLUMNS, type IdentityRow, identityOf } from './job-row.ts'
import type { Session } from './session.ts'

type SummaryRow = IdentityRow & {
  state: JobState
  received_at: number
  run_at: number | null
  last_error: string | null
}

// A job whose lease has lapsed is waiting: the next worker takes it.
const RUNNING = '(lease > 0 AND run_at > :now)'
const STATE = `CASE WHEN run_at IS NULL THEN 'dead' WHEN ${RUNNING} THEN 'running' ELSE 'waiting' END`
const SUMMARY = `${IDENTITY_COLUMNS}, ${STATE} AS state, received_at, run_at, last_error`
const IN_STATE: Record<JobState, string> = {
  dead: 'run_at IS NULL',
  running: RUNNING,
  waiting: `run_at IS NOT NULL AND NOT ${RUNNING}`,
}
const COUNT = 'SELECT count(*) FROM webhook_jobs WHERE name = :name'
const STATS = `SELECT (${COUNT}) AS total, (${COUNT} AND ${IN_STATE.dead}) AS dead, (${COUNT} AND ${RUNNING}) AS running`
const REVIVE = 'UPDATE webhook_jobs SET attempts = iif(run_at IS NULL, 0, attempts), run_at = :now'
// Small enough that no other process waits long for the write lock.
const CHUNK = 1000

/** The planner cannot know how many jobs share a name, and would sort them all. */
function accessPath({ id, state }: JobFilter): string {
  if (id !== undefined) return 'INDEXED BY webhook_jobs_event'
  return state === 'dead' || state === 'running' ? 'INDEXED BY webhook_jobs_due' : 'NOT INDEXED'
}

const summaryOf = (row: SummaryRow): JobSummary => ({
  ...identityOf(row),
  state: row.state,
  receivedAt: new Date(Number(row.received_at)),
  runAt: row.state === 'waiting' ? new Date(Number(row.run_at)) : undefined,
  lastError: row.last_error === null ? undefined : unescapeText(row.last_error),
})

export function queueAdmin({ read, write, watchers }: Connection, name: string): QueueAdmin {
  function matching(filter: JobFilter): { where: string; values: Record<string, string> } {
    requireOption(
      filter.state === undefined || Object.hasOwn(IN_STATE, filter.state),
      "Set `state` to 'waiting', 'running' or 'dead'.",
    )
    const conditions = ['name = :name', ...(filter.state ? [IN_STATE[filter.state]] : [])]
    const values: Record<string, string> = { name }
    for (const column of ['id', 'type', 'tenant'] as const) {
      const value = filter[column]
      if (value === undefined) continue
      conditions.push(`${column} = :${column}`)
      values[column] = escapeText(value)
    }
    return { where: conditions.join(' AND '), values }
  }

  function select(
    { sql }: Session,
    now: number,
    columns: string,
    filter: JobFilter,
    after: number,
    limit: number,
  ): SummaryRow[] {
    const { where, values } = matching(filter)
    const text = `SELECT ${columns} FROM webhook_jobs ${accessPath(filter)} WHERE ${where} AND seq > :after ORDER BY seq LIMIT :limit`
    return sql(text).all({ ...values, now, after, limit }) as SummaryRow[]
  }

  /** Applies a statement to every matching job that is not running. */
  async function change(statement: string, filter: JobFilter): Promise<number> {
    const { where, values } = matching(filter)
    // The filter is checked again, since a job may have changed between the read and the write.
    const text = `${statement} WHERE seq IN (SELECT value FROM json_each(:seqs)) AND +${where} AND ${STATE} <> 'running'`
    let changed = 0
    for (let after = 0; ; ) {
      const rows = await read((session, now) =>
        select(session, now, `seq, ${STATE}`, filter, after, CHUNK),
      )
      if (rows.length === 0) return changed
      const seqs = rows.map(({ seq }) => Number(seq))
      changed += await write(({ sql }, now) =>
        Number(sql(text).run({ ...values, now, seqs: JSON.stringify(seqs) }).changes),
      )
      for (const watcher of watchers) watcher(name)
      after = seqs.at(-1) as number
    }
  }

  return {
    stats: () =>
      read(({ sql }, now) => {
        const row = sql(STATS).get({ name, now }) as Record<'total' | 'dead' | 'running', number>
        return {
          waiting: Number(row.total - row.dead - row.running),
          running: Number(row.running),
          dead: Number(row.dead),
        }
      }),

    async list({ limit, cursor = '0', ...filter } = {}) {
      const size = Math.floor(numberOption('limit', limit, 50))
      requireOption(/^\d+$/.test(cursor), "Set `cursor` to the last page's nextCursor.")
      const rows = await read((session, now) =>
        select(session, now, SUMMARY, filter, Number(cursor), size + 1),
      )
      return {
        jobs: rows.slice(0, size).map(summaryOf),
        nextCursor: rows.length > size ? String(rows[size - 1]?.seq) : undefined,
      }
    },

    async show(id, { tenant } = {}) {
      const [row] = await read((session, now) =>
        select(session, now, `${SUMMARY}, ${BODY_COLUMN}`, { id, tenant }, 0, 1),
      )
      return row && { ...summaryOf(row), body: (row as SummaryRow & { body: Uint8Array }).body }
    },

    retry: (filter) => change(REVIVE, filter),
    discard: (filter) => change('DELETE FROM webhook_jobs', filter),
  }
}
