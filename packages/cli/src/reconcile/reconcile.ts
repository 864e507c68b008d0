import { requireOption } from '@openemail-webhooks/core/backend'
import { schemeNamed } from '../input/scheme.ts'
import type { CommonOptions } from '../input/target.ts'
import { timeFrom } from '../input/time.ts'
import { readVariables, requireVariable } from '../input/variables.ts'
import type { Report } from '../output.ts'
import { type Span, type WebhookApi, webhookApi } from './api.ts'
import { isId, openEmailHttp } from './http.ts'
import { offPeriods } from './off-periods.ts'
import { owedEvents } from './owed.ts'
import { notTried, replayAll } from './replay.ts'
import { summarize } from './summary.ts'

export interface ReconcileOptions extends CommonOptions {
  webhook: string
  since: string
  until?: string
  dryRun?: boolean
}

function spanFrom(options: ReconcileOptions): Span {
  const since = timeFrom('--since', options.since)
  const until = options.until === undefined ? undefined : timeFrom('--until', options.until)
  requireOption(
    since < (until ?? new Date()),
    'Set --since to a time before --until, or before now.',
  )
  return { since, until }
}

async function apiFrom(options: ReconcileOptions): Promise<WebhookApi> {
  requireOption(
    (await schemeNamed(options.scheme)).name === 'openEmail',
    'reconcile knows only the API of OpenEmail. For another sender, use receiver.backfill.',
  )
  requireOption(isId(options.webhook), "Set --webhook to the webhook's id.")
  const variables = await readVariables(options)
  const http = openEmailHttp(
    requireVariable(variables, 'OPENEMAIL_API_KEY'),
    variables.find(({ name }) => name === 'OPENEMAIL_BASE_URL')?.value,
  )
  return webhookApi(http, options.webhook)
}

export async function reconcile(options: ReconcileOptions): Promise<Report> {
  const { dryRun = false } = options
  const span = spanFrom(options)
  const api = await apiFrom(options)

  const off = await offPeriods(api, span)
  // Every page is read before anything is replayed, since a replay changes the list.
  const events = await owedEvents(api, span)
  const isOffNow = off.some(({ to }) => !to)
  const replays = isOffNow
    ? { deliveries: events.map(notTried) }
    : await replayAll(api, events, dryRun)
  return summarize({ since: span.since, off, ...replays }, dryRun)
}
