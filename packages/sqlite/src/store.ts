import type { Store } from '@openemail-webhooks/core'
import { unavailable } from '@openemail-webhooks/core/backend'
import { connectionTo } from './connection.ts'
import type { SqliteDatabase } from './driver.ts'
import { isOutage } from './locks.ts'
import { runStep } from './step.ts'

export interface SqliteStore<Database = SqliteDatabase> extends Store<Database> {
  /** The store's connection, opened on first use, for the app's own tables. */
  readonly db: Database
  /** Closes a file that was given by its path. A database that was passed in stays open. */
  close(): Promise<void>
}

const OWNED = 'key = unhex(?) AND token = ?'
const IS_HANDLED = 'SELECT 1 FROM webhook_handled WHERE key = unhex(?) AND kept_until > ?'
const CLAIM = `
  INSERT INTO webhook_claims (key, token, lapses_at) VALUES (unhex(?), ?, ?)
  ON CONFLICT DO UPDATE SET token = excluded.token, lapses_at = excluded.lapses_at WHERE lapses_at <= ?`
const EXTEND = `UPDATE webhook_claims SET lapses_at = ? WHERE ${OWNED}`
const END_CLAIM = `DELETE FROM webhook_claims WHERE ${OWNED}`
const END_CLAIM_WITHOUT_STEPS = `${END_CLAIM} AND steps = ''`
const FREE_CLAIM = `UPDATE webhook_claims SET token = NULL, lapses_at = 0 WHERE ${OWNED}`
const MARK_HANDLED = 'INSERT OR REPLACE INTO webhook_handled VALUES (unhex(?), ?)'
const STEPS = `SELECT steps FROM webhook_claims WHERE ${OWNED}`
const MARK_STEP = `UPDATE webhook_claims SET steps = steps || ? || ' ' WHERE ${OWNED}`

// Keys are hashes, so one completion in 16 sweeping the 64 keys after its own covers the table
// four times as fast as it grows, with no timer and no second index.
const isSweeper = (key: string): boolean => key.endsWith('0')
const SWEEP_HANDLED = `
  DELETE FROM webhook_handled WHERE key IN (
    SELECT key FROM (SELECT * FROM webhook_handled WHERE key > unhex(?) ORDER BY key LIMIT 64) WHERE kept_until <= ?)`
// A claim with steps is kept for good: its event may be dead, and be retried at any time.
const SWEEP_CLAIMS = `
  DELETE FROM webhook_claims WHERE key IN (
    SELECT key FROM (SELECT * FROM webhook_claims WHERE key > unhex(?) ORDER BY key LIMIT 4) WHERE lapses_at <= ? AND steps = '')`
const ABANDONED_AFTER_MS = 86_400_000

/**
 * Remembers handled events in a SQLite file, which several processes on one machine may share.
 *
 * @example
 * openEmailWebhook({ name: 'billing', store: sqliteStore('webhooks.db'), on: { ... } })
 */
export function sqliteStore<Database extends SqliteDatabase = SqliteDatabase>(
  source: string | Database,
): SqliteStore<Database> {
  const { session, write, close } = connectionTo(source)
  return {
    get db() {
      return session().db as Database
    },
    close,

    claim: (key, token, leaseMs) =>
      write(({ sql }, now) => {
        if (sql(IS_HANDLED).get(key, now)) return 'handled'
        return sql(CLAIM).run(key, token, now + leaseMs, now).changes ? 'claimed' : 'busy'
      }),

    extend: (key, token, leaseMs) =>
      write(({ sql }, now) => sql(EXTEND).run(now + leaseMs, key, token).changes > 0),

    complete: (key, token, keepMs) =>
      write(({ sql }, now) => {
        if (!sql(END_CLAIM).run(key, token).changes) return false
        sql(MARK_HANDLED).run(key, now + keepMs)
        if (isSweeper(key)) {
          sql(SWEEP_HANDLED).run(key, now)
          sql(SWEEP_CLAIMS).run(key, now - ABANDONED_AFTER_MS)
        }
        return true
      }),

    release: (key, token) =>
      write(({ sql }) => {
        if (!sql(END_CLAIM_WITHOUT_STEPS).run(key, token).changes) sql(FREE_CLAIM).run(key, token)
      }),

    async step(key, token, marker, work) {
      const result = await write((open) => {
        const claim = open.sql(STEPS).get(key, token) as { steps: string } | undefined
        if (!claim || claim.steps.includes(marker)) return { owned: !!claim }
        const failure = runStep(open, work as (tx: SqliteDatabase) => unknown)
        if (!failure) open.sql(MARK_STEP).run(marker, key, token)
        return failure ?? { owned: true }
      }).catch((error) => {
        throw isOutage(error) ? unavailable('store', error) : error
      })
      if ('error' in result) throw result.error
      return result.owned
    },
  }
}
