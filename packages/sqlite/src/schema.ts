import { formatTooNew } from '@openemail-webhooks/core/backend'
import type { SqliteDatabase } from './driver.ts'

// Kept in a table, because the file may be the app's own and user_version with it.
const VERSION = 1

// Claims stand apart from handled ids: their table stays tiny, so an event dirties only one page
// of the large one. Bodies stand apart from jobs, so that a lease or a list does not touch them.
// Times are milliseconds since the epoch.
const TABLES = `
CREATE TABLE webhook_schema (version INTEGER NOT NULL);
INSERT INTO webhook_schema VALUES (${VERSION});

CREATE TABLE webhook_claims (
  key BLOB PRIMARY KEY,
  token TEXT,
  lapses_at INTEGER NOT NULL,
  steps TEXT NOT NULL DEFAULT ''
) WITHOUT ROWID;

CREATE TABLE webhook_handled (key BLOB PRIMARY KEY, kept_until INTEGER NOT NULL) WITHOUT ROWID;

CREATE TABLE webhook_jobs (
  seq INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  key BLOB NOT NULL,
  id TEXT NOT NULL,
  type TEXT NOT NULL,
  tenant TEXT,
  received_at INTEGER NOT NULL,
  run_at INTEGER, -- when it is due or its lease lapses; NULL once dead
  lease INTEGER NOT NULL DEFAULT 0, -- a random number while a worker holds it
  attempts INTEGER NOT NULL DEFAULT 0,
  last_error TEXT
);
CREATE UNIQUE INDEX webhook_jobs_event ON webhook_jobs (name, id, key);
CREATE INDEX webhook_jobs_due ON webhook_jobs (name, run_at);

CREATE TABLE webhook_bodies (seq INTEGER PRIMARY KEY, body BLOB NOT NULL);
CREATE TRIGGER webhook_jobs_gone AFTER DELETE ON webhook_jobs
BEGIN DELETE FROM webhook_bodies WHERE seq = old.seq; END;
`

export function hasTables(db: SqliteDatabase): boolean {
  if (!db.prepare("SELECT 1 FROM sqlite_master WHERE name = 'webhook_schema'").get()) return false
  const { version } = db.prepare('SELECT version FROM webhook_schema').get() as { version: number }
  if (Number(version) !== VERSION) throw formatTooNew('The SQLite file', version, VERSION)
  return true
}

/** Makes the file ready. Safe when several processes start at once. A newer file is only read. */
export function prepareFile(db: SqliteDatabase): void {
  const isReady = hasTables(db)
  db.exec('PRAGMA journal_mode = WAL')
  if (isReady) return
  db.exec('BEGIN IMMEDIATE')
  try {
    if (!hasTables(db)) db.exec(TABLES)
    db.exec('COMMIT')
  } catch (error) {
    db.exec('ROLLBACK')
    throw error
  }
}
