import type { Lease } from '../store/records.ts'
import { backgroundTimer } from '../within.ts'
import { RETRY_MS } from './persist.ts'
import type { Runtime } from './runtime.ts'

export interface HeldLease {
  /** Renews it now. Rejects if the store fails. */
  renew(): Promise<void>
  /** Notes in the store that we stopped this run, so that it is not taken for a crash. */
  markStopping(): Promise<void>
  /** Ends the renewals. */
  letGo(): void
}

/** Renews a lease three times in its length, and far more often while the store fails. */
export function holdLease(runtime: Runtime, lease: Lease, onLost: () => void): HeldLease {
  const { leases, leaseMs, outages } = runtime
  let timer = backgroundTimer(leaseMs / 3, keepRenewing)
  let isHeld = true
  let isStopping = false

  async function renew(): Promise<void> {
    const isOwned = await outages.watch(leases.renew(lease, leaseMs, isStopping))
    if (isHeld && !isOwned) onLost()
  }

  async function keepRenewing(): Promise<void> {
    const gapMs = await renew().then(
      () => leaseMs / 3,
      () => Math.min(RETRY_MS, leaseMs / 3),
    )
    if (isHeld) timer = backgroundTimer(gapMs, keepRenewing)
  }

  return {
    renew,
    markStopping() {
      isStopping = true
      return renew()
    },
    letGo() {
      isHeld = false
      clearTimeout(timer)
    },
  }
}
