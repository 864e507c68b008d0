import { WebhookError } from '../errors.ts'
import type { Claim } from '../store/records.ts'
import { sleep } from '../within.ts'
import { classify, receiverClosed } from './failure.ts'
import type { Ending } from './run.ts'
import type { Runtime } from './runtime.ts'
import { issueRetry, settlementOf } from './settle.ts'
import type { Verdict } from './verdict.ts'

/** A run that has ended, and what came of it. */
export interface Attempt {
  claim: Claim
  ending: Ending
  /** Undefined if the claim was taken over, so that the run does not count. */
  verdict: Verdict | undefined
  durationMs: number
}

const LAST_CHANCE_MS = 750

const processDied = (): WebhookError =>
  new WebhookError('process_died', 'The process died while it held this event. See its log.')

/**
 * Settles the claims of processes that are gone, and runs nothing. A holder that is alive, and was
 * only cut off from the store, first gets the chance to renew or to record its own result.
 */
export async function recover(runtime: Runtime, lapsed: Claim[]): Promise<Attempt[]> {
  const { leases, leaseMs, outages } = runtime
  if (lapsed.length === 0 || !outages.isCalm()) return []
  await sleep(Math.min(LAST_CHANCE_MS, leaseMs / 3))
  if (!outages.isCalm()) return []

  const attempts = lapsed.map(async (claim): Promise<Attempt[]> => {
    const { error: _, ...failure } = classify(claim.isStopping ? receiverClosed() : processDied())
    const settlement = { ...settlementOf(runtime, claim, { failure }, undefined), ifLapsed: true }
    if (!(await outages.watch(leases.settle(settlement)))) return []
    issueRetry(runtime, claim, settlement)
    return [{ claim, ending: { failure }, verdict: settlement, durationMs: 0 }]
  })
  return (await Promise.all(attempts)).flat()
}
