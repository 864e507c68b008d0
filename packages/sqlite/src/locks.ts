import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '@openemail-webhooks/core/backend'
import { FileGoneError } from './file-guard.ts'

export const LOCK_WAIT_MS = 5000

/** Another process holds the write lock, or the app has a transaction open on this connection. */
export const isLocked = (error: unknown): boolean =>
  /database (table )?is locked|(within|inside) a transaction/.test(messageOf(error))

export const isDiskFault = (error: unknown): boolean =>
  /disk is full|disk I\/O error/.test(messageOf(error))

/** The file's fault, and no one write's. */
export const isOutage = (error: unknown): boolean =>
  isLocked(error) || isDiskFault(error) || error instanceof FileGoneError

/** SQLite's own busy handler would sleep on the event loop, so the waiting is done here. */
export async function whenUnlocked<T>(action: () => T): Promise<T> {
  const giveUpAt = Date.now() + LOCK_WAIT_MS
  for (;;) {
    try {
      return action()
    } catch (error) {
      if (!isLocked(error) || Date.now() > giveUpAt) throw error
      await sleep(1)
    }
  }
}

/** For a caller that cannot await. Two processes turning on WAL at once bypass the busy handler. */
export function whenUnlockedSync<T>(action: () => T): T {
  const giveUpAt = Date.now() + LOCK_WAIT_MS
  for (;;) {
    try {
      return action()
    } catch (error) {
      if (!isLocked(error) || Date.now() > giveUpAt) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2)
    }
  }
}
