import { type RunRecord, runsIn } from '../run/run-log.ts'
import { keyOf } from '../store/key.ts'
import { FINISHED_STATES, type Records, type Row } from '../store/records.ts'
import { unescapeText } from '../store/text.ts'
import { type ChangeOptions, changeAll } from './change.ts'
import { ALL_STATES, type EventFilter, type PageOptions, searchFor } from './filter.ts'
import { findPage } from './scan.ts'
import { findOne, type ShowOptions, type Source } from './source.ts'
import { type EventSummary, summaryOf } from './summary.ts'

export interface EventPage {
  events: EventSummary[]
  /** Pass it as `cursor` for the next page. Undefined on the last. */
  nextCursor: string | undefined
}

/** Of a handled event whose details have expired, only the id and the state are known. */
export interface EventDetails
  extends Pick<EventSummary, 'key' | 'id' | 'tenant' | 'state'>,
    Partial<Omit<EventSummary, 'key' | 'id' | 'tenant' | 'state'>> {
  /** The bytes as they were signed, unless they were erased or have expired. */
  body: Uint8Array | undefined
  /** The latest 25, oldest first. */
  runs: RunRecord[]
}

export interface ReplayOptions extends ChangeOptions {
  /** Repeat the `ctx.once` steps too, under a new `idempotencyKey`. */
  fresh?: boolean | undefined
}

/** Everything that came. */
export interface History {
  /** Newest first. */
  list(filter?: EventFilter & PageOptions): Promise<EventPage>
  /** One event, with its body and its runs. */
  show(id: string, options?: ShowOptions): Promise<EventDetails | undefined>
  /** Runs finished events again. Resolves to how many. With no queue, they run in this call. */
  replay(filter: EventFilter, options?: ReplayOptions): Promise<number>
  /** Deletes the bodies and errors of finished events. Their ids still deduplicate. */
  erase(filter: EventFilter, options?: ChangeOptions): Promise<number>
}

async function detailsOf(records: Records, row: Row): Promise<EventDetails> {
  const [[body], log] = await Promise.all([records.bodies([row.key]), records.runsOf(row.key)])
  return { ...summaryOf(row), body, runs: log ? runsIn(log) : [] }
}

const hasBody = ({ bytes }: Row): boolean => bytes !== undefined

export function historyOf({ name, records, onDue, handles }: Source): History {
  return {
    async list(filter = {}) {
      const search = searchFor('history.list', filter, ALL_STATES, ['limit', 'cursor'])
      const { rows, nextCursor } = await findPage(await records(), search, 'newest', filter)
      return { events: rows.map(summaryOf), nextCursor }
    },

    async show(id, options = {}) {
      const stored = await records()
      const row = await findOne(stored, id, options, ALL_STATES)
      if (row) return detailsOf(stored, row)
      const { tenant } = options
      const key = await keyOf(name, tenant, id)
      if ((await stored.stateOf(key)) !== 'handled') return undefined
      return { key, id, tenant, state: 'handled', body: undefined, runs: [] }
    },

    async replay(filter, options = {}) {
      const count = await changeAll(
        await records(),
        {
          call: 'history.replay',
          change: options?.fresh ? 'replayFresh' : 'replay',
          states: FINISHED_STATES,
          appliesTo: (row) => hasBody(row) && (handles?.(unescapeText(row.type)) ?? true),
          flags: ['fresh'],
        },
        filter,
        options,
      )
      if (count > 0 && !options.dryRun) await onDue?.()
      return count
    },

    erase: async (filter, options = {}) =>
      changeAll(
        await records(),
        { call: 'history.erase', change: 'erase', states: FINISHED_STATES, appliesTo: hasBody },
        filter,
        options,
      ),
  }
}
