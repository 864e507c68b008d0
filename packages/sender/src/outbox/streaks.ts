import { keyOf, type NamedQueue } from '@openemail-webhooks/core/backend'

/**
 * Remembers since when each endpoint has failed without a success. A streak is one marker job, in
 * a queue that nobody works, so it outlives restarts and every worker sees the same one.
 */
export interface Streaks {
  /** Records a failure, and resolves to the start of its streak. */
  failed(endpointId: string): Promise<Date>
  end(endpointId: string): Promise<void>
  /** Ends the streak, but spares a healthy endpoint a write for each of its deliveries. */
  succeeded(endpointId: string, isRetry: boolean): Promise<void>
}

const TRUST_MS = 60_000

export function createStreaks(markers: NamedQueue): Streaks {
  const endedLately = new Set<string>()
  let forgetAt = 0

  async function end(endpointId: string): Promise<void> {
    await markers.admin.discard({ id: endpointId })
  }

  return {
    end,

    async failed(endpointId) {
      endedLately.delete(endpointId)
      const marker = await markers.admin.show(endpointId)
      if (marker) return marker.receivedAt
      await markers.add({
        key: await keyOf('failing', endpointId),
        id: endpointId,
        type: 'endpoint.failing',
        tenant: undefined,
        body: Buffer.from('{}'),
      })
      return new Date()
    },

    async succeeded(endpointId, isRetry) {
      if (Date.now() >= forgetAt) {
        endedLately.clear()
        forgetAt = Date.now() + TRUST_MS
      }
      // A retry follows a failure, which another process may have recorded a moment ago.
      if (endedLately.has(endpointId) && !isRetry) return
      await end(endpointId)
      endedLately.add(endpointId)
    },
  }
}
