import type { HistoryOptions } from '../history/retention.ts'
import type { Queue } from '../queue/queue.ts'
import type { WorkerOptions } from '../queue/worker-policy.ts'
import type { OpenEmailEvent } from '../schemes/openemail.ts'
import type { Secrets } from '../signature/keys.ts'
import type { Scheme } from '../signature/scheme.ts'
import type { EventStore } from '../store/records.ts'
import type { Store } from '../store/store.ts'
import type { Handlers, NoSchemas, Schemas } from './handlers.ts'
import type { Outcome } from './outcome.ts'

/** What `tenant` and `secret` functions are called with, where no adapter says more. */
// biome-ignore lint/suspicious/noExplicitAny: core never knows the framework's request
export type AnyArgs = any[]

export type SecretOption<Args extends unknown[]> =
  Secrets | ((...args: Args) => Secrets | Promise<Secrets>)

interface CommonOptions<Args extends unknown[], Event, S> {
  /**
   * A string, a list for rotation, or a function of the request that gives either.
   * Default: `OPENEMAIL_WEBHOOK_SECRET` and `OPENEMAIL_WEBHOOK_SECRET_NEXT`, read when needed.
   */
  secret?: SecretOption<Args>
  /** How the sender signs. Default: `openEmail`. */
  scheme?: Scheme<Event>
  /** Scopes event ids. If it or `secret` gives nothing, the request is refused as forged. */
  tenant?: (...args: Args) => string | null | undefined | Promise<string | null | undefined>
  /** Answer this path alone. For a path with parameters, mount on a route. */
  path?: string
  /** A Standard Schema for each event type. Its output replaces and types `event.data`. */
  schemas?: S
  /** The replay window, in both directions. 0 turns it off. Default: 300. */
  toleranceSeconds?: number
  /** Default: 5 MiB, or the scheme's own limit. */
  maxBodyBytes?: number
  /** How long the body may take to arrive. Default: 30. */
  bodyTimeoutSeconds?: number
  /** When a hung handler is aborted through `ctx.signal`. Default: 600. */
  handlerTimeoutSeconds?: number
  /** How long a crashed process keeps its claims. Live ones are renewed. Default: 30. */
  claimSeconds?: number
  /** The one hook for logs and metrics. It replaces the default log, and cannot change a result. */
  onOutcome?: (outcome: Outcome) => unknown
}

interface Remembering<Tx> {
  /** Keeps the events: `sqliteStore`, `postgresStore`, `redisStore` or `memoryStore`. */
  store: EventStore<Tx> | Store<Tx>
  /** Tells this endpoint's events from those of others in the same database. */
  name: string
  /** How much is kept of finished events. Default: 7 days. `false` keeps no bodies or errors. */
  history?: HistoryOptions | false
}

type Guard<Tx> = { on?: undefined; queue?: undefined; worker?: undefined } & (
  | Remembering<Tx>
  | { store?: undefined; name?: string }
)

/** Only the keys are inferred from `on`: they tell which events a wildcard's handler never gets. */
interface Routing<Event, S, Tx, On extends string> {
  on: NoInfer<Handlers<Event, S, Tx, On>> & { [Pattern in On]?: unknown }
}

type Handling<Event, S, Tx, On extends string> = Remembering<Tx> &
  Routing<Event, S, Tx, On> &
  (
    | { queue?: undefined; worker?: undefined }
    | {
        /** Answer as soon as the event is on disk, and run the handler afterwards, with retries. */
        queue: Queue
        /** `false` only accepts: run `receiver.work()` or `receiver.drain()` elsewhere. */
        worker?: WorkerOptions | false
      }
  )

// `store` also stands outside the union, so that `Tx` is inferred from options that fit no member.
// The compiler then names what they lack.
export type ReceiverOptions<
  Args extends unknown[] = AnyArgs,
  Event = OpenEmailEvent,
  S extends Schemas = NoSchemas,
  Tx = never,
  On extends string = never,
> = CommonOptions<Args, Event, S> &
  Partial<Remembering<Tx>> &
  (Guard<Tx> | Handling<Event, S, Tx, On>)

/** The options of `webhook()`: any sender, so nothing is assumed. */
export type WebhookOptions<
  Args extends unknown[],
  Event,
  S extends Schemas = NoSchemas,
  Tx = never,
  On extends string = never,
> = ReceiverOptions<Args, Event, S, Tx, On> & { scheme: Scheme<Event>; secret: SecretOption<Args> }

/** Options with their types forgotten, as the code behind the public signatures sees them. */
export type AnyOptions = CommonOptions<AnyArgs, unknown, Schemas> &
  Partial<Remembering<unknown>> & {
    on?: Record<string, ((event: never, ctx: never) => unknown) | undefined>
    queue?: Queue
    worker?: WorkerOptions | false
  }
