import { sleepInBackground } from '../within.ts'
import type { Runtime } from './runtime.ts'

/** The gap between tries of a write that must land. */
export const RETRY_MS = 250

/**
 * Repeats a write to the store until it is answered, or `giveUp` is aborted. The write must be one
 * that is safe to repeat. `onFailure` is told of the first failure only.
 */
export async function persist<T>(
  { outages }: Runtime,
  write: () => Promise<T>,
  giveUp: AbortSignal,
  onFailure: (error: unknown) => void,
): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await outages.watch(write())
    } catch (error) {
      if (giveUp.aborted) throw error
      if (tries === 1) onFailure(error)
      await sleepInBackground(RETRY_MS)
    }
  }
}
