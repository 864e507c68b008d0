import { sqliteStore } from '@openemail-webhooks/sqlite'

// The list lives in the store's own database, so that `ctx.once` can write to it.
export const store = sqliteStore(process.env.DATABASE_FILE ?? 'webhooks.db')

store.db.exec(`CREATE TABLE IF NOT EXISTS suppressions (
  address TEXT PRIMARY KEY, reason TEXT NOT NULL, createdAt TEXT NOT NULL
)`)

/** Keeps the newest event's reason, whichever arrives last. An unreadable date counts as now. */
export function suppress(
  tx: typeof store.db,
  address: string,
  reason: string,
  createdAt: string | number,
): void {
  tx.prepare(
    `INSERT INTO suppressions VALUES (?, ?, ?)
     ON CONFLICT (address) DO UPDATE SET (reason, createdAt) = (excluded.reason, excluded.createdAt)
     WHERE excluded.createdAt > suppressions.createdAt`,
  ).run(address, reason, new Date(createdAt).toJSON() ?? new Date().toJSON())
}

export const listSuppressions = (): unknown[] =>
  store.db.prepare('SELECT * FROM suppressions ORDER BY address').all()

export const isSuppressed = (address: string): boolean =>
  store.db.prepare('SELECT 1 FROM suppressions WHERE address = ?').get(address) !== undefined
