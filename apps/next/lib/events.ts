import type { OpenEmailEvent } from '@openemail-webhooks/core'
import type { Database } from './database'
import { toAddress } from './suppressions'

export interface EventSummary {
  id: string
  type: string
  address: string | null
  createdAt: string
}

/** The payload is illustrative: OpenEmail does not publish the shape of a bounce's `data`. */
export function summarize(event: OpenEmailEvent): EventSummary {
  return {
    id: String(event.id),
    type: String(event.type),
    address: toAddress(Object(event.data).recipient) ?? null,
    // A date that cannot be read counts as now.
    createdAt: new Date(event.createdAt).toJSON() ?? new Date().toJSON(),
  }
}

export function recordEvent(db: Database, { id, type, address, createdAt }: EventSummary): void {
  db.prepare('insert into events values (?, ?, ?, ?)').run(id, type, address, createdAt)
}

export function latestEvents(db: Database): EventSummary[] {
  return db.prepare('select * from events order by rowid desc limit 50').all() as EventSummary[]
}
