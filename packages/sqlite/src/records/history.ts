import type { Change, Records } from '@openemail-webhooks/core/backend'
import type { Connection } from '../connection.ts'
import type { Session } from '../session.ts'
import { causes } from './causes.ts'
import { find } from './entries.ts'
import { list } from './list.ts'
import { BODY_COLUMN, HAS_KEY } from './rows.ts'

type History = Pick<Records, 'list' | 'causes' | 'count' | 'bodies' | 'runsOf' | 'change'>

const COUNT = `
  SELECT state, count(*) AS count FROM webhook_events INDEXED BY webhook_events_state
  WHERE name = ? AND state IN ('waiting', 'running', 'dead') GROUP BY state`
const BODY = `SELECT ${BODY_COLUMN} FROM webhook_events WHERE ${HAS_KEY}`
const RUNS = `SELECT runs, details FROM webhook_events WHERE ${HAS_KEY}`

const NO_ERROR = 'last_error = NULL, cause = NULL'
const RETRY = `
  UPDATE webhook_events SET state = 'waiting', attempts = iif(state = 'dead', 0, attempts),
    due_at = iif(due_at <= ?, due_at, 0)
  WHERE position = ?`
const CALL_OFF_REPLAY = `
  UPDATE webhook_events SET state = 'handled', due_at = NULL, ${NO_ERROR}
  WHERE position = ? AND kept_until NOT NULL`
const DELETE = 'DELETE FROM webhook_events WHERE position = ?'
const REPLAY = `
  UPDATE webhook_events SET state = 'waiting', due_at = 0, attempts = 0, ${NO_ERROR},
    replays = replays + 1, generation = iif(?, replays + 1, generation)
  WHERE position = ? AND bytes NOT NULL`
const ERASE = `
  UPDATE webhook_events SET bytes = NULL, details = '', ${NO_ERROR}
  WHERE position = ? AND (bytes NOT NULL OR details <> '' OR last_error NOT NULL)`
const DROP_BODY = 'DELETE FROM webhook_event_bodies WHERE position = ?'

/** Each returns whether it applied to the record. */
const CHANGES: Record<Change, (session: Session, position: number, now: number) => unknown> = {
  retry: ({ sql }, position, now) => sql(RETRY).run(now, position).changes,
  discard: ({ sql }, position) =>
    sql(CALL_OFF_REPLAY).run(position).changes || sql(DELETE).run(position).changes,
  replay: ({ sql }, position) => sql(REPLAY).run(0, position).changes,
  replayFresh: ({ sql }, position) => sql(REPLAY).run(1, position).changes,
  erase({ sql }, position) {
    sql(DROP_BODY).run(position)
    return sql(ERASE).run(position).changes
  },
}

/** What the two views of the events read and change. */
export function history(connection: Connection, name: string): History {
  const { read, write } = connection
  return {
    list: (query, order, limit) => list(connection, name, query, order, limit),
    causes: (query) => causes(connection, name, query),

    count: () =>
      read(({ sql }) => {
        const counts = { waiting: 0, running: 0, dead: 0 }
        const rows = sql(COUNT).all(name) as { state: keyof typeof counts; count: number }[]
        for (const { state, count } of rows) counts[state] = Number(count)
        return counts
      }),

    bodies: (keys) =>
      read(({ sql }) =>
        keys.map((key) => (sql(BODY).get(key) as { body?: Uint8Array })?.body ?? undefined),
      ),

    runsOf: (key) =>
      read(({ sql }) => sql(RUNS).get(key) as { runs: string; details: string } | undefined),

    change: (change, keys, states) =>
      write(
        (session, now) =>
          keys.filter((key) => {
            const { record } = find(session, key, now)
            const isMatch = record?.name === name && states.includes(record.state)
            return isMatch && CHANGES[change](session, record.position, now)
          }).length,
      ),
  }
}
