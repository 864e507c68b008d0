import { memoryStore } from '@openemail-webhooks/core'

/** A store of the user's own, with the four calls. */
export function fourCallStore() {
  const claims = new Map()
  const handled = new Set()
  const owns = (key, token) => claims.get(key)?.token === token
  return {
    async claim(key, token, leaseMs) {
      if (handled.has(key)) return 'handled'
      if (claims.get(key)?.until > Date.now()) return 'busy'
      claims.set(key, { token, until: Date.now() + leaseMs })
      return 'claimed'
    },
    extend: async (key, token, leaseMs) =>
      owns(key, token) && !!claims.set(key, { token, until: Date.now() + leaseMs }),
    complete: async (key, token) => owns(key, token) && claims.delete(key) && !!handled.add(key),
    async release(key, token) {
      if (owns(key, token)) claims.delete(key)
    },
  }
}

/** The store, with some of its calls replaced. `change` gets the real ones. */
export const altered = (change, store = memoryStore()) => ({
  ...store,
  open(...args) {
    const records = store.open(...args)
    return { ...records, ...change(records) }
  },
})
