import type { Cause, QueueAdmin } from '@openemail-webhooks/core'
import { counted, note, type Report, withProgress } from '../output.ts'
import { withViews } from '../store/views.ts'
import { handleOf } from './cause-handle.ts'
import { filterFrom, withCauseText } from './filter.ts'
import type { ListOptions } from './list.ts'

type CauseFilter = Parameters<QueueAdmin['causes']>[0]

const linesOf = ({ cause, count, first, last, sample }: Cause): string[] => [
  `--cause ${handleOf(cause)}  ${counted(count, 'event')}, ${first.toISOString()} to ${last.toISOString()}`,
  `  ${cause}`,
  `  latest: ${sample.id} (${[sample.type, sample.tenant, sample.state].filter(Boolean).join(', ')})`,
  '',
]

export async function causes(options: ListOptions, id?: string): Promise<Report> {
  const { limit } = options
  const given = filterFrom(options, id)
  const all = await withViews(options, async (views) => {
    const filter = await withCauseText(views, given)
    return withProgress('Grouping the errors', views.queue.causes(filter as CauseFilter))
  })
  const shown = all.slice(0, limit)
  const more = all.length > limit
  if (more) note(`These are the largest ${limit} of ${all.length}. Raise --limit, or add a filter.`)
  return {
    ok: true,
    data: { causes: shown.map((group) => ({ handle: handleOf(group.cause), ...group })), more },
    lines: shown.length ? shown.flatMap(linesOf).slice(0, -1) : ['No failing event matches.'],
  }
}
