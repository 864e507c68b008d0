import { type Claim, FINISHED_STATES, type Settlement } from '../store/records.ts'
import { escapeText } from '../store/text.ts'
import { causeOf } from './cause.ts'
import { persist } from './persist.ts'
import type { Ending } from './run.ts'
import { withRun } from './run-log.ts'
import type { Runtime } from './runtime.ts'
import { decide, type Verdict } from './verdict.ts'

function lastErrorAfter(claim: Claim, { failure }: Ending, verdict: Verdict): string | undefined {
  if (verdict.state === 'handled' || verdict.state === 'ignored') return undefined
  // An outage or a shutdown does not hide why the event was failing.
  if (!failure || (failure.fault === 'nobody' && verdict.state === 'waiting'))
    return claim.lastError
  return escapeText(`${failure.code}: ${failure.message}`)
}

/** The write that ends a run. */
export function settlementOf(
  runtime: Runtime,
  claim: Claim,
  ending: Ending,
  durationMs: number | undefined,
): Settlement {
  const verdict = decide(runtime, claim, ending)
  const hasRun = !ending.isIgnored && ending.postponedMs === undefined
  const { runs, details } = hasRun ? withRun(claim, ending, durationMs) : claim
  const isKept =
    runtime.keepsHistory || !(FINISHED_STATES as readonly string[]).includes(verdict.state)
  const lastError = isKept ? lastErrorAfter(claim, ending, verdict) : undefined
  return {
    key: claim.key,
    token: claim.token,
    state: verdict.state,
    attempts: verdict.attempts,
    crashes: verdict.crashes,
    delayMs: verdict.delayMs,
    lastError,
    cause: causeOf(lastError, claim.id),
    runs,
    details: isKept ? details : '',
    keepMs: runtime.keepMs,
    keepsBody: isKept,
    ifLapsed: false,
  }
}

/** An event that waits again needs a new ticket. */
export function issueRetry(runtime: Runtime, { key, bytes }: Claim, verdict: Verdict): void {
  if (verdict.state === 'waiting')
    runtime.issue({ key, bytes, crashes: verdict.crashes }, verdict.delayMs)
}

/**
 * Records how a run ended, and keeps trying through an outage: a result that was dropped would later
 * read as a crash, and the event would run again. Resolves to whether the claim was still ours.
 */
export async function settle(
  runtime: Runtime,
  claim: Claim,
  settlement: Settlement,
  onFailure: (error: unknown) => void,
): Promise<boolean> {
  const write = (): Promise<boolean> => runtime.leases.settle(settlement)
  const isOwned = await persist(runtime, write, runtime.closed, onFailure)
  if (isOwned) issueRetry(runtime, claim, settlement)
  return isOwned
}
