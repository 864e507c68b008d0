import type { EventFilter, EventState } from '@openemail-webhooks/core'
import { requireOption, type Views } from '@openemail-webhooks/core/backend'
import { timeFrom } from '../input/time.ts'
import { causeNamed } from './cause-handle.ts'

export interface FilterOptions {
  id?: string[]
  type?: string
  tenant?: string
  state?: EventState
  since?: string
  until?: string
  cause?: string
  text?: string
}

export type Filter = EventFilter & { id?: string[] }

/** The fields that were given, and no others: core refuses a change whose filter has a gap. */
export function filterFrom(options: FilterOptions, idArgument: string | undefined): Filter {
  const { type, tenant, state, cause, text } = options
  const ids = [...new Set([idArgument ?? [], options.id ?? []].flat())]
  const since = options.since === undefined ? undefined : timeFrom('--since', options.since)
  const until = options.until === undefined ? undefined : timeFrom('--until', options.until)
  requireOption(!since || !until || since < until, 'Give --since a time before --until.')
  const fields = {
    id: ids.length ? ids : undefined,
    type,
    tenant,
    state,
    since,
    until,
    cause,
    text,
  }
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined))
}

/** The filter with the text of the cause that `--cause` stands for. */
export async function withCauseText({ queue }: Views, filter: Filter): Promise<Filter> {
  if (filter.cause === undefined) return filter
  const cause = await causeNamed(queue, filter.cause)
  // No event has that cause any more, and an empty list of ids matches none.
  return cause === undefined ? { ...filter, id: [] } : { ...filter, cause }
}
