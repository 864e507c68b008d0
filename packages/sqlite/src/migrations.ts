// The version is kept in a table, because the file may be the app's own and user_version with it.
const VERSION_1 = `
CREATE TABLE webhook_schema (version INTEGER NOT NULL);
INSERT INTO webhook_schema VALUES (1);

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
  lease INTEGER NOT NULL DEFAULT 0,
  attempts INTEGER NOT NULL DEFAULT 0,
  last_error TEXT
);
CREATE UNIQUE INDEX webhook_jobs_event ON webhook_jobs (name, id, key);
CREATE INDEX webhook_jobs_due ON webhook_jobs (name, run_at);

CREATE TABLE webhook_bodies (seq INTEGER PRIMARY KEY, body BLOB NOT NULL);
CREATE TRIGGER webhook_jobs_gone AFTER DELETE ON webhook_jobs
BEGIN DELETE FROM webhook_bodies WHERE seq = old.seq; END;
`

// A process of version 1 may be in the middle of some handlers. It can start no more, but it can keep
// those claims until they lapse and record their steps and results, so that they do not run twice.
const LAST_RUNS_OF_VERSION_1 = `
DELETE FROM webhook_claims WHERE token IS NULL;

CREATE TRIGGER webhook_claims_new BEFORE INSERT ON webhook_claims
BEGIN SELECT RAISE(ABORT, 'The file now has format version 2. Upgrade this process.'); END;

CREATE TRIGGER webhook_claims_changed AFTER UPDATE ON webhook_claims BEGIN
  SELECT RAISE(ABORT, 'The file now has format version 2. Upgrade this process.')
    WHERE old.lapses_at <= (julianday() - julianday('1970-01-01')) * 86400000;
  UPDATE webhook_keys SET steps = new.steps, held_until = new.lapses_at WHERE key = new.key;
  UPDATE webhook_events SET steps = new.steps, due_at = max(due_at, new.lapses_at)
    WHERE position = (SELECT position FROM webhook_keys WHERE key = new.key);
END;

CREATE VIEW webhook_handled AS SELECT key, kept_until FROM webhook_keys;
CREATE TRIGGER webhook_handled_swept INSTEAD OF DELETE ON webhook_handled BEGIN SELECT 1; END;
CREATE TRIGGER webhook_handled_new INSTEAD OF INSERT ON webhook_handled BEGIN
  UPDATE webhook_keys SET kept_until = new.kept_until, steps = '' WHERE key = new.key;
  UPDATE webhook_events SET state = 'handled', kept_until = new.kept_until, attempts = attempts + 1,
    due_at = NULL, last_error = NULL, cause = NULL, is_former = 0
    WHERE position = (SELECT position FROM webhook_keys WHERE key = new.key) AND state <> 'running';
END;
`

