import type { Database } from '../database.ts'
import type { Watch } from './tx.ts'

export interface SilenceWatch {
  watch: Watch
  /** Rejects once an answer is overdue that the server is not working on. */
  silent: Promise<never>
  stop(): void
}

const CHECK_EVERY_MS = 4000

// The state is hidden from a role that has been switched to. The query then gets the benefit of the doubt.
const IS_AT_WORK = `
  SELECT FROM pg_stat_activity WHERE pid = $1 AND backend_xid IS NOT NULL
    AND (state LIKE 'idle%' AND state_change < now() - interval '${CHECK_EVERY_MS} ms') IS NOT TRUE`

/**
 * A step's queries may take as long as they like, so no timeout can tell a slow one from a connection
 * that has gone silent. The server can, when it is asked over another connection.
 */
export function watchForSilence(db: Database, pid: number): SilenceWatch {
  let sent = 0
  let answered = 0
  let timer: NodeJS.Timeout | undefined

  const silent = new Promise<never>((_, reject) => {
    // What the counts were at the last check.
    let before = { sent, answered }
    let failedChecks = 0
    const isStuck = (since: typeof before): boolean =>
      since.sent > since.answered && since.answered === answered

    timer = setInterval(async () => {
      const since = before
      before = { sent, answered }
      if (!isStuck(since)) return
      try {
        const atWork = await db.call(IS_AT_WORK, [pid])
        failedChecks = 0
        if (atWork.length === 0 && isStuck(since)) reject(new Error('The connection went silent.'))
      } catch (error) {
        if (++failedChecks > 1 && isStuck(since)) reject(error)
      }
    }, CHECK_EVERY_MS).unref()
  })

  return {
    silent,
    watch(answer) {
      sent++
      return answer.finally(() => answered++)
    },
    stop: () => clearInterval(timer),
  }
}
