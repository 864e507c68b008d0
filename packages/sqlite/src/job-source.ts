import { randomInt } from 'node:crypto'
import { escapeText, type JobSource, type TakenJob } from '@openemail-webhooks/core/backend'
import type { Connection } from './connection.ts'
import { BODY_COLUMN, IDENTITY_COLUMNS, type IdentityRow, identityOf } from './job-row.ts'

interface HeldJob extends TakenJob {
  seq: number
  lease: number
}

type DueRow = IdentityRow & { lease: number; body: Uint8Array }

const DUE = 'FROM webhook_jobs WHERE name = ? AND run_at <= ?'
const ANY_DUE = `SELECT 1 ${DUE} LIMIT 1`
const NEXT_DUE = `SELECT ${IDENTITY_COLUMNS}, lease, ${BODY_COLUMN} ${DUE} ORDER BY run_at, seq LIMIT ?`
const LEASE = `UPDATE webhook_jobs SET lease = ?, run_at = ? WHERE seq IN (SELECT seq ${DUE} ORDER BY run_at, seq LIMIT ?)`
const HELD = 'WHERE seq = ? AND lease = ?'
const RENEW = `UPDATE webhook_jobs SET run_at = ? ${HELD}`
const FINISH = `DELETE FROM webhook_jobs ${HELD}`
const POSTPONE = `UPDATE webhook_jobs SET lease = 0, run_at = ? ${HELD}`
const FAIL = `UPDATE webhook_jobs SET lease = 0, run_at = ?, attempts = attempts + 1, last_error = ? ${HELD}`

/** Leases jobs to a worker. A leased job's `run_at` is when it lapses, so one index finds both. */
export function jobSource(
  { read, write, watchers }: Connection,
  name: string,
  leaseMs: number,
): JobSource<HeldJob> {
  return {
    idleMs: 200,

    async take(count) {
      // An idle worker never takes the write lock.
      if (!(await read(({ sql }, now) => sql(ANY_DUE).get(name, now)))) return []
      return write(({ sql }, now) => {
        const lease = randomInt(1, 2 ** 47)
        const rows = sql(NEXT_DUE).all(name, now, count) as DueRow[]
        sql(LEASE).run(lease, now + leaseMs, name, now, count)
        return rows.map((row) =>
          Object.assign(identityOf(row), {
            body: row.body,
            interrupted: row.lease > 0,
            seq: row.seq,
            lease,
          }),
        )
      })
    },

    renew: (jobs) =>
      write(({ sql }, now) => {
        for (const { seq, lease } of jobs) sql(RENEW).run(now + leaseMs, seq, lease)
      }),

    settle({ seq, lease }, verdict) {
      if (verdict.next === 'done') return write(({ sql }) => sql(FINISH).run(seq, lease))
      if (verdict.next === 'wait')
        return write(({ sql }, now) => sql(POSTPONE).run(now + verdict.delayMs, seq, lease))
      return write(({ sql }, now) =>
        sql(FAIL).run(
          verdict.next === 'dead' ? null : now + verdict.delayMs,
          escapeText(verdict.error),
          seq,
          lease,
        ),
      )
    },

    watch(wake) {
      const watcher = (changed: string): unknown => changed === name && wake()
      watchers.add(watcher)
      return () => watchers.delete(watcher)
    },
  }
}
