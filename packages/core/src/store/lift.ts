import { BACKEND_TIMEOUT_MS, within } from '../within.ts'
import { firstClaim } from './first-claim.ts'
import type { Leases } from './records.ts'
import type { Store } from './store.ts'

const PROBE_LEASE_MS = 1000

const bounded = <T>(call: Promise<T>): Promise<T> => within(BACKEND_TIMEOUT_MS, 'store', call)

/** Lets a four-call store serve guarded and inline runs. It keeps only whether a key is handled. */
export function lift<Tx>(store: Store<Tx>): Leases<Tx> {
  return {
    async accept(event, token, leaseMs) {
      const state = await store.claim(event.key, token, leaseMs).catch((error) => {
        // The claim may have landed, and must not block the sender's next try.
        store.release(event.key, token).catch(() => {})
        throw error
      })
      return state === 'claimed' ? { claimed: firstClaim(event, token) } : state
    },

    async ignore() {},

    renew: ({ key, token }, leaseMs) => bounded(store.extend(key, token, leaseMs)),

    async settle({ key, token, state, keepMs }) {
      if (state === 'handled') return bounded(store.complete(key, token, keepMs))
      await bounded(store.release(key, token))
      return true
    },

    step:
      store.step &&
      (async ({ key, token }, marker, work) => !!(await store.step?.(key, token, marker, work))),

    // The four calls have no read, so this claims the key and lets go of it.
    async stateOf(key) {
      const token = crypto.randomUUID()
      const state = await store.claim(key, token, PROBE_LEASE_MS)
      if (state === 'claimed') await store.release(key, token)
      return state === 'handled' ? state : undefined
    },
  }
}
