import { backgroundTimer } from '../within.ts'

/** Runs a chore soon after there was work, and then more and more seldom. */
export interface Upkeep {
  /** Says that the store was written to. It is cheap enough for every event. */
  nudge(): void
  runNow(): void
  /** Resolves once a chore that is under way has ended. */
  stop(): Promise<void> | undefined
}

const FIRST_GAP_MS = 500
// An idle app lets a database that is billed by the hour go to sleep.
const MAX_GAP_MS = 3_600_000

/** The chore never runs twice at once, and nothing runs before it is asked for. */
export function upkeep(chore: () => Promise<void>, onError: (error: unknown) => void): Upkeep {
  let timer: ReturnType<typeof backgroundTimer> | undefined
  let gapMs = FIRST_GAP_MS
  let nudgedAt = Number.NEGATIVE_INFINITY
  let running: Promise<void> | undefined
  let isStopped = false

  function plan(): void {
    clearTimeout(timer)
    if (!isStopped) timer = backgroundTimer(gapMs, runNow)
  }

  async function run(): Promise<void> {
    gapMs = Math.min(gapMs * 2, MAX_GAP_MS)
    await chore().catch(onError)
    running = undefined
    plan()
  }

  function runNow(): void {
    running ??= run()
  }

  return {
    runNow,
    nudge() {
      const now = performance.now()
      if (now - nudgedAt < 2 * FIRST_GAP_MS) return
      nudgedAt = now
      gapMs = FIRST_GAP_MS
      plan()
    },
    stop() {
      isStopped = true
      clearTimeout(timer)
      return running
    },
  }
}
