import { numberOption, requireKnown } from '../errors.ts'
import { environment } from '../platform.ts'
import { type DrainResult, drainer } from '../queue/drain.ts'
import type { QueueRuntime } from '../queue/runtime.ts'
import { startWorker, type Worker } from '../queue/worker.ts'
import { receiverClosed } from '../run/failure.ts'
import { keepingAlive } from '../within.ts'

/** The workers of one receiver or sender: one that stays, and those that drain. */
export interface Workers {
  /** Starts the lasting worker, unless it is running or the app is only being built. */
  start(): void
  /** Works, and keeps the process alive, until `stop`. */
  work(): Promise<void>
  drain(options: { budgetMs: number }): Promise<DrainResult>
  /** Drains with no time limit, and does not keep the process alive. */
  finishAll(): Promise<unknown>
  wake(): void
  sweepSoon(): void
  stop(graceMs: number): Promise<void>
}

export const GRACE_MS = 10_000
export const HAND_BACK_MS = 3000
const NO_LIMIT_MS = 2e9

/** Hot reload builds a receiver again and never closes the old one, whose handlers are stale. */
function replaceStale(name: string, worker: Worker): void {
  const slots = globalThis as Record<symbol, Worker | undefined>
  const slot = Symbol.for(`openemail-webhooks.worker.${name}`)
  slots[slot]?.stop(GRACE_MS, HAND_BACK_MS)
  slots[slot] = worker
}

export function workersOn(name: string, runtime: QueueRuntime): Workers {
  const all = new Set<Worker>()
  let lasting: Worker | undefined
  let isStopped = false

  function add(untilIdle: boolean): Worker {
    if (isStopped) throw receiverClosed()
    const worker = startWorker(runtime, untilIdle)
    all.add(worker)
    worker.done.then(() => all.delete(worker))
    return worker
  }

  function lastingWorker(): Worker {
    if (lasting && all.has(lasting)) return lasting
    lasting = add(false)
    if (environment('NODE_ENV') === 'development') replaceStale(name, lasting)
    return lasting
  }

  const drain = drainer(() => add(true))

  return {
    start() {
      if (environment('NEXT_PHASE') !== 'phase-production-build') lastingWorker()
    },

    work: async () => keepingAlive(lastingWorker().done),

    async drain(options) {
      requireKnown('drain', options, ['budgetMs'])
      const budgetMs = numberOption('budgetMs', options.budgetMs ?? Number.NaN, 0, 1, NO_LIMIT_MS)
      return keepingAlive(drain(budgetMs))
    },

    finishAll: () => drain(NO_LIMIT_MS),

    wake() {
      for (const worker of all) worker.wake()
    },

    sweepSoon: () => lasting?.sweepSoon(),

    async stop(graceMs) {
      isStopped = true
      await Promise.all([...all].map((worker) => worker.stop(graceMs, HAND_BACK_MS)))
    },
  }
}
