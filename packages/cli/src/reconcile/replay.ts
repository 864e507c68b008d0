// Asks for events again, one at a time, and stops when going on would be useless or harmful.

import { messageOf } from '@openemail-webhooks/core/backend'
import { progress } from '../output.ts'
import type { EndpointAnswer, Row, WebhookApi } from './api.ts'
import { Refusal } from './http.ts'
import type { OwedEvent } from './owed.ts'

export interface Outcome {
  result: 'listed' | 'replayed' | 'in_progress' | 'failed' | 'refused' | 'unknown' | 'not_tried'
  /** OpenEmail's code for a refusal. */
  code?: string
  /** The endpoint's status for a replay. */
  responseCode?: number | null
  message?: string
}

export type Delivery = Pick<Row, 'id' | 'eventId' | 'eventType'> & Outcome

export interface Replays {
  deliveries: Delivery[]
  /** Why the run ended early, with the fix. */
  stopped?: string
}

/** `stop` is set if every other replay would meet the same end. */
type Step = Outcome & { stop?: string }

// OpenEmail switches a webhook off after an unpublished number of failures in a row.
const MAX_FAILURES_IN_A_ROW = 3
const IN_PROGRESS = ['retry_in_progress', 'replay_in_progress']
const FIXES = new Map([
  ['resource_not_found', 'OpenEmail no longer has this delivery.'],
  ['webhook_disabled', 'Enable the webhook, and run this again.'],
  ['event_not_subscribed', 'Subscribe the webhook to this type, and run this again.'],
  ['event_out_of_scope', "The event is outside the webhook's scope."],
  ['delivery_not_replayable', 'Fetch the event yourself, and pass it to receiver.backfill.'],
])

function deliveryOf({ row: { id, eventId, eventType } }: OwedEvent, outcome: Outcome): Delivery {
  return { id, eventId, eventType, ...outcome }
}

export const notTried = (event: OwedEvent): Delivery => deliveryOf(event, { result: 'not_tried' })

function answered({ status, responseCode, error }: EndpointAnswer): Step {
  if (status === 'delivered') return { result: 'replayed', responseCode }
  if (status !== 'failed')
    return { result: 'unknown', message: `OpenEmail calls the replay "${status}".` }
  const answer = responseCode
    ? `The endpoint answered ${responseCode}`
    : 'The endpoint gave no answer'
  return { result: 'failed', responseCode, message: `${answer}${error ? ` (${error})` : ''}.` }
}

function refused(code: string, reason: string): Step {
  if (IN_PROGRESS.includes(code)) return { result: 'in_progress', code }
  const message = FIXES.get(code) ?? reason
  return {
    result: 'refused',
    code,
    message,
    stop: code === 'webhook_disabled' ? message : undefined,
  }
}

function thrown(error: unknown): Step {
  const message = messageOf(error)
  if (!(error instanceof Refusal)) return { result: 'unknown', message, stop: message }
  const { status, code } = error
  if (status >= 500) return { result: 'unknown', code, message }
  const isAboutEvent = FIXES.has(code) || IN_PROGRESS.includes(code)
  if (isAboutEvent || ![401, 403, 429].includes(status)) return refused(code, message)
  return { result: 'refused', code, message, stop: message }
}

/** Resolves to nothing if the event turns out to be delivered. */
async function replay(
  api: WebhookApi,
  { row, retryAt }: OwedEvent,
  dryRun: boolean,
): Promise<Step | undefined> {
  if (retryAt) return { result: 'in_progress', message: `OpenEmail tries again at ${retryAt}.` }
  // The listing has neither the attempts before the span, nor those made while this command ran.
  const { attempts, replayRefusal } = await api.delivery(row.id)
  if (attempts.some(({ status }) => status === 'delivered')) return undefined
  if (replayRefusal) return refused(replayRefusal.code, replayRefusal.message)
  return dryRun ? { result: 'listed' } : answered(await api.replay(row.id))
}

export async function replayAll(
  api: WebhookApi,
  events: OwedEvent[],
  dryRun: boolean,
): Promise<Replays> {
  const deliveries: Delivery[] = []
  let failuresInARow = 0
  for (const [index, event] of events.entries()) {
    progress(`${dryRun ? 'Checking' : 'Replaying'} ${index + 1} of ${events.length}`)
    const step = await replay(api, event, dryRun).catch(thrown)
    if (!step) continue
    const { stop, ...outcome } = step
    deliveries.push(deliveryOf(event, outcome))

    if (outcome.result === 'replayed') failuresInARow = 0
    if (outcome.result === 'failed' || outcome.result === 'unknown') failuresInARow++
    const stopped =
      failuresInARow < MAX_FAILURES_IN_A_ROW
        ? stop
        : `${failuresInARow} replays in a row did not get through, and more could switch the webhook off. ${outcome.message} Run this again once that is mended.`
    if (stopped)
      return { deliveries: deliveries.concat(events.slice(index + 1).map(notTried)), stopped }
  }
  return { deliveries }
}
