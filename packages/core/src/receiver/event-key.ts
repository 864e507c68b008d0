import type { Payload } from '../signature/scheme.ts'
import { keyOf } from '../store/key.ts'
import type { Settings } from './settings.ts'

const withSortedFields = (_field: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value

/**
 * What all copies of one event have in common. Keys are stored, so their form must not change.
 * Where the id does not tell events apart, the content does, however it was spelt or encoded.
 */
export function eventKey(
  { name, scheme, store }: Pick<Settings, 'name' | 'scheme' | 'store'>,
  tenant: string | undefined,
  id: string,
  payload: Payload,
): string | Promise<string> {
  if (scheme.sharedIds || !id)
    return keyOf(name, tenant, id, JSON.stringify(payload, withSortedFields))
  // The hash is for the store's sake, which needs keys of one size.
  return store ? keyOf(name, tenant, id) : JSON.stringify([name, tenant, id])
}
