import type { Claim, Settlement } from '../store/records.ts'
import type { Failure } from './failure.ts'
import type { Ending } from './run.ts'
import type { Runtime } from './runtime.ts'

/** What becomes of an event after a run. */
export type Verdict = Pick<Settlement, 'state' | 'attempts' | 'crashes' | 'delayMs'>

/**
 * One crash is usually a deploy or the machine. From the second in a row, the event may be what
 * kills its process, and a worker runs no two such suspects at once.
 */
const SUSPECT_AFTER_CRASHES = 2

export const isSuspect = ({ crashes }: { crashes: number }): boolean =>
  crashes >= SUSPECT_AFTER_CRASHES

/** Otherwise the sender owes the retry, or whoever asked for the replay does. */
const isRetriedByUs = ({ hasQueue }: Runtime, { isOwed, replays }: Claim): boolean =>
  isOwed && (hasQueue || replays === 0)

function afterFailure({ policy, leaseMs }: Runtime, claim: Claim, failure: Failure): Verdict {
  const { attempts } = claim
  const isCrash = failure.code === 'process_died'
  if (failure.fault === 'nobody' || (isCrash && !policy.countsCrashes)) {
    const isOutage = !isCrash && failure.code !== 'receiver_closed'
    const delayMs = failure.minDelayMs ?? (isOutage ? (leaseMs / 10) * (1 + Math.random()) : 0)
    return { state: 'waiting', attempts, crashes: claim.crashes, delayMs: Math.ceil(delayMs) }
  }

  const spent = attempts + 1
  const crashes = isCrash ? claim.crashes + 1 : 0
  const isLast = failure.fault === 'event' || spent >= policy.maxAttempts
  // A crash may be a neighbour's doing, so it is the last attempt only of an event that ran apart.
  const isSpared = isLast && isCrash && !isSuspect(claim)
  if (isLast && !isSpared) return { state: 'dead', attempts: spent, crashes, delayMs: 0 }

  const delayMs = Math.max(policy.retryDelayMs(spent), failure.minDelayMs ?? 0)
  return isSpared
    ? { state: 'waiting', attempts, crashes: SUSPECT_AFTER_CRASHES, delayMs }
    : { state: 'waiting', attempts: spent, crashes, delayMs }
}

export function decide(runtime: Runtime, claim: Claim, ending: Ending): Verdict {
  const { attempts, crashes } = claim
  const { failure, isIgnored, postponedMs } = ending
  if (postponedMs !== undefined)
    return { state: 'waiting', attempts, crashes, delayMs: postponedMs }
  if (isIgnored)
    return { state: claim.wasHandled ? 'handled' : 'ignored', attempts, crashes, delayMs: 0 }
  if (failure && isRetriedByUs(runtime, claim)) return afterFailure(runtime, claim, failure)
  return { state: failure ? 'failed' : 'handled', attempts: attempts + 1, crashes: 0, delayMs: 0 }
}
