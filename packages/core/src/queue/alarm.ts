import { backgroundTimer } from '../within.ts'

/** Lets a loop rest until something changes. It does not keep the process alive. */
export interface Alarm {
  /** Ends the rest, or else the next one. */
  ring(): void
  rest(ms: number): Promise<void>
}

export function alarm(): Alarm {
  let hasRung = false
  let resume: (() => void) | undefined
  return {
    ring() {
      hasRung = true
      resume?.()
    },
    async rest(ms) {
      if (!hasRung) {
        await new Promise<void>((resolve) => {
          const timer = backgroundTimer(ms, resolve)
          resume = () => {
            clearTimeout(timer)
            resolve()
          }
        })
      }
      resume = undefined
      hasRung = false
    },
  }
}
