import type { EventSummary } from '@openemail-webhooks/core'
import { note, type Report, table } from '../output.ts'
import { type StoreOptions, withViews } from '../store/views.ts'
import { type FilterOptions, filterFrom, withCauseText } from './filter.ts'
import { findEvents, type View } from './find.ts'

export interface ListOptions extends StoreOptions, FilterOptions {
  limit: number
}

const NONE: Record<View, string> = {
  history:
    'No event matches. Finished events are pruned in time, but `history show ID` knows a handled id for longer.',
  queue: 'No event matches. Finished events leave the queue, and are in `history list`.',
}

function tableOf(events: EventSummary[]): string[] {
  const hasTenants = events.some(({ tenant }) => tenant !== undefined)
  const rows = [
    ['ID', 'TENANT', 'TYPE', 'STATE', 'ATTEMPTS', 'RECEIVED', 'LAST ERROR'],
    ...events.map(({ id, tenant = '', type, state, attempts, receivedAt, lastError = '' }) => [
      id,
      tenant,
      type,
      state,
      String(attempts),
      receivedAt.toISOString(),
      lastError,
    ]),
  ]
  return table(hasTenants ? rows : rows.map((row) => row.toSpliced(1, 1)))
}

export async function list(view: View, options: ListOptions, id?: string): Promise<Report> {
  const filter = filterFrom(options, id)
  const { events, more } = await withViews(options, async (views) =>
    findEvents(views, view, await withCauseText(views, filter), options.limit),
  )
  if (more) note(`These are the first ${options.limit}. Raise --limit, or add a filter.`)
  return { ok: true, data: { events, more }, lines: events.length ? tableOf(events) : [NONE[view]] }
}
