import { endsWithin } from '../within.ts'
import type { Worker } from './worker.ts'

export interface DrainResult {
  /** How many attempts were finished, whether they succeeded or not. */
  attempts: number
  /** Whether the queue ran out of due events before the time did. */
  idle: boolean
}

/** Calls take turns, so that one for every request does not multiply the concurrency. */
export function drainer(startWorker: () => Worker): (budgetMs: number) => Promise<DrainResult> {
  let earlier: Promise<unknown> = Promise.resolve()

  async function drain(budgetMs: number): Promise<DrainResult> {
    // The last fifth of the budget is for finishing, and then for handing back.
    const takeUntil = performance.now() + budgetMs * 0.8
    const handBackMs = Math.min(budgetMs / 10, 1000)
    if (!(await endsWithin(budgetMs * 0.8, earlier))) return { attempts: 0, idle: false }
    const worker = startWorker()
    await endsWithin(Math.max(takeUntil - performance.now(), 0), worker.done)
    await worker.stop(budgetMs * 0.2 - handBackMs, handBackMs)
    return worker.progress()
  }

  return (budgetMs) => {
    const draining = drain(budgetMs)
    earlier = Promise.allSettled([earlier, draining]).then(() => {})
    return draining
  }
}
