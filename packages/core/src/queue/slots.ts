import { claimLost, classify } from '../run/failure.ts'
import type { Attempt } from '../run/recover.ts'
import { type Ending, type Run, startRun } from '../run/run.ts'
import { settle, settlementOf } from '../run/settle.ts'
import { isSuspect } from '../run/verdict.ts'
import type { Claim } from '../store/records.ts'
import { fromStored } from '../store/text.ts'
import type { QueueRuntime } from './runtime.ts'
import type { Room } from './ticket-buffer.ts'

/** The events that a worker has claimed, from their start until their results are recorded. */
export interface Slots {
  room(): Room
  start(claim: Claim & { body: Uint8Array }): void
  /** Gives a claim back unrun, with no attempt spent. */
  giveBack(claim: Claim): void
  /** Aborts what still runs, and resolves once the store knows that it is no crash. */
  stopAll(): Promise<unknown>
  /** Resolves once the results that are known so far are recorded. */
  recorded(): Promise<unknown>
}

/** A parsed event takes several times its bytes, so this is far below any heap. */
const MAX_BYTES_RUNNING = 32 * 1024 * 1024

export function emptySlots(
  runtime: QueueRuntime,
  onAttempt: (attempt: Attempt) => void,
  onChange: () => void,
): Slots {
  const { concurrency } = runtime.policy
  const running = new Set<Run>()
  const recording = new Set<Promise<void>>()
  let bytes = 0
  let suspects = 0

  async function record(claim: Claim, ending: Ending, durationMs: number): Promise<void> {
    const settlement = settlementOf(runtime, claim, ending, durationMs)
    if (await settle(runtime, claim, settlement, runtime.onError))
      return onAttempt({ claim, ending, verdict: settlement, durationMs })
    const lost = { ...ending, failure: classify(claimLost()) }
    onAttempt({ claim, ending: lost, verdict: undefined, durationMs })
  }

  function finish(claim: Claim, ending: Ending, durationMs: number): void {
    const pending = record(claim, ending, durationMs)
      .catch(runtime.onError)
      .then(() => {
        // Until its result is on disk, a crash would still be held against a suspect.
        if (isSuspect(claim)) suspects--
        bytes -= claim.bytes
        recording.delete(pending)
        onChange()
      })
    recording.add(pending)
  }

  function occupy(claim: Claim): void {
    bytes += claim.bytes
    if (isSuspect(claim)) suspects++
  }

  return {
    room: () => ({
      // The next event need not wait while the last one's result goes to disk.
      events: concurrency - running.size - Math.max(recording.size - concurrency, 0),
      bytes: MAX_BYTES_RUNNING - bytes,
      isIdle: running.size + recording.size === 0,
      takesSuspect: suspects === 0,
    }),

    start(claim) {
      occupy(claim)
      const startedAt = performance.now()
      const event = fromStored(claim, claim.body)
      const run = startRun(runtime, claim, (tools) => runtime.perform(event, tools, claim))
      running.add(run)
      run.ended.then((ending) => {
        running.delete(run)
        finish(claim, ending, performance.now() - startedAt)
        onChange()
      })
    },

    giveBack(claim) {
      occupy(claim)
      finish(claim, { postponedMs: 0 }, 0)
    },

    stopAll: () => Promise.allSettled([...running].map((run) => run.stop())),
    recorded: () => Promise.all(recording),
  }
}
