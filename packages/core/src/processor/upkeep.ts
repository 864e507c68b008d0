import { backgroundTimer } from '../within.ts'

/** Runs a chore soon after there was work, and then more and more seldom. */
export interface Upkeep {
  /** Says that the store was written to. It is cheap enough for every event. */
  nudge(): void
  stop(): void
}

const FIRST_GAP_MS = 500
// An idle app lets a database that is billed by the hour go to sleep.
const MAX_GAP_MS = 3_600_000

/** `chore` never rejects, and never runs twice at once. Nothing runs before the first nudge. */
export function upkeep(chore: () => Promise<void>): Upkeep {
  let timer: ReturnType<typeof backgroundTimer> | undefined
  let gapMs = FIRST_GAP_MS
  let nudgedAt = Number.NEGATIVE_INFINITY
  let isRunning = false
  let isStopped = false

  function plan(): void {
    clearTimeout(timer)
    if (!isStopped) timer = backgroundTimer(gapMs, run)
  }

  async function run(): Promise<void> {
    if (isRunning) return
    isRunning = true
    gapMs = Math.min(gapMs * 2, MAX_GAP_MS)
    await chore()
    isRunning = false
    plan()
  }

  return {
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
    },
  }
}
