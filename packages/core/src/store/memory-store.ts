import { numberOption } from '../errors.ts'
import type { Store } from './store.ts'

/**
 * For tests and development: it forgets on restart, and processes do not share it.
 * Past `maxEntries` handled events (default 100,000), it forgets the oldest.
 */
export function memoryStore(options: { maxEntries?: number } = {}): Store {
  const maxEntries = numberOption('maxEntries', options.maxEntries, 100_000, 1, 16e6)
  const claims = new Map<string, { token: string; until: number }>()
  const handledUntil = new Map<string, number>()
  // One iterator for good: a new one would step over every deleted entry again.
  let oldestFirst: Iterator<string> | undefined
  const owns = (key: string, token: string): boolean => claims.get(key)?.token === token

  return {
    async claim(key, token, leaseMs) {
      const now = Date.now()
      if ((handledUntil.get(key) ?? 0) > now) return 'handled'
      if ((claims.get(key)?.until ?? 0) > now) return 'busy'
      claims.set(key, { token, until: now + leaseMs })
      return 'claimed'
    },
    async extend(key, token, leaseMs) {
      if (!owns(key, token)) return false
      claims.set(key, { token, until: Date.now() + leaseMs })
      return true
    },
    async complete(key, token, keepMs) {
      if (!owns(key, token)) return false
      claims.delete(key)
      handledUntil.delete(key)
      handledUntil.set(key, Date.now() + keepMs)
      if (handledUntil.size > maxEntries) {
        oldestFirst ??= handledUntil.keys()
        handledUntil.delete(oldestFirst.next().value)
      }
      return true
    },
    async release(key, token) {
      if (owns(key, token)) claims.delete(key)
    },
  }
}
