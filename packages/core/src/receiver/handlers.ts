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
  /** The event's id and type, wherever the sender put them. */
  id: string
  type: string
  tenant: string | undefined
  /** The body exactly as it was signed. */
  rawBody: Uint8Array
  /** Counted from 1 by the queue. Always 1 without one. */
  attempt: number
  /** The same on every run of this event. Pass it to APIs that take one. */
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

type EventFor<Event, S, Pattern> = Pattern extends keyof S
  ? Validated<Narrowed<Event, TypesIn<Pattern>>, S[Pattern]>
  : Narrowed<Event, TypesIn<Pattern>>

/** Handlers by exact type, by a prefix such as `'email.*'`, or `'*'`. The most specific one runs. */
export type Handlers<Event, S = NoSchemas, Tx = never> = {
  [Pattern in KnownType<Event> | Wildcard<KnownType<Event>> | keyof S]?: Handler<
    EventFor<Event, S, Pattern>,
    Tx
  >
} & { [pattern: string]: Handler<Event, Tx> | undefined }
