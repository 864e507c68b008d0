// Every integer goes through `Number`, since a database that was passed in may give BigInts.

import type { Claim, Due, Row } from '@openemail-webhooks/core/backend'

type Integer = number | bigint

export interface IdentityRow {
  key: string
  id: string
  type: string
  tenant: string | null
  attempts: Integer
  last_error: string | null
  bytes: Integer | null
}

export interface ClaimRow extends IdentityRow {
  token: string
  claimed_at: Integer
  crashes: Integer
  replays: Integer
  generation: Integer
  is_owed: Integer
  is_stopping: Integer
  kept_until: Integer | null
  runs: string
  details: string
}

export interface ListRow extends IdentityRow {
  position: Integer
  state: Row['state']
  deliveries: Integer
  cause: string | null
  due_at: Integer | null
}

export interface DueRow {
  position: Integer
  key: string
  bytes: Integer
  crashes: Integer
  due_at: Integer
}

const KEY = 'lower(hex(key)) AS key'
const IDENTITY_COLUMNS = `${KEY}, id, type, tenant, attempts, last_error, bytes`

export const CLAIM_COLUMNS: string = `${IDENTITY_COLUMNS}, token, claimed_at, crashes, replays, generation, is_owed, is_stopping, kept_until, runs, details`
export const LIST_COLUMNS: string = `${IDENTITY_COLUMNS}, position, state, deliveries, cause, due_at`
export const DUE_COLUMNS: string = `${KEY}, position, bytes, crashes, due_at`
export const BODY_COLUMN =
  '(SELECT body FROM webhook_event_bodies WHERE position = webhook_events.position) AS body'

/** Matches the record of one key. */
export const HAS_KEY = 'position = (SELECT position FROM webhook_keys WHERE key = unhex(?))'

export const claimOf = (row: ClaimRow): Claim => ({
  key: row.key,
  id: row.id,
  type: row.type,
  tenant: row.tenant ?? undefined,
  token: row.token,
  bytes: Number(row.bytes),
  claimedAt: Number(row.claimed_at),
  attempts: Number(row.attempts),
  crashes: Number(row.crashes),
  lastError: row.last_error ?? undefined,
  runs: row.runs,
  details: row.details,
  replays: Number(row.replays),
  generation: Number(row.generation),
  isOwed: !!row.is_owed,
  wasHandled: row.kept_until !== null,
  isStopping: !!row.is_stopping,
})

export const rowOf = (row: ListRow): Row => ({
  key: row.key,
  id: row.id,
  type: row.type,
  tenant: row.tenant ?? undefined,
  position: Number(row.position),
  state: row.state,
  deliveries: Number(row.deliveries),
  attempts: Number(row.attempts),
  lastError: row.last_error ?? undefined,
  cause: row.cause ?? undefined,
  dueAt: row.state === 'waiting' ? Number(row.due_at) : undefined,
  bytes: row.bytes === null ? undefined : Number(row.bytes),
})

export const dueOf = ({ key, bytes, crashes }: DueRow): Due => ({
  key,
  bytes: Number(bytes),
  crashes: Number(crashes),
})
