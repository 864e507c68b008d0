import { numberOption, requireOption } from '../errors.ts'
import type { QueueAdmin } from '../queue/queue.ts'
import type { OpenEmailEvent } from '../schemes/openemail.ts'
import type { Scheme } from '../signature/scheme.ts'
import { type BackfillOptions, type BackfillResult, backfill } from './backfill.ts'
import { type DrainResult, drainer } from './drain.ts'
import { assemble, type Endpoint } from './endpoint.ts'
import type { NoSchemas, Schemas } from './handlers.ts'
import type { AnyArgs, AnyOptions, ReceiverOptions } from './options.ts'

export interface Receiver<Args extends unknown[] = AnyArgs, Event = OpenEmailEvent, Tx = never>
  extends Endpoint<Args, Event, Tx> {
  readonly scheme: Scheme<Event>
  /** Lists, shows, retries and discards this receiver's queued events. */
  readonly queue: QueueAdmin
  /** Works the queue, and keeps the process alive, until `close()`. */
  work(): Promise<void>
  /**
   * Works the queue until nothing is due, and returns within about `budgetMs`. What still runs
   * then is handed back.
   */
  drain(options: { budgetMs: number }): Promise<DrainResult>
  /** Sends events that you fetched from the sender's API through deduplication and the handlers. */
  backfill<Item extends object>(
    events: Iterable<Item> | AsyncIterable<Item>,
    options?: BackfillOptions<Item>,
  ): Promise<BackfillResult>
}

/** `createReceiver`, with `tenant` and `secret` typed for one framework's request. */
export type ReceiverFactory<Args extends unknown[]> = <
  Event = OpenEmailEvent,
  S extends Schemas = NoSchemas,
  Tx = never,
>(
  options?: ReceiverOptions<Args, Event, S, Tx>,
) => Receiver<Args, Event, Tx>

/**
 * Builds a receiver to pass to an adapter. Use it where you also need `work`, `drain`,
 * `backfill` or `queue`; otherwise give the adapter the options themselves.
 */
export function createReceiver<Event = OpenEmailEvent, S extends Schemas = NoSchemas, Tx = never>(
  options: ReceiverOptions<AnyArgs, Event, S, Tx> = {},
): Receiver<AnyArgs, Event, Tx> {
  const { endpoint, settings, deliver, queue, start, resident } = assemble(options as AnyOptions)
  const drain = drainer(() => start(true))

  function requireQueue(): QueueAdmin {
    requireOption(queue, 'This receiver has no `queue`. Add one, such as sqliteQueue(path).')
    return queue.admin
  }

  const receiver: Omit<Receiver<AnyArgs, Event, Tx>, 'queue'> = {
    ...(endpoint as Endpoint<AnyArgs, Event, Tx>),
    scheme: settings.scheme as Scheme<Event>,

    async work() {
      requireQueue()
      const { done } = resident()
      const keepAlive = setInterval(() => {}, 60_000)
      await done
      clearInterval(keepAlive)
    },

    async drain(limits) {
      requireQueue()
      return drain(numberOption('budgetMs', limits?.budgetMs ?? Number.NaN, 0, 1, 2e9))
    },

    async backfill(events, backfillOptions = {}) {
      requireOption(options.on, 'backfill needs handlers. Add `on` and a `store`.')
      // Under the wrong tenant an event has another key, and would run a second time.
      requireOption(
        !options.tenant === !backfillOptions.tenant,
        'Pass backfill a `tenant` if, and only if, the receiver has tenants.',
      )
      return backfill(settings, deliver, events, {
        ...backfillOptions,
        tenant: backfillOptions.tenant || undefined,
      })
    },
  }
  // Not enumerable, so that logging or spreading a receiver with no queue does not throw.
  return Object.defineProperty(receiver, 'queue', { get: requireQueue }) as Receiver<
    AnyArgs,
    Event,
    Tx
  >
}
