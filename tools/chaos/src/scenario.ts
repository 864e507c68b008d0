import type { Backend, Mode, Size } from './plan.ts'
import type { Stage } from './stage.ts'

export interface Findings {
  /** What was measured. Never asserted. */
  figures: string[]
  violations: string[]
}

export interface Scenario {
  name: string
  /** Default: all. */
  backends?: Backend[]
  modes?: Mode[]
  /** How many trials run side by side: many for one that mostly waits. */
  width: number
  /** Starts the processes and returns the trial, which runs once its neighbours have started theirs. */
  prepare(
    stage: Stage,
    context: { size: Size; mode: Mode; random(): number },
  ): Promise<() => Promise<Findings>>
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN
}
