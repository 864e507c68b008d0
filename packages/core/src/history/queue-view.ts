import { groupByCause } from '../store/cause-groups.ts'
import { type CauseGroup, OWED_STATES, type OwedState, type Records } from '../store/records.ts'
import { unescapeText } from '../store/text.ts'
import { type ChangeOptions, changeAll } from './change.ts'
import { type EventFilter, type PageOptions, type Search, searchFor } from './filter.ts'
import { findPage, scan } from './scan.ts'
import { findOne, type ShowOptions, type Source } from './source.ts'
import { dateOf, type EventSummary, summaryOf } from './summary.ts'

/** `waiting` covers events that are due and events that wait for a retry. */
export type JobState = OwedState
export type JobSummary = EventSummary<JobState>
export type JobFilter = EventFilter<JobState>

export interface JobPage {
  jobs: JobSummary[]
  /** Pass it as `cursor` for the next page. Undefined on the last. */
  nextCursor: string | undefined
}

/** The events that fail in one way. */
export interface Cause {
  /** Their last error, with ids and numbers masked. Pass it as a filter's `cause`. */
  cause: string
  count: number
  /** When the first and the last of them came. */
  first: Date
  last: Date
  /** The last of them. */
  sample: EventSummary
}

/** The events that are still owed a run. */
export interface QueueAdmin {
  stats(): Promise<Record<JobState, number>>
  /** Oldest first. */
  list(filter?: JobFilter & PageOptions): Promise<JobPage>
  /** One event with its bytes. */
  show(id: string, options?: ShowOptions): Promise<(JobSummary & { body: Uint8Array }) | undefined>
  /** Failing and dead events, grouped by their error, the largest group first. */
  causes(filter?: EventFilter<JobState | 'failed'>): Promise<Cause[]>
  /** Makes events due now, and gives dead ones their attempts back. Skips running ones. */
  retry(filter: JobFilter, options?: ChangeOptions): Promise<number>
  /** Deletes events, or calls off their replay. Skips running ones. */
  discard(filter: JobFilter, options?: ChangeOptions): Promise<number>
}

const FAILING_STATES = [...OWED_STATES, 'failed'] as const
const CHANGEABLE = { named: OWED_STATES, states: ['waiting', 'dead'] } as const

async function groupsFor(records: Records, search: Search): Promise<CauseGroup[]> {
  if (search.text === undefined && !search.query.ids) return records.causes(search.query)
  let groups: CauseGroup[] = []
  for await (const { rows } of scan(records, search, 'oldest')) groups = groupByCause(rows, groups)
  return groups
}

const toCause = ({ cause, count, first, newest }: CauseGroup): Cause => ({
  cause: unescapeText(cause),
  count,
  first: dateOf(first),
  last: dateOf(newest.position),
  sample: summaryOf(newest),
})

export function queueViewOf({ records, onDue }: Source): QueueAdmin {
  return {
    stats: async () => (await records()).count(),

    async list(filter = {}) {
      const search = searchFor('queue.list', filter, OWED_STATES, ['limit', 'cursor'])
      const { rows, nextCursor } = await findPage(await records(), search, 'oldest', filter)
      return { jobs: rows.map(summaryOf<JobState>), nextCursor }
    },

    async show(id, options = {}) {
      const stored = await records()
      const row = await findOne(stored, id, options, OWED_STATES)
      const [body] = row ? await stored.bodies([row.key]) : []
      return row && body && { ...summaryOf<JobState>(row), body }
    },

    async causes(filter = {}) {
      const search = searchFor('queue.causes', filter, FAILING_STATES)
      const groups = await groupsFor(await records(), search)
      return groups.sort((a, b) => b.count - a.count || a.first - b.first).map(toCause)
    },

    async retry(filter, options = {}) {
      const request = { call: 'queue.retry', change: 'retry', ...CHANGEABLE } as const
      const count = await changeAll(await records(), request, filter, options)
      if (count > 0 && !options.dryRun) await onDue?.()
      return count
    },

    async discard(filter, options = {}) {
      const request = { call: 'queue.discard', change: 'discard', ...CHANGEABLE } as const
      return changeAll(await records(), request, filter, options)
    },
  }
}
