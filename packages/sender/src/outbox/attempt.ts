import { WebhookError } from '@openemail-webhooks/core'
import {
  messageOf,
  type TakenJob,
  unavailable,
  type Verdict,
  within,
} from '@openemail-webhooks/core/backend'
import type { Courier } from '../courier.ts'
import type { Lanes } from './lanes.ts'
import type { AttemptResult, DisableNotice } from './options.ts'
import { PATIENCE_MS, type Settings } from './settings.ts'
import type { Streaks } from './streaks.ts'

/** The endpoint is not to blame for these, so they do not count towards switching it off. */
const OUR_FAULTS = ['lookup_unavailable', 'secret_missing', 'secret_invalid', 'option_invalid']

/** Makes the function that tries a queued delivery once and gives its verdict. It never rejects. */
export function attempter(
  settings: Settings,
  courier: Courier,
  lanes: Lanes,
  streaks: Streaks,
): (job: TakenJob) => Promise<Verdict> {
  async function deliver(endpointId: string, job: TakenJob): Promise<AttemptResult> {
    try {
      const endpoint = await within(PATIENCE_MS, 'lookup', settings.lookUp(endpointId))
      if (endpoint) return await courier(endpoint, job)
      const message = 'The `endpoint` function gave nothing. Retry this once the endpoint is back.'
      return { ok: false, code: 'endpoint_missing', message, durationMs: 0 }
    } catch (error) {
      const fault = error instanceof WebhookError ? error : unavailable('lookup', error)
      const { code } = fault
      // Core's advice for a failed lookup names the options of a receiver.
      const message =
        code === 'lookup_unavailable'
          ? `The \`endpoint\` function failed (${messageOf(fault.cause)}). Check its database, and that it gives nothing for a deleted endpoint.`
          : fault.message
      return { ok: false, code, message, durationMs: 0 }
    }
  }

  function decide(result: AttemptResult, count: number): Verdict {
    if (result.ok) return { next: 'done' }
    const { code, message, retryAfterMs = 0 } = result
    // An outage of your own database spends none of the delivery's attempts.
    if (code === 'lookup_unavailable')
      return { next: 'wait', delayMs: Math.ceil((settings.leaseMs / 3) * (1 + Math.random())) }
    const error = `${code}: ${message}`
    if (code === 'gone' || code === 'endpoint_missing' || count >= settings.maxAttempts)
      return { next: 'dead', error }
    return { next: 'retry', delayMs: Math.max(settings.retryDelayMs(count), retryAfterMs), error }
  }

  /** If the hook fails the streak goes on, so the next failure tells it again. */
  async function disable(notice: DisableNotice): Promise<void> {
    if (await settings.disable(notice)) await streaks.end(notice.endpointId)
  }

  async function judge(endpointId: string, result: AttemptResult, count: number): Promise<void> {
    if (result.ok) return streaks.succeeded(endpointId, count > 1)
    if (result.code === 'gone') return disable({ endpointId, reason: 'gone' })
    // An endpoint that is switched on again starts afresh.
    if (result.code === 'endpoint_missing') return streaks.end(endpointId)
    if (OUR_FAULTS.includes(result.code)) return
    const failingSince = await streaks.failed(endpointId)
    if (Date.now() - failingSince.getTime() >= settings.disableAfterMs)
      await disable({ endpointId, reason: 'failing', failingSince })
  }

  return async (job) => {
    const endpointId = job.tenant ?? ''
    const turn = await lanes.enter(endpointId)
    if ('comeBackInMs' in turn) return { next: 'wait', delayMs: turn.comeBackInMs }

    const count = job.attempts + 1
    const result = await deliver(endpointId, job)
    const verdict = decide(result, count)
    settings.report({
      ...result,
      endpointId,
      eventId: job.id,
      type: job.type,
      attempt: count,
      next: verdict.next === 'wait' ? 'retry' : verdict.next,
      retryInMs: 'delayMs' in verdict ? verdict.delayMs : undefined,
    })
    // Before the verdict is recorded, so that a crash repeats a notice and never drops one.
    // The wait covers the hook's own, and then the queue's.
    const judging = judge(endpointId, result, count)
    await within(2 * PATIENCE_MS, 'queue', judging).catch(settings.logError)
    turn.leave(!result.ok && result.code === 'timeout')
    return verdict
  }
}
