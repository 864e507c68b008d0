import type { EventPage, EventSummary, JobFilter } from '@openemail-webhooks/core'
import { requireOption, type Views } from '@openemail-webhooks/core/backend'
import { progress } from '../output.ts'
import type { Filter } from './filter.ts'

/** `history` is everything that came, newest first. `queue` is what is owed a run, oldest first. */
export type View = keyof Views

const PAGE_SIZE = 500

async function pageOf(
  views: Views,
  view: View,
  filter: Filter & { limit: number; cursor: string | undefined },
): Promise<EventPage> {
  if (view === 'history') return views.history.list(filter)
  const { jobs, nextCursor } = await views.queue.list(filter as JobFilter)
  return { events: jobs, nextCursor }
}

/** A page of a text search may be short or empty, so this goes on until it has `limit` or is done. */
export async function findEvents(
  views: Views,
  view: View,
  filter: Filter,
  limit: number,
): Promise<{ events: EventSummary[]; more: boolean }> {
  const events: EventSummary[] = []
  let cursor: string | undefined
  do {
    progress(`Searching: ${events.length} found so far`)
    const size = Math.min(limit - events.length, PAGE_SIZE)
    const page = await pageOf(views, view, { ...filter, limit: size, cursor })
    events.push(...page.events)
    cursor = page.nextCursor
  } while (cursor && events.length < limit)
  return { events, more: cursor !== undefined }
}

/** The events with the filter's ids. One tenant's event must not be taken for another's. */
export async function findByIds(views: Views, view: View, filter: Filter): Promise<EventSummary[]> {
  const { events } = await findEvents(views, view, filter, Number.POSITIVE_INFINITY)
  const tenants = new Map(events.map(({ id, tenant }) => [id, tenant]))
  const shared = events.find(({ id, tenant }) => tenants.get(id) !== tenant)
  requireOption(
    !shared,
    `Several tenants have an event with the id ${JSON.stringify(shared?.id)}. Add --tenant. \`${view} list\` with that id shows them.`,
  )
  return events
}
