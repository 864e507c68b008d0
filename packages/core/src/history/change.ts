import { requireKnown, requireOption } from '../errors.ts'
import type { Change, EventState, Records, Row } from '../store/records.ts'
import { ALL_STATES, type EventFilter, requireNoGaps, searchFor } from './filter.ts'
import { scan } from './scan.ts'

export interface ChangeOptions {
  /** Only count the events that would change. */
  dryRun?: boolean | undefined
  /** Told the count so far, every few hundred events. */
  onProgress?: ((count: number) => void) | undefined
}

export interface ChangeRequest {
  /** The call's name, for messages. */
  call: string
  change: Change
  /** The states that the filter may name. */
  named?: readonly EventState[]
  /** The states that the change applies to. */
  states: readonly EventState[]
  appliesTo?(row: Row): boolean
  /** Options besides the usual ones. */
  flags?: string[]
}

function checkOptions({ call, flags = [] }: ChangeRequest, options: ChangeOptions): void {
  requireKnown(`the options of ${call}`, options, ['dryRun', 'onProgress', ...flags])
  for (const [option, value] of Object.entries(options)) {
    const kind = option === 'onProgress' ? 'function' : 'boolean'
    requireOption(value === undefined || typeof value === kind, `Set \`${option}\` to a ${kind}.`)
  }
}

/** Changes the matching events a few hundred at a time, oldest first. Resolves to how many. */
export async function changeAll(
  records: Records,
  request: ChangeRequest,
  filter: EventFilter,
  options: ChangeOptions,
): Promise<number> {
  const { call, change, named = ALL_STATES, appliesTo = () => true } = request
  const { query, text } = searchFor(call, filter, named)
  requireNoGaps(call, filter)
  checkOptions(request, options)
  const states = request.states.filter((state) => query.states.includes(state))
  if (states.length === 0 || query.ids?.length === 0) return 0

  // Events that come while this runs are not part of it.
  const [newest] = await records.list({ ...query, states }, 'newest', 1)
  if (!newest) return 0
  const search = { query: { ...query, states, to: newest.position + 1 }, text }

  let count = 0
  for await (const { rows } of scan(records, search, 'oldest')) {
    const keys = rows.filter(appliesTo).map(({ key }) => key)
    const isOnlyCounted = options.dryRun || keys.length === 0
    count += isOnlyCounted ? keys.length : await records.change(change, keys, states)
    options.onProgress?.(count)
  }
  return count
}
