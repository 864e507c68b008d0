import { type EventStore, memoryStore } from '@openemail-webhooks/core'
import type { Records } from '@openemail-webhooks/core/backend'

/** A store in memory with some of its calls replaced. `change` is given the real ones. */
export function alteredStore(
  change: (records: Records<never>) => Partial<Records<never>>,
  store: EventStore = memoryStore(),
): EventStore {
  return {
    ...store,
    open(...args) {
      const records = store.open(...args)
      return { ...records, ...change(records) }
    },
  }
}
