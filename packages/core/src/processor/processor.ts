import { receiverClosed } from '../run/failure.ts'
import { eventInFlight, runInline } from '../run/inline.ts'
import { outageWatch } from '../run/outage-watch.ts'
import type { Ending, Work } from '../run/run.ts'
import type { Runtime } from '../run/runtime.ts'
import { lift } from '../store/lift.ts'
import type { EventState, NewEvent } from '../store/records.ts'
import { type Incoming, toStored } from '../store/text.ts'
import { endsWithin, keepingAlive, type TimeLeft, within } from '../within.ts'
import { keepsEvents, type ProcessorOptions, requireFit } from './options.ts'
import { type StoredEvents, storedEvents } from './stored-events.ts'

/** Takes one name's events from their acceptance to their end, for a receiver or a sender. */
export interface Processor {
  /** Runs the event now, unless it is handled already. */
  run(event: Incoming, work: Work, timeLeft: TimeLeft): Promise<Ending | 'duplicate'>
  /** Resolves once the event is on disk. It needs a queue. */
  enqueue(event: Incoming, timeLeft: TimeLeft): Promise<'queued' | 'duplicate'>
  /** Keeps an event that has no handler, so that it can be replayed once there is one. */
  ignore(event: Incoming, timeLeft: TimeLeft): Promise<'ignored'>
  stateOf(key: string, timeLeft: TimeLeft): Promise<EventState | undefined>
  /** Undefined on a four-call store. */
  stored: StoredEvents | undefined
  /** Accepts no more. What is running gets `graceMs`, and queued events are then handed back. */
  close(graceMs: number): Promise<void>
}

export function createProcessor(options: ProcessorOptions): Processor {
  requireFit(options)
  const { store, leaseMs } = options
  const closed = new AbortController()
  const shared = {
    leaseMs,
    keepMs: options.keepMs,
    handlerTimeoutMs: options.handlerTimeoutMs,
    keepsHistory: options.history !== false,
    hasQueue: !!options.queue,
    policy: options.policy,
    outages: outageWatch(leaseMs),
    closed: closed.signal,
    onError: options.onError,
  }
  const stored = keepsEvents(store) ? storedEvents(options, store, shared) : undefined
  const runtime: Runtime = stored?.runtime ?? {
    ...shared,
    leases: lift(store as never),
    issue() {},
  }
  const underWay = new Set<Promise<unknown>>()
  let closing: Promise<void> | undefined

  /** An inline handler may outlive its sender's connection, so `close` waits for it here. */
  async function admit<T>(action: () => Promise<T>): Promise<T> {
    if (closing) throw receiverClosed()
    const pending = action()
    underWay.add(pending)
    try {
      return await pending
    } finally {
      underWay.delete(pending)
      stored?.nudge()
    }
  }

  /** For an event that is finished when its request ends. */
  const toRecord = (event: Incoming): NewEvent =>
    toStored(event, shared.keepsHistory ? event.body : undefined)

  async function enqueue(event: Incoming): Promise<'queued' | 'duplicate' | 'busy'> {
    const { records, issue } = (stored as StoredEvents).runtime
    const result = await records.enqueue(toStored(event, event.body))
    if (result === 'added') issue({ key: event.key, bytes: event.body.length, crashes: 0 }, 0)
    return result === 'handled' ? 'duplicate' : result === 'busy' ? 'busy' : 'queued'
  }

  async function close(graceMs: number): Promise<void> {
    await Promise.all([
      endsWithin(graceMs, Promise.allSettled(underWay)),
      stored?.workers.stop(graceMs),
    ])
    closed.abort()
    await stored?.close()
  }

  return {
    stored,
    run: (event, work, timeLeft) =>
      admit(() => runInline(runtime, toRecord(event), work, timeLeft)),
    async enqueue(event, timeLeft) {
      const result = await admit(() => within(timeLeft(), 'store', enqueue(event)))
      if (result === 'busy') throw eventInFlight()
      return result
    },
    async ignore(event, timeLeft) {
      await admit(() => within(timeLeft(), 'store', runtime.leases.ignore(toRecord(event))))
      return 'ignored'
    },
    stateOf: (key, timeLeft) => within(timeLeft(), 'store', runtime.leases.stateOf(key)),
    close(graceMs) {
      closing ??= keepingAlive(close(graceMs))
      return closing
    },
  }
}
