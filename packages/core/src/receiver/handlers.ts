// The types that a user's handlers are written against.

/** The part of the Standard Schema interface that we call. zod, valibot and arktype have it. */
export interface StandardSchema<Output = unknown> {
  readonly '~standard': {
    readonly validate: (value: unknown) => SchemaResult<Output> | Promise<SchemaResult<Output>>
    readonly types?: { readonly output: Output } | undefined
  }
}

type SchemaResult<Output> =
  | { readonly value: Output; readonly issues?: undefined }
  | {
      readonly issues: readonly {
        readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined
      }[]
    }

export type Schemas = Record<string, StandardSchema>
export type NoSchemas = Record<never, StandardSchema>

interface BaseContext {
  /** The event's id and type, wherever the sender put them. Each is empty if there is none. */
  id: string
  type: string
  tenant: string | undefined
  /** The body exactly as it was signed. */
  rawBody: Uint8Array
  /** Counted from 1 by the queue. Always 1 without one. */
  attempt: number
  /** 0, until the event is replayed. Replays are counted from 1. */
  replay: number
  /** The same on every run of this event, until a fresh replay. Pass it to APIs that take one. */
  idempotencyKey: string
  /** Aborted when the handler times out, loses its claim, or is handed back at shutdown. */
  readonly signal: AbortSignal
}

// biome-ignore lint/suspicious/noConfusingVoidType: a function with no return statement gives void
type NotAPromise = void | null | string | number | bigint | boolean | (object & { then?: never })

/** A store whose transactions cannot wait marks its `tx` type, and so refuses `async` steps. */
type StepResult<Tx> = '~synchronous' extends keyof Tx ? NotAPromise : unknown

export interface StepContext<Tx> {
  /**
   * Exactly-once writes in the store's own database: the step's marker commits in the same
   * transaction, so a later run of this event skips it.
   */
  once(step: string, work: (tx: Tx) => StepResult<Tx>): Promise<void>
}

/** `once` is there on SQL stores only. */
export type Context<Tx = never> = BaseContext & ([Tx] extends [never] ? unknown : StepContext<Tx>)

/** Declared as a method, so that a handler may annotate `event` with the vendor's narrower type. */
export type Handler<Event, Tx = never> = {
  handle(event: Event, ctx: Context<Tx>): unknown
}['handle']

type Literal<Type> = Type extends string
  ? Record<never, 0> extends Record<Type, 0>
    ? never
    : Type
  : never
type KnownType<Event> = Event extends { type: infer Type } ? Literal<Type> : never
type Wildcard<Type> = Type extends `${infer Family}.${string}` ? `${Family}.*` : never
type TypesIn<Pattern> = Pattern extends `${infer Prefix}*` ? `${Prefix}${string}` : Pattern

/** Picks from a vendor's union of events, or narrows the `type` of a single shape. */
type Narrowed<Event, Type> = Event extends { type: infer Own }
  ? [Own] extends [Type]
    ? Event
    : [Own & Type] extends [never]
      ? never
      : string extends keyof Event
        ? Event & { type: Type }
        : { [Field in keyof Event]: Field extends 'type' ? Type : Event[Field] }
  : Event

type Output<Schema> = Schema extends StandardSchema
  ? NonNullable<Schema['~standard']['types']>['output']
  : never

type Validated<Event, Schema> = Event extends unknown
  ? Required<Event> extends { data: unknown }
    ? { [Field in keyof Event as Exclude<Field, 'data'>]: Event[Field] } & { data: Output<Schema> }
    : Output<Schema>
  : never

/** The keys whose schema takes every type that the pattern does. */
type Covering<Key, Pattern> = Key extends unknown
  ? Pattern extends TypesIn<Key>
    ? Key
    : never
  : never

/** Of those, the one that runs: no other lies inside it. */
type Closest<Key, All = Key> = Key extends unknown
  ? [Extract<Exclude<All, Key>, TypesIn<Key>>] extends [never]
    ? Key
    : never
  : never

/** With GitHub, a key such as `issues` also takes `issues.opened`. */
type ActionsOf<Key> = Key extends `${string}${'.' | '*'}${string}`
  ? never
  : `${Key & string}.${string}`

/** The keys whose events go to a more specific handler than the pattern's. */
type Taken<On, Pattern> = On extends Pattern
  ? never
  : On extends TypesIn<Pattern> | ActionsOf<Pattern>
    ? TypesIn<On>
    : never

/** What the schemas make of those of the pattern's types that have one of their own. */
type Exceptions<
  Event,
  S,
  Pattern,
  On,
  Key = Exclude<keyof S, Pattern | Taken<On, Pattern>>,
> = Key extends keyof S
  ? Key extends TypesIn<Pattern> | ActionsOf<Pattern>
    ? Validated<Narrowed<Event, TypesIn<Key>>, S[Key]>
    : Pattern extends ActionsOf<Key>
      ? Validated<Narrowed<Event, TypesIn<Pattern>>, S[Key]>
      : never
  : never

type Usual<Event, S, Pattern, Key = Closest<Covering<keyof S, Pattern>>> = [Key] extends [never]
  ? Narrowed<Event, TypesIn<Pattern>>
  : Validated<Narrowed<Event, TypesIn<Pattern>>, S[Key & keyof S]>

/** An event gets the most specific schema for its own type, whichever handler then takes it. */
type EventFor<Event, S, Pattern, On> =
  Usual<Event, S, Pattern> | Exclude<Exceptions<Event, S, Pattern, On>, Usual<Event, S, Pattern>>

/** Handlers by exact type, by a prefix such as `'email.*'`, or `'*'`. The most specific one runs. */
export type Handlers<Event, S = NoSchemas, Tx = never, On extends string = never> = {
  [Pattern in KnownType<Event> | Wildcard<KnownType<Event>> | keyof S | Literal<On>]?: Handler<
    EventFor<Event, S, Pattern, Literal<On>>,
    Tx
  >
} & { [pattern: string]: Handler<EventFor<Event, S, '*', never>, Tx> | undefined }
