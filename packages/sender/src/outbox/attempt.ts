import { WebhookError } from '@openemail-webhooks/core'
import {
  type Attempt,
  BACKEND_TIMEOUT_MS,
  type Ending,
  explain,
  type Failure,
  fromStored,
  type Incoming,
  type RunTools,
  unavailable,
  within,
} from '@openemail-webhooks/core/backend'
import type { PostSigned } from '../post-signed.ts'
import type { Lanes } from './lanes.ts'
import type { AttemptResult, DisableNotice } from './options.ts'
import type { Settings } from './settings.ts'
import type { Streaks } from './streaks.ts'

/** The endpoint is not to blame for these, so they do not count towards switching it off. */
const OUR_FAULTS = ['lookup_unavailable', 'secret_missing', 'secret_invalid', 'option_invalid']

type DeliveryEnding = Ending & { result?: AttemptResult }

function failureIn(result: AttemptResult, leaseMs: number): Failure | undefined {
  if (result.ok) return undefined
  const { code, message, retryAfterMs } = result
  // An outage of your own database spends none of the delivery's attempts.
  if (code === 'lookup_unavailable')
    return { fault: 'nobody', code, message, minDelayMs: (leaseMs / 3) * (1 + Math.random()) }
  const isFinal = code === 'gone' || code === 'endpoint_missing'
  return { fault: isFinal ? 'event' : 'handler', code, message, minDelayMs: retryAfterMs }
}

/** Makes the function that tries a queued delivery once. It never rejects. */
export function attempter(
  settings: Settings,
  postSigned: PostSigned,
  lanes: Lanes,
  streaks: Streaks,
): (job: Incoming, tools: RunTools) => Promise<DeliveryEnding> {
  async function deliver(endpointId: string, job: Incoming): Promise<AttemptResult> {
    try {
      const endpoint = await within(BACKEND_TIMEOUT_MS, 'lookup', settings.lookUp(endpointId))
      if (endpoint) return await postSigned(endpoint, job)
      const message = 'The `endpoint` function gave nothing. Retry this once the endpoint is back.'
      return { ok: false, code: 'endpoint_missing', message, durationMs: 0 }
    } catch (error) {
      const fault = error instanceof WebhookError ? error : unavailable('lookup', error)
      const { code } = fault
      // Core's advice for a failed lookup names the options of a receiver.
      const message =
        code === 'lookup_unavailable'
          ? `The \`endpoint\` function failed (${explain(fault.cause)}). Check its database, and that it gives nothing for a deleted endpoint.`
          : fault.message
      return { ok: false, code, message, durationMs: 0 }
    }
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

  return async (job, { attempt }) => {
    const endpointId = job.tenant ?? ''
    const turn = await lanes.enter(endpointId)
    if ('comeBackInMs' in turn) return { postponedMs: turn.comeBackInMs }

    const result = await deliver(endpointId, job)
    // Before the result is recorded, so that a crash repeats a notice and never drops one.
    // The wait covers the hook's own, and then the store's.
    const judging = judge(endpointId, result, attempt)
    await within(2 * BACKEND_TIMEOUT_MS, 'store', judging).catch(settings.logError)
    turn.leave(!result.ok && result.code === 'timeout')
    const answer = { status: result.status, reply: result.reply }
    return { result, answer, failure: failureIn(result, settings.leaseMs) }
  }
}

/** Tells the user's hook of an attempt that reached for the endpoint, once its result is recorded. */
export function reportAttempt(settings: Settings, { claim, ending, verdict }: Attempt): void {
  const { result, failure } = ending as DeliveryEnding
  if (!result || !verdict) {
    if (failure) settings.logError(failure)
    return
  }
  const { id, type, tenant = '' } = fromStored(claim, undefined)
  const isRetried = verdict.state === 'waiting'
  settings.report({
    ...result,
    endpointId: tenant,
    eventId: id,
    type,
    attempt: claim.attempts + 1,
    next: isRetried ? 'retry' : verdict.state === 'dead' ? 'dead' : 'done',
    retryInMs: isRetried ? verdict.delayMs : undefined,
  })
}
