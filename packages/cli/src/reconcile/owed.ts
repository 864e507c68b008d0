// Turns the rows of OpenEmail's log into the events that it has not delivered.

import { progress } from '../output.ts'
import type { Row, Span, WebhookApi } from './api.ts'
import { Refusal } from './http.ts'

export interface OwedEvent {
  /** The event's latest row. */
  row: Row
  /** Set if OpenEmail is going to try again by itself. */
  retryAt?: string
}

const timeOf = ({ createdAt }: Row): number => Date.parse(createdAt)

const pendingRetry = ({ nextAttemptAt }: Row): string | undefined =>
  nextAttemptAt && Date.parse(nextAttemptAt) > Date.now() ? nextAttemptAt : undefined

/** Gives all rows of an event the same key. Rows with no `eventId` cost one request an event. */
function eventKeys(api: WebhookApi): (row: Row) => Promise<string> {
  const keyByRow = new Map<string, string>()
  return async ({ id, eventId }) => {
    const known = eventId || keyByRow.get(id)
    if (known) return known
    const detail = await api.delivery(id).catch((error) => {
      // The row has expired since it was listed. The attempt to replay it will say so.
      if (!(error instanceof Refusal && error.code === 'resource_not_found')) throw error
    })
    const key = typeof detail?.payload?.id === 'string' ? detail.payload.id : id
    for (const attempt of [{ id }, ...(detail?.attempts ?? [])]) keyByRow.set(attempt.id, key)
    return key
  }
}

/**
 * The events that failed within the span and have not been delivered since. The longest untried
 * come first, so that a few which always fail cannot stop every run at its start.
 */
export async function owedEvents(api: WebhookApi, span: Span): Promise<OwedEvent[]> {
  const keyOf = eventKeys(api)
  const owed = new Map<string, OwedEvent>()
  const typesWithNoId = new Set<string>()

  for await (const row of api.deliveries(span, 'failed')) {
    progress(`Listing failed events: ${owed.size} so far`)
    if (row.status !== 'failed') continue
    if (!row.eventId) typesWithNoId.add(row.eventType)
    owed.set(await keyOf(row), { row })
  }
  if (owed.size === 0) return []

  // What became of them may lie past the span's end.
  let rows = 0
  for await (const row of api.deliveries({ since: span.since })) {
    progress(`Looking for later attempts: ${++rows} deliveries read`)
    if (!row.eventId && !typesWithNoId.has(row.eventType)) continue
    const key = await keyOf(row)
    const event = owed.get(key)
    if (!event) continue
    event.retryAt ??= pendingRetry(row)
    if (timeOf(row) > timeOf(event.row)) event.row = row
    if (row.status === 'delivered') owed.delete(key)
    if (owed.size === 0) break
  }
  return [...owed.values()].sort((a, b) => timeOf(a.row) - timeOf(b.row))
}
