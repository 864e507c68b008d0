import type { Records } from '@openemail-webhooks/core/backend'
import type { Connection } from '../connection.ts'
import { CLAIM_COLUMNS, type ClaimRow, claimOf, DUE_COLUMNS, type DueRow, dueOf } from './rows.ts'

type DueEvents = Pick<Records, 'survey' | 'due' | 'reissue' | 'lapsed'>

const TIMED = 'FROM webhook_events INDEXED BY webhook_events_due WHERE name = ?'
const WAITING = `
  SELECT ${DUE_COLUMNS} ${TIMED} AND state = 'waiting' AND due_at BETWEEN ? AND ?
  ORDER BY due_at, position LIMIT ?`
const LAPSED = `${TIMED} AND state = 'running' AND due_at <= ?`
const ANY_LAPSED = `SELECT 1 ${LAPSED}`
const LAPSED_CLAIMS = `SELECT ${CLAIM_COLUMNS} ${LAPSED} LIMIT ?`
const MAKE_DUE = 'UPDATE webhook_events SET due_at = ? WHERE position = ?'

const NO_TICKET = 0
const EARLIEST_TICKET = 1

/** What workers look for. While there is nothing to find, none of it takes the write lock. */
export function dueEvents({ read, write }: Connection, name: string): DueEvents {
  return {
    survey: () =>
      read(({ sql }, now) => {
        const longest = sql(WAITING).get(name, EARLIEST_TICKET, now, 1) as DueRow | undefined
        return {
          hasLapsed: !!sql(ANY_LAPSED).get(name, now),
          hasUnticketed: !!sql(WAITING).get(name, NO_TICKET, NO_TICKET, 1),
          longestWaitMs: longest ? now - Number(longest.due_at) : 0,
        }
      }),

    due: (limit) =>
      read(({ sql }, now) =>
        (sql(WAITING).all(name, EARLIEST_TICKET, now, limit) as DueRow[]).map((row) =>
          Object.assign(dueOf(row), { waitedMs: now - Number(row.due_at) }),
        ),
      ),

    reissue: (which, limit) =>
      write(({ sql }, now) => {
        const span =
          which === 'unticketed' ? [NO_TICKET, NO_TICKET] : [EARLIEST_TICKET, now - which.waitedMs]
        const rows = sql(WAITING).all(name, ...span, limit) as DueRow[]
        for (const { position } of rows) sql(MAKE_DUE).run(now, position)
        return rows.map(dueOf)
      }),

    // It changes nothing, but takes the write lock: while another process has that, nobody can renew.
    lapsed: (limit) =>
      write(({ sql }, now) =>
        (sql(LAPSED_CLAIMS).all(name, now, limit) as ClaimRow[]).map(claimOf),
      ),
  }
}
