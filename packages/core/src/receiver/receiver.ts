import { requireKnown, requireOption } from '../errors.ts'
import { type History, historyOf } from '../history/history.ts'
import { type QueueAdmin, queueViewOf } from '../history/queue-view.ts'
import { withViews } from '../history/views.ts'
import { STORES } from '../processor/options.ts'
import type { StoredEvents } from '../processor/stored-events.ts'
import type { DrainResult } from '../queue/drain.ts'
import type { OpenEmailEvent } from '../schemes/openemail.ts'
import type { Scheme } from '../signature/scheme.ts'
import { type BackfillOptions, type BackfillResult, backfill } from './backfill.ts'
import { assemble, type Endpoint } from './endpoint.ts'
import type { NoSchemas, Schemas } from './handlers.ts'
import type { AnyArgs, AnyOptions, ReceiverOptions } from './options.ts'

export interface Receiver<Args extends unknown[] = AnyArgs, Event = OpenEmailEvent, Tx = never>
  extends Endpoint<Args, Event, Tx> {
  readonly scheme: Scheme<Event>
  /** Lists, explains, retries and discards the events that are still owed a run. */
  readonly queue: QueueAdmin
  /** Finds, shows, replays and erases the events that came. */
  readonly history: History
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
  On extends string = never,
>(
  options?: ReceiverOptions<Args, Event, S, Tx, On>,
) => Receiver<Args, Event, Tx>

/**
 * Builds a receiver to pass to an adapter. Use it where you also need `work`, `drain`,
 * `backfill`, `queue` or `history`; otherwise give the adapter the options themselves.
 */
export function createReceiver<
  Event = OpenEmailEvent,
  S extends Schemas = NoSchemas,
  Tx = never,
  On extends string = never,
>(options: ReceiverOptions<AnyArgs, Event, S, Tx, On> = {}): Receiver<AnyArgs, Event, Tx> {
  const { endpoint, settings, deliver, processor } = assemble(options as AnyOptions)

  function kept(): StoredEvents {
    requireOption(
      processor?.stored,
      `This receiver keeps no history. Set its \`store\` to ${STORES}.`,
    )
    return processor.stored
  }

  function queued(): StoredEvents {
    requireOption(
      options.queue,
      'This receiver has no `queue`. Add one, such as sqliteQueue(path).',
    )
    return kept()
  }

  function handles(type: string): boolean {
    requireOption(options.on, 'A guard has no handlers to replay events with. Use `on`.')
    return !!settings.handlerFor(type)
  }

  const receiver: Omit<Receiver<AnyArgs, Event, Tx>, 'queue' | 'history'> = {
    ...(endpoint as Endpoint<AnyArgs, Event, Tx>),
    scheme: settings.scheme as Scheme<Event>,
    work: async () => queued().workers.work(),
    drain: async (limits) => queued().workers.drain(limits),

    async backfill(events, backfillOptions = {}) {
      requireKnown('backfill', backfillOptions, ['tenant', 'map', 'concurrency'])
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
  return withViews(receiver, {
    queue: () => queueViewOf(queued().source),
    history: () => historyOf({ ...kept().source, handles }),
  })
}
