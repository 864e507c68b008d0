import type { Pool } from 'pg'

const EVERY_MS = 60_000
const BATCH = 1000

// A lapsed claim is still its holder's until someone takes it over, so it gets a day's grace.
const PRUNE = `
  DELETE FROM openemail_webhooks.events WHERE key = ANY (ARRAY(
    SELECT key FROM openemail_webhooks.events
    WHERE expires_at < now() AND (token IS NULL OR expires_at < now() - interval '1 day')
    ORDER BY expires_at LIMIT ${BATCH} FOR UPDATE SKIP LOCKED))`

/**
 * Returns a function to call after each write. At most once a minute, it deletes what has expired,
 * in the background. There is no timer, so an idle store needs no closing.
 */
export function pruner(pool: Pool): () => void {
  let dueAt = 0

  async function prune(): Promise<void> {
    do dueAt = performance.now() + EVERY_MS
    while ((await pool.query(PRUNE)).rowCount === BATCH)
  }

  return () => {
    // An expired row is harmless, and the next round takes what a failed one left.
    if (performance.now() >= dueAt) prune().catch(() => {})
  }
}
