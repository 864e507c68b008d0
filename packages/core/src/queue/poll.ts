import { within } from '../within.ts'
import type { ConsumeOptions, RunJob, TakenJob, Verdict } from './queue.ts'

/** What a backend that is asked for work must do. `Held` adds what it needs to know its job again. */
export interface JobSource<Held extends TakenJob> {
  /** Leases up to `count` due jobs. */
  take(count: number): Promise<Held[]>
  renew(jobs: Held[]): Promise<unknown>
  settle(job: Held, verdict: Verdict): Promise<unknown>
  /** Calls `wake` whenever this process makes a job due. Returns the way to stop that. */
  watch(wake: () => void): () => void
  /** How often to look for jobs that came from elsewhere or fell due. */
  idleMs: number
}

// A connection can go silent for good. If its answer does come later, those leases lapse.
const TAKE_TIMEOUT_MS = 30_000
const PAUSE_AFTER_ERROR_MS = 1000

/** `NamedQueue.consume`, for a backend that is asked for work. */
export async function poll<Held extends TakenJob>(
  source: JobSource<Held>,
  run: RunJob,
  { concurrency, leaseMs, signal, untilIdle, onError }: ConsumeOptions,
): Promise<void> {
  const inHand = new Set<Held>()
  const recording = new Set<Held>()
  let changed = false
  let resume: (() => void) | undefined

  const wake = (): void => {
    changed = true
    resume?.()
  }

  /** Returns at once if anything changed since the last look. Does not keep the process alive. */
  async function rest(ms: number): Promise<void> {
    if (!changed) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, ms).unref()
        resume = () => {
          resume = undefined
          clearTimeout(timer)
          resolve()
        }
      })
    }
    changed = false
  }

  const pause = (): Promise<void> =>
    new Promise((resolve) => setTimeout(resolve, PAUSE_AFTER_ERROR_MS).unref())

  async function work(job: Held): Promise<void> {
    const verdict = await run(job, () => {
      // A handler that was given up on may end long after its job has left.
      if (inHand.has(job)) recording.add(job)
      wake()
    })
    // A verdict that was dropped would later read as a crash, and spend an attempt.
    for (;;) {
      try {
        await source.settle(job, verdict)
        break
      } catch (error) {
        onError(error)
        if (signal.aborted) break
        await pause()
      }
    }
    inHand.delete(job)
    recording.delete(job)
    wake()
  }

  let renewedAt = Date.now()
  async function renew(): Promise<void> {
    renewedAt = Date.now()
    if (inHand.size > 0) await source.renew([...inHand])
  }

  const renewal = setInterval(() => renew().catch(onError), leaseMs / 3).unref()
  const unwatch = source.watch(wake)
  signal.addEventListener('abort', wake)

  while (!signal.aborted) {
    const wasEmpty = inHand.size === 0
    const room = concurrency - inHand.size + Math.min(recording.size, concurrency)
    try {
      // After a stall, our own leases have lapsed, and we would take those jobs as a dead process's.
      if (Date.now() - renewedAt > leaseMs / 2) await within(TAKE_TIMEOUT_MS, 'queue', renew())
      const jobs = room > 0 ? await within(TAKE_TIMEOUT_MS, 'queue', source.take(room)) : []
      if (untilIdle && wasEmpty && jobs.length === 0 && !changed) break
      for (const job of jobs) {
        inHand.add(job)
        work(job)
      }
      await rest(source.idleMs)
    } catch (error) {
      onError(error)
      await pause()
    }
  }
  while (inHand.size > 0) await rest(source.idleMs)

  signal.removeEventListener('abort', wake)
  unwatch()
  clearInterval(renewal)
}
