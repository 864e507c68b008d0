import type { NamedQueue } from '../queue/queue.ts'
import type { WorkerOptions } from '../queue/retry-policy.ts'
import type { Interrupter } from '../store/once.ts'
import { unavailable, within } from '../within.ts'
import { attempt } from './attempt.ts'
import { receiverClosed } from './deliver.ts'
import { type Outcome, recordFailure } from './outcome.ts'
import type { Settings } from './settings.ts'

export interface Worker {
  /** Resolves when the worker has nothing in hand and takes no more. */
  done: Promise<void>
  /** How many attempts it has finished. */
  attempts: number
  /** Takes no more. After `graceMs`, aborts what still runs and hands it back within `handBackMs`. */
  stop(graceMs: number, handBackMs: number): Promise<void>
}

export function startWorker(
  settings: Settings,
  policy: Required<WorkerOptions>,
  queue: NamedQueue,
  untilIdle: boolean,
): Worker {
  const taking = new AbortController()
  const interrupter: Interrupter = { runs: new Set() }

  function onError(error: unknown): void {
    const outcome: Outcome = {
      kind: 'unavailable',
      source: 'worker',
      name: settings.name,
      durationMs: 0,
    }
    recordFailure(outcome, unavailable('queue', error))
    settings.report(outcome)
  }

  const worker: Worker = {
    attempts: 0,
    done: queue
      .consume(
        async (job, onWorkDone) => {
          const verdict = await attempt(settings, policy, job, interrupter, onWorkDone)
          if (verdict.next !== 'wait') worker.attempts++
          return verdict
        },
        {
          concurrency: policy.concurrency,
          leaseMs: settings.leaseMs,
          signal: taking.signal,
          untilIdle,
          onError,
        },
      )
      .catch(onError),
    async stop(graceMs, handBackMs) {
      taking.abort()
      await within(graceMs, 'queue', worker.done).catch(() => {
        interrupter.reason = receiverClosed()
        for (const abort of interrupter.runs) abort(interrupter.reason)
        // If the queue does not answer, the leases lapse and the events are offered again.
        return within(handBackMs, 'queue', worker.done).catch(onError)
      })
    },
  }
  return worker
}
