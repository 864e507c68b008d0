import type { JobFilter, JobState, JobSummary } from '@openemail-webhooks/core'
import { fromEnvelope, requireOption, unescapeText } from '@openemail-webhooks/core/backend'
import type { Link } from './link.ts'

/** BullMQ's lists and sets, in the order they are read: what people look for comes first. */
const STATE_OF = {
  failed: 'dead',
  active: 'running',
  delayed: 'waiting',
  wait: 'waiting',
} as const
type Place = keyof typeof STATE_OF
const PLACES = Object.keys(STATE_OF) as Place[]

export interface Found {
  job: JobSummary
  place: Place
  /** Resumes a scan at this job. */
  cursor: string
}

type Anchor = [position: number | string, key: string, stamp: string]
type Row = [...Anchor, head: string, attempts: string, receivedAt: string, error: string | null]

const ROWS_PER_READ = 250
const START: Anchor = [0, '', '']
// A delayed job's score is its time, followed by 12 bits that keep ties in order.
const SCORE_PER_MS = 0x1000

function foundIn(place: Place, row: Row): Found {
  const [position, key, stamp, head, attempts, receivedAt, error] = row
  const { id, type, tenant } = fromEnvelope(JSON.parse(head))
  const state: JobState = STATE_OF[place]
  const dueAt = place === 'delayed' ? Number(stamp) / SCORE_PER_MS : Number(receivedAt)
  const job = {
    key,
    id,
    type,
    tenant,
    state,
    attempts: Number(attempts),
    receivedAt: new Date(Number(receivedAt)),
    runAt: state === 'waiting' ? new Date(dueAt) : undefined,
    lastError: typeof error === 'string' ? unescapeText(error) : undefined,
  }
  return { job, place, cursor: [place, position, key, stamp].join('_') }
}

function parseCursor(cursor: string): [Place, ...Anchor] {
  const parts = /^(failed|active|delayed|wait)_(\d{1,10})_(\w+)_([\d.e+]+)$/.exec(cursor)
  requireOption(parts, 'Set `cursor` to the `nextCursor` of the page before.')
  return parts.slice(1) as [Place, ...Anchor]
}

/**
 * Yields the matching jobs, a few at a time. Each read starts at the first job not yet yielded,
 * so the caller may move or remove those that it has seen.
 */
export async function* scan(
  link: Link,
  filter: JobFilter,
  cursor?: string,
): AsyncGenerator<Found[]> {
  const [first, ...resumeAt] = cursor ? parseCursor(cursor) : (['failed', ...START] as const)
  const matches = ({ job }: Found): boolean =>
    (['id', 'type', 'tenant'] as const).every(
      (field) => filter[field] === undefined || filter[field] === job[field],
    )

  for (const place of PLACES.slice(PLACES.indexOf(first))) {
    if (filter.state !== undefined && filter.state !== STATE_OF[place]) continue
    let anchor: Anchor | undefined = place === first ? resumeAt : START
    while (anchor) {
      const from: Anchor = anchor
      const rows: Row[] = await link.ask(({ queue, run }) =>
        run<Row[]>('read', queue.toKey(place), queue.toKey(''), ROWS_PER_READ, ...from),
      )
      anchor = rows.length > 1 ? (rows.pop()?.slice(0, 3) as Anchor) : undefined
      yield rows
        .filter(([, , , head]) => head)
        .map((row) => foundIn(place, row))
        .filter(matches)
    }
  }
}
