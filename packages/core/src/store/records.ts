// What a store that keeps events must do. Every decision is made in core, so each call here is one
// conditional write or one read.
//
// These rules hold for every call:
// - A write is atomic for each event, and is on disk before it resolves.
// - Times are taken from the store's own clock.
// - It resolves or rejects in bounded time, whatever the connection does.
// - Text has been through `escapeText`, so it holds no NUL and no lone surrogate. It may be very long.

export const OWED_STATES = ['waiting', 'running', 'dead'] as const
export const FINISHED_STATES = ['handled', 'ignored', 'failed'] as const

export type OwedState = (typeof OWED_STATES)[number]
export type FinishedState = (typeof FINISHED_STATES)[number]
export type EventState = OwedState | FinishedState

export interface Identity {
  /** 64 hex digits. It is unique in the whole store, since the name is part of what was hashed. */
  key: string
  id: string
  type: string
  tenant: string | undefined
}

export interface NewEvent extends Identity {
  /** Left out where history is off and the sender owes any retry. A stored body then stays. */
  body: Uint8Array | undefined
}

/** A token owns a running event until the event is settled. A lapse alone does not end that. */
export interface Lease {
  key: string
  /** A UUID. */
  token: string
}

/** What has become of an event's runs. Core writes it, and a store keeps it as it is given. */
export interface Progress {
  attempts: number
  /** How many runs in a row ended with the death of their process. */
  crashes: number
  lastError: string | undefined
  /** When each run was, and how it ended. Empty at first. */
  runs: string
  /** Each run's error or reply. Empty at first, and after an erasure. */
  details: string
}

/** A running event, without its body. */
export interface Claim extends Identity, Lease, Progress {
  /** The length of the body. */
  bytes: number
  /** When it was claimed, in milliseconds since the epoch. */
  claimedAt: number
  /** How often it has been replayed. */
  replays: number
  /** What `replays` became at the last fresh replay, or else 0. */
  generation: number
  /** It was waiting or dead when it was claimed, so no sender will bring it again. */
  isOwed: boolean
  /** It has been handled before, so this is a replay. */
  wasHandled: boolean
  /** What the last renewal of this lease said. */
  isStopping: boolean
}

/** Ends a lease. */
export interface Settlement extends Lease, Progress {
  state: Exclude<EventState, 'running'>
  /** For `waiting`: when the event is due. From then on it counts as having a ticket. */
  delayMs: number
  /** `lastError` with its ids and numbers masked. */
  cause: string | undefined
  /** For `handled`: how long the key is remembered, even once the record is pruned. */
  keepMs: number
  keepsBody: boolean
  /** Another process is settling for a dead one. That counts only while the lease is still lapsed. */
  ifLapsed: boolean
}

/** What a worker must know of an event before it claims it. */
export interface Due {
  key: string
  bytes: number
  crashes: number
}

/** An event that a queue of format version 1 held. */
export interface FormerJob extends Identity {
  body: Uint8Array
  /** In milliseconds since the epoch. */
  receivedAt: number
  attempts: number
  lastError: string | undefined
  isDead: boolean
  /** How long until it is due. */
  delayMs: number
}

/** Every field that is set must match. */
export interface Query {
  ids?: string[] | undefined
  type?: string | undefined
  typePrefix?: string | undefined
  tenant?: string | undefined
  cause?: string | undefined
  /** Never empty. */
  states: readonly EventState[]
  /** The least position, and the first one that is too great. */
  from: number
  to: number
}

export interface Row extends Identity {
  /** When the event first came, in microseconds since the epoch. Unique within its name. */
  position: number
  state: EventState
  deliveries: number
  attempts: number
  lastError: string | undefined
  cause: string | undefined
  /** For `waiting`: when it is due, in milliseconds since the epoch, or 0 if it has no ticket. */
  dueAt: number | undefined
  /** The length of the body, or undefined if that is not kept. */
  bytes: number | undefined
}

export interface CauseGroup {
  cause: string
  count: number
  /** The position of the oldest event. */
  first: number
  newest: Row
}

/**
 * - `retry`: a dead event gets its attempts back. It, or a waiting one that is not yet due, is then
 *   due with no ticket. One that is due already only counts as changed.
 * - `discard`: an event that has been handled before is `handled` again, with no error. Any other is
 *   deleted, and its step markers are kept.
 * - `replay`, `replayFresh`: an event that has its body is due with no ticket, no attempts and no
 *   error, and `replays` goes up by one. `replayFresh` also sets `generation`.
 * - `erase`: an event that has a body, details or an error loses them.
 */
export type Change = 'retry' | 'discard' | 'replay' | 'replayFresh' | 'erase'

/**
 * The calls that a guarded or inline run needs.
 *
 * A key is "handled" if it ever was, for as long as its record lasts and at least for `keepMs`.
 * Each delivery of an event that has a record adds one to its `deliveries`.
 */