// The large tables are only renamed, so this is quick on a file of any size. It also makes a process
// of version 1 refuse new events, since the tables that it would put them in are gone.
//
// A commit costs what it dirties. An event dirties a page at random only as it arrives and as it is
// pruned, in `webhook_keys` and perhaps the index of ids. Its claim and its settlement touch
// neither, nor its body, and share their pages with the events that came beside it.
const VERSION_2 = `
DROP TRIGGER webhook_jobs_gone;
ALTER TABLE webhook_jobs RENAME TO webhook_v1_jobs;
ALTER TABLE webhook_bodies RENAME TO webhook_v1_bodies;

-- Leads from a key to its record. Once that is gone, kept_until and steps are what is left of it.
ALTER TABLE webhook_handled RENAME TO webhook_keys;
ALTER TABLE webhook_keys ADD COLUMN position INTEGER;
ALTER TABLE webhook_keys ADD COLUMN steps TEXT NOT NULL DEFAULT '';
-- When the claim of a version 1 process lapses.
ALTER TABLE webhook_keys ADD COLUMN held_until INTEGER NOT NULL DEFAULT 0;
INSERT INTO webhook_keys (key, kept_until, steps, held_until)
  SELECT key, 0, steps, lapses_at FROM webhook_claims WHERE true
  ON CONFLICT DO UPDATE SET steps = excluded.steps, held_until = excluded.held_until;

-- Times are milliseconds since the epoch.
CREATE TABLE webhook_events (
  position INTEGER PRIMARY KEY, -- when it first came, in microseconds
  name TEXT NOT NULL,
  state TEXT NOT NULL,
  due_at INTEGER, -- waiting: when it is due, or 0 with no ticket; running: when its lease lapses
  token TEXT,
  claimed_at INTEGER NOT NULL DEFAULT 0,
  kept_until INTEGER, -- NULL until it has been handled
  bytes INTEGER, -- NULL if its body is not kept
  deliveries INTEGER NOT NULL DEFAULT 1,
  attempts INTEGER NOT NULL DEFAULT 0,
  crashes INTEGER NOT NULL DEFAULT 0,
  replays INTEGER NOT NULL DEFAULT 0,
  generation INTEGER NOT NULL DEFAULT 0,
  is_owed INTEGER NOT NULL DEFAULT 0,
  is_stopping INTEGER NOT NULL DEFAULT 0,
  is_former INTEGER NOT NULL DEFAULT 0, -- a job of version 1 that has not run since
  key BLOB NOT NULL,
  id TEXT NOT NULL,
  type TEXT NOT NULL,
  tenant TEXT,
  cause TEXT,
  last_error TEXT,
  steps TEXT NOT NULL DEFAULT '',
  runs TEXT NOT NULL DEFAULT '',
  details TEXT NOT NULL DEFAULT '',
  -- About what it takes of the file once finished: the row, its index entries, and its body, which
  -- shares a page only with those that fit beside it.
  finished_bytes INTEGER AS (CASE WHEN state IN ('handled', 'ignored', 'failed') THEN
    300 + 5 * length(name) + 3 * (length(id) + length(type) + ifnull(length(tenant), 0))
    + 2 * ifnull(length(cause), 0) + ifnull(length(last_error), 0)
    + length(steps) + length(runs) + length(details)
    + ifnull(CASE WHEN bytes < 4000 THEN 4096 / (4088 / (bytes + 16)) ELSE bytes + 1000 END, 0)
  ELSE 0 END)
);
CREATE INDEX webhook_events_due ON webhook_events (name, state, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX webhook_events_state ON webhook_events (name, state);
CREATE INDEX webhook_events_id ON webhook_events (name, id);
CREATE INDEX webhook_events_type ON webhook_events (name, type);
CREATE INDEX webhook_events_tenant ON webhook_events (name, tenant) WHERE tenant IS NOT NULL;
CREATE INDEX webhook_events_cause ON webhook_events (name, cause, position, state)
  WHERE cause IS NOT NULL;
CREATE INDEX webhook_events_former ON webhook_events (name) WHERE is_former = 1;

CREATE TABLE webhook_event_bodies (position INTEGER PRIMARY KEY, body BLOB NOT NULL);

CREATE TABLE webhook_names (name TEXT PRIMARY KEY, finished_bytes INTEGER NOT NULL) WITHOUT ROWID;

CREATE TRIGGER webhook_events_added AFTER INSERT ON webhook_events BEGIN
  INSERT INTO webhook_keys (key, kept_until, position) VALUES (new.key, 0, new.position)
    ON CONFLICT DO UPDATE SET position = excluded.position;
  INSERT INTO webhook_names VALUES (new.name, new.finished_bytes)
    ON CONFLICT DO UPDATE SET finished_bytes = finished_bytes + excluded.finished_bytes
    WHERE excluded.finished_bytes > 0;
END;

CREATE TRIGGER webhook_events_changed AFTER UPDATE ON webhook_events
WHEN new.finished_bytes <> old.finished_bytes BEGIN
  UPDATE webhook_names SET finished_bytes = finished_bytes + new.finished_bytes - old.finished_bytes
    WHERE name = new.name;
END;

CREATE TRIGGER webhook_events_gone AFTER DELETE ON webhook_events BEGIN
  DELETE FROM webhook_event_bodies WHERE position = old.position;
  UPDATE webhook_keys SET position = NULL, kept_until = ifnull(old.kept_until, 0),
    steps = iif(old.kept_until IS NULL, old.steps, '') WHERE key = old.key;
  UPDATE webhook_names SET finished_bytes = finished_bytes - old.finished_bytes WHERE name = old.name;
END;
${LAST_RUNS_OF_VERSION_1}
UPDATE webhook_schema SET version = 2;
`

/**
 * The SQL of each format version, oldest first, for teams that migrate by hand. Run those above the
 * version in `webhook_schema`, each in a transaction.
 */
export const sqliteMigrations: readonly { version: number; sql: string }[] = [
  { version: 1, sql: VERSION_1 },
  { version: 2, sql: VERSION_2 },
]
