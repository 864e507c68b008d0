import type { Claim, Row } from '@openemail-webhooks/core/backend'

/** A record as the script keeps it. To save memory, a field that is 0, false or empty may be missing. */
export interface Stored extends Partial<Omit<Claim, 'wasHandled'>> {
  key: string
  id: string
  type: string
  position: string
  state: Row['state']
  deliveries: number
  cause?: string
  /** When a waiting event is due (0 with no ticket), or a running one's lease lapses. */
  dueAt?: number
  /** Set once it has been handled: until when its key is remembered. */
  keepUntil?: number
}

export const claimOf = (record: Stored): Claim => ({
  key: record.key,
  id: record.id,
  type: record.type,
  tenant: record.tenant,
  token: record.token as string,
  claimedAt: record.claimedAt as number,
  bytes: record.bytes ?? 0,
  attempts: record.attempts ?? 0,
  crashes: record.crashes ?? 0,
  lastError: record.lastError,
  runs: record.runs ?? '',
  details: record.details ?? '',
  replays: record.replays ?? 0,
  generation: record.generation ?? 0,
  isOwed: record.isOwed ?? false,
  wasHandled: record.keepUntil !== undefined,
  isStopping: record.isStopping ?? false,
})

export const rowOf = (record: Stored): Row => ({
  key: record.key,
  id: record.id,
  type: record.type,
  tenant: record.tenant,
  position: Number(record.position),
  state: record.state,
  deliveries: record.deliveries,
  attempts: record.attempts ?? 0,
  lastError: record.lastError,
  cause: record.cause,
  dueAt: record.state === 'waiting' ? record.dueAt : undefined,
  bytes: record.bytes,
})
