import { retentionFrom } from '../history/retention.ts'
import type { Source } from '../history/source.ts'
import { issuer } from '../queue/issuer.ts'
import type { QueueHost } from '../queue/queue.ts'
import type { QueueRuntime } from '../queue/runtime.ts'
import { causeOf } from '../run/cause.ts'
import type { Runtime } from '../run/runtime.ts'
import type { EventStore, Records } from '../store/records.ts'
import { endsWithin, keepingAlive, sleepInBackground, unavailable } from '../within.ts'
import type { ProcessorOptions } from './options.ts'
import { upkeep } from './upkeep.ts'
import { HAND_BACK_MS, type Workers, workersOn } from './workers.ts'

/** All that a store which keeps whole events adds: the queue, the workers and the pruning. */
export interface StoredEvents {
  runtime: QueueRuntime
  workers: Workers
  source: Source
  /** Says that the store was written to. */
  nudge(): void
  /** Call it once the workers have stopped. */
  close(): Promise<void>
}

const MAX_TICKET_SIZE = 100

export const queueHost = (records: Records): QueueHost => ({
  records,
  adopt: (job) => records.adopt({ ...job, cause: causeOf(job.lastError, job.id) }),
})

export function storedEvents(
  options: ProcessorOptions,
  store: EventStore<unknown>,
  shared: Omit<Runtime, 'leases' | 'issue'>,
): StoredEvents {
  const { name, queue, policy, onError } = options
  const retention = retentionFrom(
    options.history === false ? {} : (options.history ?? {}),
    store.defaultMaxBytes,
  )
  const records = store.open(name, { mustBeDurable: !!queue && !queue.acceptDataLoss })
  const link = queue?.link(name, queueHost(records))
  const ticketSize = Math.min(policy.concurrency, MAX_TICKET_SIZE)
  const wake = (): void => workers.wake()
  const tickets = link?.tickets && issuer(link.tickets, ticketSize, wake, onError)
  let migrated: Promise<void> | undefined

  async function migrate(): Promise<void> {
    await link?.migrate?.().catch((error) => onError(unavailable('queue', error)))
    workers.sweepSoon()
  }

  const unlessClosed = (error: unknown): void => {
    if (!shared.closed.aborted) onError(unavailable('store', error))
  }

  const pruning = upkeep(async () => {
    while ((await records.prune(retention)) && !shared.closed.aborted) await sleepInBackground(0)
  }, unlessClosed)

  // With no queue nobody sweeps, and a crash or a replay from the CLI would be left as it is.
  const finishing = queue
    ? undefined
    : upkeep(async () => {
        const { hasLapsed, hasUnticketed, longestWaitMs } = await records.survey()
        if (hasLapsed || hasUnticketed || longestWaitMs > shared.leaseMs) await workers.finishAll()
      }, unlessClosed)

  function nudge(): void {
    pruning.nudge()
    finishing?.nudge()
  }

  const runtime: QueueRuntime = {
    ...shared,
    leases: records,
    records,
    tickets: link?.tickets,
    ticketSize,
    issue: tickets?.issue ?? wake,
    flushed: tickets?.flushed ?? (async () => {}),
    migrate() {
      migrated = migrate()
      pruning.nudge()
      return migrated
    },
    prune: pruning.runNow,
    perform: options.perform,
    onAttempt(attempt) {
      pruning.nudge()
      options.onAttempt(attempt)
    },
  }
  const workers = workersOn(name, runtime)

  return {
    runtime,
    workers,
    nudge,
    source: {
      name,
      async records() {
        migrated ??= migrate()
        await migrated
        return records
      },
      async onDue() {
        if (queue) workers.sweepSoon()
        else await keepingAlive(workers.finishAll())
      },
    },
    async close() {
      finishing?.stop()
      const unlinked = runtime.flushed().then(() => link?.close())
      await endsWithin(HAND_BACK_MS, Promise.allSettled([pruning.stop(), unlinked]))
    },
  }
}
