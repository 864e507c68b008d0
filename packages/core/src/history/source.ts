import { requireKnown, requireOption } from '../errors.ts'
import type { EventState, Records, Row } from '../store/records.ts'
import { searchFor } from './filter.ts'

/** What the two views of one name's events read and tell. */
export interface Source {
  name: string
  /** Resolves once whatever an older release left behind is in the store. */
  records(): Promise<Records>
  /** Told after events were made due by hand. */
  onDue?(): void | Promise<void>
  /** Whether a replay of this type would run anything. Default: it would. */
  handles?(type: string): boolean
}

export interface ShowOptions {
  /** Whose event, where tenants share an id. */
  tenant?: string | undefined
}

/** The newest event with the id. */
export async function findOne(
  records: Records,
  id: string,
  options: ShowOptions,
  states: readonly EventState[],
): Promise<Row | undefined> {
  requireOption(typeof id === 'string', "Pass `show` the event's id, as a string.")
  requireKnown('the options of show', options, ['tenant'])
  const [row] = await records.list(searchFor('show', { ...options, id }, states).query, 'newest', 1)
  return row
}
