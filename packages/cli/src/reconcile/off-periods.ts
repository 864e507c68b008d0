// When a webhook was switched off. Events of such a time may be missing from its deliveries.

import type { Change, Span, Webhook, WebhookApi } from './api.ts'

export interface OffPeriod {
  /** Null if OpenEmail does not say. */
  from: string | null
  /** Null if the webhook is still off. */
  to: string | null
  reason: string
}

const NO_REASON = 'OpenEmail gives no reason'
const REASONS = new Map([
  ['disabled', 'it was disabled by hand'],
  ['auto_disabled', 'OpenEmail disabled it after failures in a row'],
])

function periodsIn(changes: Change[], webhook: Webhook): OffPeriod[] {
  const switches = changes
    .filter(({ type }) => type === 'enabled' || REASONS.has(type))
    .sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt))
  const unrecorded: OffPeriod = { from: null, to: null, reason: NO_REASON }

  const periods: OffPeriod[] = []
  let open = switches[0]?.type === 'enabled' ? unrecorded : undefined
  for (const { type, createdAt } of switches) {
    const reason = REASONS.get(type)
    if (reason) {
      open ??= { from: createdAt, to: null, reason }
    } else if (open) {
      periods.push({ ...open, to: createdAt })
      open = undefined
    }
  }
  // A period that the log leaves open has no known end, so it counts even if the webhook is on.
  if (webhook.enabled) return open ? [...periods, { ...open, to: new Date().toJSON() }] : periods
  const { from, reason } = open ?? unrecorded
  return [
    ...periods,
    { from: webhook.disabledAt ?? from, to: null, reason: webhook.disabledReason ?? reason },
  ]
}

/** Those that touch the span, and the present one if the webhook is off now. */
export async function offPeriods(api: WebhookApi, { since, until }: Span): Promise<OffPeriod[]> {
  const webhook = await api.webhook()
  // The whole history, since a period may begin before the span and end after it.
  const changes: Change[] = []
  for await (const change of api.activity()) changes.push(change)

  return periodsIn(changes, webhook).filter(({ from, to }) => {
    if (!to) return true
    const beganLater = from && until && new Date(from) > until
    return new Date(to) > since && !beganLater
  })
}
