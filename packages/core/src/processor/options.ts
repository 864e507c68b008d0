import { numberOption, requireOption } from '../errors.ts'
import type { HistoryOptions } from '../history/retention.ts'
import type { Queue } from '../queue/queue.ts'
import type { QueueRuntime } from '../queue/runtime.ts'
import type { WorkerPolicy } from '../queue/worker-policy.ts'
import type { EventStore } from '../store/records.ts'
import type { Store } from '../store/store.ts'

export interface ProcessorOptions extends Pick<QueueRuntime, 'perform' | 'onAttempt' | 'onError'> {
  name: string
  store: EventStore<unknown> | Store<unknown>
  queue: Queue | undefined
  history: HistoryOptions | false | undefined
  policy: WorkerPolicy
  leaseMs: number
  handlerTimeoutMs: number
  /** How long a handled key is remembered. */
  keepMs: number
}

/** Manual replays by a sender come this late. */
export const KEEP_MS: number = 30 * 86_400_000

export const leaseMsFrom = (claimSeconds: number | undefined): number =>
  Math.round(numberOption('claimSeconds', claimSeconds, 30, 0.01) * 1000)

export const keepsEvents = (store: object): store is EventStore<unknown> =>
  typeof (store as EventStore).open === 'function'

export const STORES = 'sqliteStore(path), postgresStore(pool) or redisStore(client)'

/** Refuses a store and a queue that together could lose an acknowledged event. */
export function requireFit({ store, queue, history }: ProcessorOptions): void {
  requireOption(
    !history || keepsEvents(store),
    `A store of your own keeps no history. Remove \`history\`, or use ${STORES}.`,
  )
  if (!queue) return
  requireOption(
    typeof queue.link === 'function',
    'Set `queue` to sqliteQueue(path), pgBossQueue(boss) or bullmqQueue({ connection }). A queue of your own now carries tickets only: give it `link`, as the Queue type describes.',
  )
  requireOption(
    keepsEvents(store),
    `With a \`queue\`, the store holds the events, and a store of your own cannot. Use ${STORES}.`,
  )
  requireOption(
    !store.isVolatile || queue.isVolatile,
    `With a \`queue\`, the store holds the events, and this one forgets them when the process ends. Use ${STORES}. In tests, use sqliteQueue(':memory:').`,
  )
}
