import { messageOf, requireOption } from '@openemail-webhooks/core/backend'
import { schemeNamed } from '../input/scheme.ts'
import type { CommonOptions } from '../input/target.ts'
import { timeFrom } from '../input/time.ts'
import { readVariables, requireVariable } from '../input/variables.ts'
import { counted, progress, type Report, table } from '../output.ts'
import { type Api, openEmailApi } from './api.ts'
import { FAILED_STATUS, failedDeliveryId, wrongGuess } from './guesses.ts'

export interface ReconcileOptions extends CommonOptions {
  webhook: string
  since: string
  until?: string
  dryRun?: boolean
}

interface Delivery {
  id: string
  result: 'listed' | 'replayed' | 'in_progress' | 'refused' | 'unknown' | 'not_tried'
  code?: string
  message?: string
}

const IN_PROGRESS = ['retry_in_progress', 'replay_in_progress']
const FIXES = new Map([
  ['resource_not_found', 'OpenEmail no longer has this delivery.'],
  ['webhook_disabled', 'Enable the webhook, and run this again.'],
  ['event_not_subscribed', 'Subscribe the webhook to this type, and run this again.'],
  ['event_out_of_scope', "The event is outside the webhook's scope."],
  ['delivery_not_replayable', 'Fetch the event yourself, and pass it to receiver.backfill.'],
])

/** Reads every page before anything is replayed, since a replay changes the list. */
async function failedIds(
  api: Api,
  path: string[],
  span: Record<string, string | undefined>,
): Promise<string[]> {
  const ids = new Set<string>()
  const cursors = new Set<string | undefined>()
  let cursor: string | undefined
  do {
    cursors.add(cursor)
    progress(`Listing failed deliveries: ${ids.size} so far`)
    const reply = await api.get(path, { status: FAILED_STATUS, ...span, cursor })
    if (reply.param === 'status')
      throw wrongGuess(`OpenEmail refused the filter: ${reply.message}.`)
    if (!reply.ok) throw new Error(`Cannot list the deliveries (${reply.code}): ${reply.message}`)
    const { data, hasMore, nextCursor } = Object(reply.json)
    if (!Array.isArray(data))
      throw new Error('The reply is not a page of deliveries. Check OPENEMAIL_BASE_URL.')
    for (const row of data) ids.add(failedDeliveryId(row))
    // An empty page is not the end.
    cursor = hasMore !== false && nextCursor ? String(nextCursor) : undefined
  } while (!cursors.has(cursor))
  return [...ids]
}

/** `isFinal` means that every other replay would meet the same end. */
async function replay(
  api: Api,
  path: string[],
): Promise<Omit<Delivery, 'id'> & { isFinal?: boolean }> {
  try {
    const { ok, status, code, message } = await api.post(path)
    if (ok) return { result: 'replayed' }
    if (IN_PROGRESS.includes(code)) return { result: 'in_progress', code }
    const fix = FIXES.get(code)
    return {
      result: status >= 500 ? 'unknown' : 'refused',
      code,
      message: fix ?? message,
      isFinal: fix ? code === 'webhook_disabled' : [401, 403, 429].includes(status),
    }
  } catch (error) {
    return { result: 'unknown', message: messageOf(error), isFinal: true }
  }
}

async function replayAll(api: Api, path: string[], ids: string[]): Promise<Delivery[]> {
  const deliveries: Delivery[] = ids.map((id) => ({ id, result: 'not_tried' }))
  for (const [index, id] of ids.entries()) {
    progress(`Replaying ${index + 1} of ${ids.length}`)
    const { isFinal, ...outcome } = await replay(api, [...path, id, 'replay'])
    deliveries[index] = { id, ...outcome }
    if (isFinal) break
  }
  return deliveries
}

export async function reconcile(options: ReconcileOptions): Promise<Report> {
  requireOption(
    (await schemeNamed(options.scheme)).name === 'openEmail',
    'reconcile knows only the API of OpenEmail. For another sender, use receiver.backfill.',
  )
  requireOption(!/^\.{0,2}$/.test(options.webhook), "Set --webhook to the webhook's id.")
  const since = timeFrom('--since', options.since)
  const until = options.until === undefined ? undefined : timeFrom('--until', options.until)
  requireOption(
    since < (until ?? new Date()),
    'Set --since to a time before --until, or before now.',
  )
  const variables = await readVariables(options)
  const api = openEmailApi(
    requireVariable(variables, 'OPENEMAIL_API_KEY'),
    variables.find(({ name }) => name === 'OPENEMAIL_BASE_URL')?.value,
  )

  const path = ['webhooks', options.webhook, 'deliveries']
  const ids = await failedIds(api, path, {
    since: since.toISOString(),
    until: until?.toISOString(),
  })
  const deliveries = options.dryRun
    ? ids.map((id): Delivery => ({ id, result: 'listed' }))
    : await replayAll(api, path, ids)

  const count = (...results: Delivery['result'][]): number =>
    deliveries.filter(({ result }) => results.includes(result)).length
  const left = count('refused', 'unknown', 'not_tried')
  const found = `${counted(ids.length, 'delivery', 'deliveries')} with the status "${FAILED_STATUS}" since ${since.toISOString()}`
  const done = options.dryRun
    ? 'none replayed in a dry run'
    : `${count('replayed')} replayed, ${count('in_progress')} already in progress, ${left} left`
  return {
    ok: left === 0,
    data: { since, deliveries },
    lines: [
      ...table(
        deliveries.map(({ id, result, code = '', message = '' }) => [id, result, code, message]),
      ),
      `${found}: ${done}.`,
    ],
  }
}
