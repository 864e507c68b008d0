import type { JobFilter, JobSummary, QueueAdmin } from '@openemail-webhooks/core'
import { requireOption } from '@openemail-webhooks/core/backend'
import { schemeNamed } from '../input/scheme.ts'
import type { CommonOptions } from '../input/target.ts'
import { counted, note, progress, type Report, table } from '../output.ts'
import { WHICH_NAME } from './backend.ts'
import { type BackendOptions, withQueue } from './open.ts'

export interface QueueOptions extends CommonOptions, BackendOptions, JobFilter {
  limit: number
}

type Subcommand = (admin: QueueAdmin, filter: JobFilter, options: QueueOptions) => Promise<Report>

const PAGE_SIZE = 500
const NO_MATCH = `No event matches. Handled events leave the queue; otherwise check --name: ${WHICH_NAME}.`

/** Tenants can share an id, and one tenant's event must not be taken for another's. */
async function requireOneEvent(admin: QueueAdmin, filter: JobFilter): Promise<void> {
  const { jobs } = await admin.list({ ...filter, limit: 2 })
  requireOption(jobs.length < 2, 'Several tenants have an event with this id. Add --tenant.')
}

const stats: Subcommand = async (admin) => {
  const counts = await admin.stats()
  if (!Object.values(counts).some(Boolean))
    note(`The queue is empty. If it should not be, check --name: ${WHICH_NAME}.`)
  const rows = Object.entries(counts).map(([state, count]) => [state, String(count)])
  return { ok: true, data: counts, lines: table(rows) }
}

const list: Subcommand = async (admin, filter, { limit }) => {
  const events: JobSummary[] = []
  let cursor: string | undefined
  do {
    progress(`Listing: ${events.length} so far`)
    const size = Math.min(limit - events.length, PAGE_SIZE)
    const page = await admin.list({ ...filter, limit: size, cursor })
    events.push(...page.jobs)
    cursor = page.nextCursor
  } while (cursor && events.length < limit)

  if (cursor) note(`These are the first ${limit}. Raise --limit, or add a filter.`)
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
  ].map((row) => (hasTenants ? row : row.toSpliced(1, 1)))
  return {
    ok: true,
    data: { events, more: cursor !== undefined },
    lines: events.length ? table(rows) : [NO_MATCH],
  }
}

const show: Subcommand = async (admin, filter) => {
  await requireOneEvent(admin, filter)
  const found = await admin.show(filter.id as string, { tenant: filter.tenant })
  if (!found) return { ok: false, data: { error: NO_MATCH }, lines: [NO_MATCH] }
  const { body: raw, ...summary } = found
  const bytes = Buffer.from(raw)
  const fields = Object.entries(summary)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => [field, value instanceof Date ? value.toISOString() : String(value)])
  return {
    ok: true,
    data: { event: { ...summary, body: bytes.toString(), bodyBase64: bytes.toString('base64') } },
    lines: [...table(fields), '', ...bytes.toString().split(/\r?\n/)],
  }
}

const changing =
  (change: 'retry' | 'discard', result: string): Subcommand =>
  async (admin, filter) => {
    if (filter.id !== undefined) await requireOneEvent(admin, filter)
    progress('Working through the queue')
    const count = await admin[change](filter)
    const lines = count
      ? [`${counted(count, 'event')} ${result}.`]
      : [NO_MATCH, 'Events that are running are left alone.']
    // A filter that matches nothing leaves nothing undone. An id that is not there is a finding.
    return { ok: count > 0 || filter.id === undefined, data: { count }, lines }
  }

const SUBCOMMANDS: Record<'stats' | 'list' | 'show' | 'retry' | 'discard', Subcommand> = {
  stats,
  list,
  show,
  retry: changing('retry', 'made due now, for a worker to run'),
  discard: changing('discard', 'discarded'),
}

export const queueCommand =
  (name: keyof typeof SUBCOMMANDS) =>
  async (options: QueueOptions, id: string | undefined): Promise<Report> => {
    // A queued event is already verified, but a wrong name is wrong usage here as anywhere.
    await schemeNamed(options.scheme)
    const { state, type, tenant } = options
    const filter = { id, state, type, tenant }
    requireOption(
      (name !== 'retry' && name !== 'discard') || Object.values(filter).some(Boolean),
      `Say what to ${name}: an id, or a filter such as --state dead.`,
    )
    // Waiting events were acknowledged and are still owed a run, so they never go by default.
    requireOption(
      name !== 'discard' || id || state,
      'To discard by a filter, add --state dead, or --state waiting for events that may yet succeed.',
    )
    return withQueue(options, (admin) => SUBCOMMANDS[name](admin, filter, options))
  }
