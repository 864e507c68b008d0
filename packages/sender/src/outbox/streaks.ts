import type { EventStore, Queue } from '@openemail-webhooks/core'
import {
  keyOf,
  queueHost,
  queueViewOf,
  type Records,
  toStored,
  unescapeText,
} from '@openemail-webhooks/core/backend'

/**
 * Remembers since when each endpoint has failed without a success. A streak is one dead record,
 * under a name that nobody works, so it outlives restarts and every worker sees the same one.
 */
export interface Streaks {
  /** Records a failure, and resolves to the start of its streak. */
  failed(endpointId: string): Promise<Date>
  end(endpointId: string): Promise<void>
  /** Ends the streak, but spares a healthy endpoint a write for each of its deliveries. */
  succeeded(endpointId: string, isRetry: boolean): Promise<void>
}

const TRUST_MS = 60_000

const MARKER = { type: 'endpoint.failing', tenant: undefined }

/** Format version 1 kept the streaks in the queue. */
async function moveFromQueue(queue: Queue, name: string, records: Records): Promise<void> {
  const { adopt } = queueHost(records)
  const link = queue.link(name, {
    records,
    adopt: async (job) => adopt({ ...job, key: await keyOf(name, unescapeText(job.id)) }),
  })
  try {
    await link.migrate?.()
  } finally {
    await link.close()
  }
}

export function createStreaks(
  name: string,
  store: EventStore<unknown>,
  queue: Queue,
  onError: (error: unknown) => void,
): Streaks {
  const records = store.open(name, { mustBeDurable: false })
  let moved: Promise<void> | undefined
  const markers = queueViewOf({
    name,
    async records() {
      moved ??= moveFromQueue(queue, name, records).catch(onError)
      await moved
      return records
    },
  })
  const endedLately = new Set<string>()
  let forgetAt = 0

  async function end(endpointId: string): Promise<void> {
    await markers.discard({ id: endpointId })
  }

  return {
    end,

    async failed(endpointId) {
      endedLately.delete(endpointId)
      const [marker] = (await markers.list({ id: endpointId })).jobs
      if (marker) return marker.receivedAt
      const key = await keyOf(name, endpointId)
      await records.adopt({
        ...toStored({ ...MARKER, key, id: endpointId }, Buffer.from('{}')),
        receivedAt: Date.now(),
        attempts: 0,
        lastError: undefined,
        cause: undefined,
        isDead: true,
        delayMs: 0,
      })
      return new Date()
    },

    async succeeded(endpointId, isRetry) {
      if (performance.now() >= forgetAt) {
        endedLately.clear()
        forgetAt = performance.now() + TRUST_MS
      }
      // A retry follows a failure, which another process may have recorded a moment ago.
      if (endedLately.has(endpointId) && !isRetry) return
      await end(endpointId)
      endedLately.add(endpointId)
    },
  }
}
