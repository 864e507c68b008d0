// Finds and makes records. The schema's triggers keep `webhook_keys` and `webhook_names` in step.

import type { NewEvent, Row } from '@openemail-webhooks/core/backend'
import type { Session } from '../session.ts'

/** What the file knows of a key. */
export interface Known {
  /** Undefined if it has no record. */
  record: Entry | undefined
  isHandled: boolean
  /** The markers that an earlier record left behind. */
  steps: string
  /** A version 1 process may be running it until then. */
  heldUntil: number
}

export interface Entry {
  position: number
  name: string
  state: Row['state']
  token: string | null
  dueAt: number
  isOwed: boolean
}

interface KnownRow extends Omit<Entry, 'position'> {
  position: number | null
  isHandled: number
  steps: string
  heldUntil: number
}

/** How a new record starts. */
export interface Start {
  state: Row['state']
  receivedAt: number
  steps: string
  dueAt?: number
  token?: string
}

const FIND = `
  SELECT e.position, name, state, token, due_at AS dueAt, is_owed AS isOwed, k.steps,
    held_until AS heldUntil, iif(e.position IS NULL, k.kept_until > ?, e.kept_until NOT NULL) AS isHandled
  FROM webhook_keys k LEFT JOIN webhook_events e ON e.position = k.position WHERE k.key = unhex(?)`
const LAST_POSITION =
  'SELECT max(position) AS last FROM webhook_events WHERE position >= ? AND position < ?'
const INSERT = `
  INSERT INTO webhook_events (position, name, key, id, type, tenant, bytes, state, steps, due_at, token, claimed_at)
  VALUES (?, ?, unhex(?), ?, ?, ?, ?, ?, ?, ?, ?, ?)`
// node:sqlite may bind an empty array as NULL.
const PUT_BODY = "INSERT OR REPLACE INTO webhook_event_bodies VALUES (?, ifnull(?, x''))"
const SET_CONTENT =
  'UPDATE webhook_events SET type = ?, bytes = ifnull(?, bytes) WHERE position = ?'
const COUNT_DELIVERY = 'UPDATE webhook_events SET deliveries = deliveries + 1 WHERE position = ?'

const UNKNOWN: Known = { record: undefined, isHandled: false, steps: '', heldUntil: 0 }

export function find({ sql }: Session, key: string, now: number): Known {
  const row = sql(FIND).get(now, key) as KnownRow | undefined
  if (!row) return UNKNOWN
  const { position, name, state, token, dueAt, isOwed } = row
  return {
    record:
      position === null
        ? undefined
        : {
            position: Number(position),
            name,
            state,
            token,
            dueAt: Number(dueAt),
            isOwed: !!isOwed,
          },
    isHandled: !!row.isHandled,
    steps: row.steps,
    heldUntil: Number(row.heldUntil),
  }
}

/** The next free position in the millisecond, or in the first one after it that has room. */
function positionAt({ sql }: Session, ms: number): number {
  for (let from = Math.floor(ms) * 1000; ; from += 1000) {
    const { last } = sql(LAST_POSITION).get(from, from + 1000) as { last: number | null }
    const next = last === null ? from : Number(last) + 1
    if (next < from + 1000) return next
  }
}

/** Makes the record of a first delivery, and returns its position. */
export function insert(session: Session, name: string, event: NewEvent, start: Start): number {
  const { key, id, type, tenant = null, body } = event
  const { state, receivedAt, steps, dueAt = null, token = null } = start
  const position = positionAt(session, receivedAt)
  const [bytes, claimedAt] = [body?.length ?? null, token ? receivedAt : 0]
  session
    .sql(INSERT)
    .run(position, name, key, id, type, tenant, bytes, state, steps, dueAt, token, claimedAt)
  if (body) session.sql(PUT_BODY).run(position, body)
  return position
}

export function replaceContent({ sql }: Session, position: number, { type, body }: NewEvent): void {
  sql(SET_CONTENT).run(type, body?.length ?? null, position)
  if (body) sql(PUT_BODY).run(position, body)
}

export function countDelivery({ sql }: Session, record: Entry | undefined): void {
  if (record) sql(COUNT_DELIVERY).run(record.position)
}
