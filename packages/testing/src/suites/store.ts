import { randomUUID } from 'node:crypto'
import type { EventStore, Store } from '@openemail-webhooks/core'
import { keepsEvents, type Leases, lift } from '@openemail-webhooks/core/backend'
import { type Check, checksOf } from './check.ts'
import { withReceivers } from './deliveries.ts'
import { HISTORY } from './store/history.ts'
import { INLINE } from './store/inline.ts'
import { LEASES } from './store/leases.ts'
import { RECORDS } from './store/records.ts'
import { REPLAYED_STEPS, STEPS, type StepProbe } from './store/steps.ts'

export type { StepProbe } from './store/steps.ts'

/** Gives a store. Two calls in one check must give stores on the same data, as two processes have. */
type Create<Made> = () => Made | Promise<Made>

function opener<Tx>(create: Create<Store<Tx> | EventStore<Tx>>): () => Promise<Leases> {
  const name = randomUUID()
  return async () => {
    const store = await create()
    return keepsEvents(store) ? store.open(name, { mustBeDurable: false }) : lift(store as Store)
  }
}

/** What every store must do. Give `steps` for a store that offers `ctx.once`. */
export function storeSuite<Tx = never>(
  create: Create<Store<Tx> | EventStore<Tx>>,
  steps?: StepProbe<Tx>,
): Check[] {
  const backend = async (): Promise<{ store: Store }> => ({ store: (await create()) as Store })
  return [
    ...checksOf(LEASES, (scenario) => scenario(opener(create))),
    ...checksOf(INLINE, (scenario) => withReceivers(backend, scenario)),
    ...checksOf(steps ? STEPS : {}, (scenario) =>
      withReceivers(backend, (start) =>
        scenario(start, steps as StepProbe<unknown>, opener(create)),
      ),
    ),
  ]
}

/** What a store that keeps whole events must do besides. */
export function historySuite<Tx = never>(
  create: Create<EventStore<Tx>>,
  steps?: StepProbe<Tx>,
): Check[] {
  const backend = async (): Promise<{ store: EventStore<unknown> }> => ({ store: await create() })
  return [
    ...checksOf(RECORDS, async (scenario) => {
      const [store, name] = [await create(), randomUUID()]
      await scenario(store.open(name, { mustBeDurable: false }), { store, name })
    }),
    ...checksOf(HISTORY, (scenario) => withReceivers(backend, scenario)),
    ...checksOf(steps ? REPLAYED_STEPS : {}, (scenario) =>
      withReceivers(backend, (start) =>
        scenario(start, steps as StepProbe<unknown>, opener(create)),
      ),
    ),
  ]
}
