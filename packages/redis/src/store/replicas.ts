import { setTimeout as sleep } from 'node:timers/promises'
import { groupCommit } from '@openemail-webhooks/core/backend'
import type { Caller } from './calls.ts'
import type { Connection } from './connection.ts'

/** Where a write was made, and how many replicas that server had. */
export interface Replication {
  primary: string
  replicas: number
}

// A replica reports its progress every second even if it is not asked.
const MAX_WAIT_MS = 2000
// `WAIT` holds up the connection's other commands, so each one is short.
const STEP_MS = 100
const PAUSE_MS = 5

/**
 * Gives a function that resolves to whether all of the replicas have a write that was just made.
 * Any of them may be promoted, so one is not enough.
 *
 * `WAIT` only hurries them along. A client may send it again on a new connection, where it succeeds
 * without waiting for anything, so the proof is the offsets that the same primary reports.
 */
export function replicaWaiter(
  connection: Connection,
  caller: Caller,
): (write: Replication) => Promise<boolean> {
  const report = async (): Promise<string> => (await caller.call<string>('replication')).result

  function hasReached(info: string, offset: number, { primary, replicas }: Replication): boolean {
    const offsets = [...info.matchAll(/state=online,offset=(\d+)/g)].map(([, each]) => Number(each))
    const confirmed = offsets.filter((each) => each >= offset).length
    return info.includes(`master_replid:${primary}`) && confirmed >= replicas
  }

  async function confirm(writes: Replication[]): Promise<boolean[]> {
    const giveUpAt = performance.now() + MAX_WAIT_MS
    const replicas = Math.max(...writes.map((write) => write.replicas))
    const offset = Number(/master_repl_offset:(\d+)/.exec(await report())?.[1])
    for (;;) {
      await connection.wait(caller.key, replicas, STEP_MS).catch(() => {})
      const info = await report()
      const confirmed = writes.map((write) => hasReached(info, offset, write))
      if (confirmed.every(Boolean) || performance.now() > giveUpAt) return confirmed
      await sleep(PAUSE_MS)
    }
  }

  return groupCommit(confirm, { isOutage: () => true })
}
