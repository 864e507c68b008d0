import { persist } from '../run/persist.ts'
import type { Attempt } from '../run/recover.ts'
import type { Due } from '../store/records.ts'
import { endsWithin, sleepInBackground, unavailable } from '../within.ts'
import { alarm } from './alarm.ts'
import type { QueueRuntime } from './runtime.ts'
import { emptySlots } from './slots.ts'
import { sweeper } from './sweep.ts'
import { ticketBuffer } from './ticket-buffer.ts'

export interface Worker {
  /** Resolves when it takes no more, and has nothing running or has been stopped. */
  done: Promise<void>
  /** How many attempts it has finished, and whether it ended because nothing was due. */
  progress(): { attempts: number; idle: boolean }
  /** Says that a ticket was issued. */
  wake(): void
  /** Says that events have become due with no ticket. */
  sweepSoon(): void
  /** Takes no more. After `graceMs`, aborts what still runs and hands it back within `handBackMs`. */
  stop(graceMs: number, handBackMs: number): Promise<void>
}

const STORE_POLL_MS = 200
const MAX_SWEEP_GAP_MS = 1000
const MIGRATE_EVERY_MS = 60_000
const PAUSE_AFTER_ERROR_MS = 1000
// Enough for a handler that watches its signal to return.
const WIND_DOWN_MS = 100

const isSpent = ({ claim, ending, verdict }: Attempt): boolean =>
  !!verdict && (ending.isIgnored || verdict.attempts > claim.attempts)

/** Takes tickets, claims their events and runs them. With `untilIdle` it ends when none is due. */
export function startWorker(runtime: QueueRuntime, untilIdle: boolean): Worker {
  const { records, tickets, leaseMs, onError } = runtime
  const pollMs = tickets?.pollMs ?? STORE_POLL_MS
  const stopping = new AbortController()
  const [workAlarm, sweepAlarm] = [alarm(), alarm()]
  let attempts = 0
  let idle = false

  function onAttempt(attempt: Attempt): void {
    if (isSpent(attempt)) attempts++
    runtime.onAttempt(attempt)
  }

  const buffer = ticketBuffer(records, tickets, runtime.ticketSize)
  const slots = emptySlots(runtime, onAttempt, workAlarm.ring)
  const { sweep, topUp } = sweeper(runtime, buffer, onAttempt)

  /** A claim that landed unanswered would lapse and read as a crash, so it is asked for again. */
  async function claimAndStart(events: Due[]): Promise<void> {
    const keys = events.map(({ key }) => key)
    const token = crypto.randomUUID()
    const write = (): ReturnType<typeof records.claim> => records.claim(keys, token, leaseMs)
    const claims = await persist(runtime, write, stopping.signal, onError)
    // Another worker was first. A moment's rest keeps the two from racing for the next ones too.
    if (claims.length === 0) await sleepInBackground(1)
    for (const claim of claims) {
      if (stopping.signal.aborted) slots.giveBack(claim)
      else slots.start(claim)
    }
  }

  /** Starts what it can, and resolves to whether to look again at once. */
  async function advance(): Promise<boolean> {
    const room = slots.room()
    if (room.events <= 0) return false
    const events = buffer.takeNext(room)
    if (events.length > 0) {
      await claimAndStart(events)
      return true
    }
    return buffer.isEmpty() && ((await buffer.refill(room.events)) || (await topUp()))
  }

  /** Before a drain calls itself idle, it sweeps for whatever is due, however lately it became so. */
  async function isDrained(): Promise<boolean> {
    await runtime.flushed()
    const hasIssued = await sweep(0)
    if (await advance()) return false
    // The new tickets have not come, so the queue is failing or paused.
    if (hasIssued) await sleepInBackground(pollMs)
    return !hasIssued
  }

  async function work(): Promise<void> {
    if (untilIdle) {
      // A process that only drains may be gone before any timer fires.
      runtime.prune()
      await runtime.migrate()
    }
    while (!stopping.signal.aborted && !idle) {
      try {
        if (await advance()) continue
        if (!untilIdle || !slots.room().isIdle) await workAlarm.rest(pollMs)
        else idle = await isDrained()
      } catch (error) {
        onError(unavailable('store', error))
        if (!stopping.signal.aborted) await workAlarm.rest(PAUSE_AFTER_ERROR_MS)
      }
    }
    stopping.abort()
    if (tickets) for (const event of buffer.clear()) runtime.issue(event, 0)
    while (!slots.room().isIdle) await workAlarm.rest(pollMs)
    await runtime.flushed()
  }

  async function keepSweeping(): Promise<void> {
    // This process may have started just as an outage ended.
    runtime.outages.suspect()
    while (!stopping.signal.aborted) {
      if (await sweep(leaseMs / 10).catch(onError)) workAlarm.ring()
      await sweepAlarm.rest(Math.min(leaseMs / 10, MAX_SWEEP_GAP_MS))
    }
  }

  async function keepMigrating(): Promise<void> {
    while (!stopping.signal.aborted) {
      await runtime.migrate()
      await sleepInBackground(MIGRATE_EVERY_MS)
    }
  }

  async function handBack(windDownMs: number): Promise<void> {
    await slots.stopAll()
    await endsWithin(windDownMs, ended)
    await slots.recorded()
    await runtime.flushed()
  }

  const ended = work()
  let onStopped = (): void => {}
  const stopped = new Promise<void>((resolve) => {
    onStopped = resolve
  })
  if (!untilIdle) {
    keepSweeping()
    keepMigrating()
  }

  return {
    // A handler that ignores its signal must not hold up those who wait for the worker.
    done: Promise.race([ended, stopped]),
    progress: () => ({ attempts, idle }),
    wake: workAlarm.ring,
    sweepSoon: sweepAlarm.ring,
    async stop(graceMs, handBackMs) {
      stopping.abort()
      workAlarm.ring()
      sweepAlarm.ring()
      if (await endsWithin(graceMs, ended)) return
      const handingBack = handBack(Math.min(WIND_DOWN_MS, handBackMs / 4))
      // If the store does not answer, the leases lapse and the events are found by a sweep.
      if (!(await endsWithin(handBackMs, handingBack))) onError(unavailable('store', 'timed out'))
      onStopped()
    },
  }
}
