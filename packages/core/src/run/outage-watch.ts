import { unavailable } from '../within.ts'

/**
 * An outage lapses the leases of living processes too. So after one, nothing is taken from them
 * until they have had time to renew their leases and record their results.
 */
export interface OutageWatch {
  /** Makes a call to the store, and notes if it fails or is slow. */
  watch<T>(call: Promise<T>): Promise<T>
  /** Notes that there may just have been an outage. */
  suspect(): void
  isCalm(): boolean
}

export function outageWatch(leaseMs: number): OutageWatch {
  let calmAt = 0

  function suspect(): void {
    calmAt = performance.now() + leaseMs / 2
  }

  return {
    suspect,
    isCalm: () => performance.now() >= calmAt,
    async watch(call) {
      const startedAt = performance.now()
      try {
        const result = await call
        if (performance.now() - startedAt > leaseMs / 3) suspect()
        return result
      } catch (error) {
        suspect()
        throw unavailable('store', error)
      }
    },
  }
}
