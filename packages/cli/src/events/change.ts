import { requireOption, type Views } from '@openemail-webhooks/core/backend'
import { counted, note, progress, type Report } from '../output.ts'
import { type StoreOptions, withViews } from '../store/views.ts'
import { CHANGES, type Change, type Verb } from './changes.ts'
import { type Filter, type FilterOptions, filterFrom, withCauseText } from './filter.ts'
import { findByIds, findEvents } from './find.ts'

export interface ChangeOptions extends StoreOptions, FilterOptions {
  dryRun?: boolean
  fresh?: boolean
}

const STILL_QUEUED =
  'Some matching events are still in the queue, and keep their bodies. See them with `queue list`, and delete them with `queue discard`.'

function requireFilter(verb: Verb, filter: Filter): void {
  const example = CHANGES[verb].view === 'queue' ? '--state dead' : '--since 2h'
  requireOption(
    Object.keys(filter).length > 0,
    `Say what to ${verb}: an id, or a filter such as ${example}.`,
  )
  // Waiting events were acknowledged and are still owed a run, so they never go by default.
  requireOption(
    verb !== 'discard' || filter.id || filter.state,
    'To discard by a filter, add --state dead, or --state waiting for events that may yet succeed.',
  )
}

async function apply(
  { view, apply, result }: Change,
  views: Views,
  filter: Filter,
  { dryRun, fresh }: ChangeOptions,
): Promise<number> {
  if (filter.id) await findByIds(views, view, filter)
  let done = 0
  function onProgress(count: number): void {
    done = count
    progress(`Working: ${counted(count, 'event')} so far`)
  }
  try {
    return await apply(views, filter, { dryRun, onProgress, ...(fresh && { fresh }) })
  } catch (error) {
    if (done && !dryRun)
      note(`Stopped part-way, with at least ${counted(done, 'event')} ${result}.`)
    throw error
  }
}

/** Someone who erases a person's data must hear of the copies that are left. */
async function leftInQueue(views: Views, filter: Filter): Promise<string[]> {
  if (filter.state) return []
  const { events } = await findEvents(views, 'queue', filter, 1)
  return events.length ? [STILL_QUEUED] : []
}

export async function change(verb: Verb, options: ChangeOptions, id?: string): Promise<Report> {
  const { dryRun, name = '' } = options
  const { result, leftAlone, sequel } = CHANGES[verb]
  const given = filterFrom(options, id)
  requireFilter(verb, given)

  return withViews(options, async (views) => {
    const filter = await withCauseText(views, given)
    const count = await apply(CHANGES[verb], views, filter, options)
    // A filter that matches nothing leaves nothing undone. An id that is not there is a finding.
    const ok = count >= (given.id?.length ?? 0)
    const summary = dryRun
      ? `${counted(count, 'event')} would be ${result}. This dry run changed nothing.`
      : `${counted(count, 'event')} ${result}.`
    const lines = [
      count ? summary : 'No event matches.',
      ...(count && !ok ? ['Some of the ids did not match.'] : []),
      ...(count && ok ? [] : leftAlone),
      ...(count && !dryRun && sequel ? sequel(name) : []),
      ...(verb === 'erase' ? await leftInQueue(views, filter) : []),
    ]
    return { ok, data: { count, dryRun }, lines }
  })
}