export interface Leases<Tx = unknown> {
  /**
   * Keeps the event and claims it, in one write. A record that is neither running nor handled
   * takes the new type and body. If the token already owns the key, it gets its claim again.
   * A lapsed claim is given back unchanged, and that delivery is not counted.
   */
  accept(
    event: NewEvent,
    token: string,
    leaseMs: number,
  ): Promise<{ claimed: Claim } | { lapsed: Claim } | 'handled' | 'busy'>
  /** Keeps an event that has no handler as `ignored`. A record that exists keeps its state. */
  ignore(event: NewEvent): Promise<void>
  /** False if the token no longer owns the key. */
  renew(lease: Lease, leaseMs: number, isStopping: boolean): Promise<boolean>
  /**
   * False, with nothing changed, if the token no longer owns the key. The holder's repeat of a
   * settlement that landed gives true, unless the event has been claimed since.
   */
  settle(settlement: Settlement): Promise<boolean>
  /**
   * As `Store.step`. Markers are kept for good, except that those of a handled event go when its
   * record is pruned.
   */
  step?(lease: Lease, marker: string, work: (tx: Tx) => unknown): Promise<boolean>
  /** With no record, it is `handled` for a remembered key, and `failed` if only markers are left. */
  stateOf(key: string): Promise<EventState | undefined>
}

/** The events under one name. */
export interface Records<Tx = unknown> extends Leases<Tx> {
  /**
   * Keeps the event as waiting and due, and counts it as having a ticket: `added`. A dead, failed or
   * ignored record starts again, with the new type and body and no attempts. One that is waiting,
   * or is running with `isOwed`, is `owed`. One that is running without it is `busy`.
   */
  enqueue(event: NewEvent): Promise<'added' | 'owed' | 'handled' | 'busy'>
  /**
   * Claims those of the keys that are waiting and due, in the order given. Those that the token
   * already owns are given again, with their leases renewed, so that a call can be repeated.
   */
  claim(keys: string[], token: string, leaseMs: number): Promise<(Claim & { body: Uint8Array })[]>
  /**
   * As `enqueue`, with the job's own history. One that is due has no ticket. A dead job changes no
   * record that is already dead.
   */
  adopt(job: FormerJob & { cause: string | undefined }): Promise<void>

  /** One cheap read. `longestWaitMs` is of the due events that count as having a ticket, or 0. */
  survey(): Promise<{ hasLapsed: boolean; hasUnticketed: boolean; longestWaitMs: number }>
  /** Due events that count as having a ticket, the longest wait first. It only reads. */
  due(limit: number): Promise<(Due & { waitedMs: number })[]>
  /**
   * Makes events due as of now and gives them, so that they can get a ticket. It takes either those
   * with no ticket, in order of arrival, or those that have been due for `waitedMs` or longer.
   */
  reissue(which: 'unticketed' | { waitedMs: number }, limit: number): Promise<Due[]>
  /** Claims whose leases have lapsed. It gives some only while their holders could renew them. */
  lapsed(limit: number): Promise<Claim[]>

  /** Gives fewer than `limit` only if there are no more. */
  list(query: Query, order: 'newest' | 'oldest', limit: number): Promise<Row[]>
  /** Groups the matching events that have a cause. */
  causes(query: Query): Promise<CauseGroup[]>
  count(): Promise<Record<OwedState, number>>
  /** One entry for each key, in order. */
  bodies(keys: string[]): Promise<(Uint8Array | undefined)[]>
  runsOf(key: string): Promise<Pick<Progress, 'runs' | 'details'> | undefined>
  /** Changes those of the keys that are still in one of the states. Resolves to how many. */
  change(change: Change, keys: string[], states: readonly EventState[]): Promise<number>
  /**
   * Takes one small step, and resolves to whether more is to do. It deletes finished records, oldest
   * first, that came over `maxAgeMs` ago or take the storage of all finished records past
   * `maxBytes`. It also forgets handled keys whose time is up.
   */
  prune(limits: { maxAgeMs: number; maxBytes: number }): Promise<boolean>
}

/** A store that keeps whole events: `sqliteStore`, `postgresStore`, `redisStore` or `memoryStore`. */
export interface EventStore<Tx = never> {
  /**
   * Connects to nothing yet. With `mustBeDurable`, an event's record is its only copy, so `enqueue`
   * and `adopt` refuse a database that is set up to lose it.
   */
  open(name: string, options: { mustBeDurable: boolean }): Records<Tx>
  /** The names that have ever kept an event. It creates nothing in a database that was never used. */
  names(): Promise<string[]>
  /** It forgets everything when the process ends. */
  readonly isVolatile?: boolean
  /** The default of `history.maxBytes`, where 1 GiB would be too much. */
  readonly defaultMaxBytes?: number
}
