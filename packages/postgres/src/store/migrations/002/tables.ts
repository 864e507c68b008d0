export const tablesSql: string = `-- A name's id is a hash of it, so that no writer has to look it up.
CREATE TABLE openemail_webhooks.names (id bigint PRIMARY KEY, name text NOT NULL);

-- One row for each event. Times are in milliseconds since the epoch, and position in microseconds.
-- Once a handled event's record is pruned, its key moves to the table events.
CREATE TABLE openemail_webhooks.records (
  name_id bigint NOT NULL,
  position bigint NOT NULL,
  -- Set only while it waits. With 0, it is due and has no ticket.
  due_at bigint,
  claimed_at bigint,
  lapses_at bigint,
  -- Set once it has been handled.
  remembered_until bigint,
  -- The length of the body, if that is kept.
  bytes integer,
  deliveries integer NOT NULL DEFAULT 1,
  attempts integer NOT NULL DEFAULT 0,
  crashes integer NOT NULL DEFAULT 0,
  replays integer NOT NULL DEFAULT 0,
  generation integer NOT NULL DEFAULT 0,
  is_owed boolean NOT NULL DEFAULT false,
  is_stopping boolean NOT NULL DEFAULT false,
  -- It outlasts its lease, so that a repeated settlement is recognised.
  token uuid,
  key bytea PRIMARY KEY,
  state text NOT NULL,
  id text NOT NULL,
  type text NOT NULL,
  tenant text,
  last_error text,
  cause text,
  runs text NOT NULL DEFAULT '',
  details text NOT NULL DEFAULT ''
) WITH (autovacuum_vacuum_scale_factor = 0.05);

-- Bodies lie apart, so that a change of state does not copy them. Every record has a row here, which
-- is also what keeps its position unique.
CREATE TABLE openemail_webhooks.bodies (
  name_id bigint,
  position bigint,
  body bytea,
  PRIMARY KEY (position, name_id)
) WITH (autovacuum_vacuum_scale_factor = 0.05);
ALTER TABLE openemail_webhooks.bodies ALTER body SET STORAGE EXTERNAL;

-- A name's rows add up to the storage of its finished records, and to the number of its dead ones.
-- Writers only append, so that they never wait for each other, and pruning folds the rows into one.
CREATE TABLE openemail_webhooks.usage (
  name_id bigint,
  entry bigint GENERATED ALWAYS AS IDENTITY,
  bytes bigint NOT NULL DEFAULT 0,
  dead bigint NOT NULL DEFAULT 0,
  PRIMARY KEY (name_id, entry)
);

-- Each index sorts the records into lists, such as a name's dead events of one type. A query that
-- names a list fits that index alone, whatever the statistics say. Long text is cut to fit.
CREATE FUNCTION openemail_webhooks.list_of(name_id bigint, state text, value text)
RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT name_id::text || ' ' || state || ' ' || left(value, 200) $$;

CREATE INDEX records_by_state ON openemail_webhooks.records
  (openemail_webhooks.list_of(name_id, state, '') COLLATE "C", position);
CREATE INDEX records_by_id ON openemail_webhooks.records
  (openemail_webhooks.list_of(name_id, '', id) COLLATE "C", position);
CREATE INDEX records_by_type ON openemail_webhooks.records
  (openemail_webhooks.list_of(name_id, state, type) COLLATE "C", position);
CREATE INDEX records_by_tenant ON openemail_webhooks.records
  (openemail_webhooks.list_of(name_id, state, tenant) COLLATE "C", position) WHERE tenant IS NOT NULL;
CREATE INDEX records_by_cause ON openemail_webhooks.records
  (openemail_webhooks.list_of(name_id, state, cause) COLLATE "C", position) WHERE cause IS NOT NULL;
CREATE INDEX records_by_due_at ON openemail_webhooks.records
  (name_id, due_at, position) WHERE due_at IS NOT NULL;

-- Dead events pile up until someone acts, so they are counted as they come and go.
CREATE FUNCTION openemail_webhooks.count_dead() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO openemail_webhooks.usage (name_id, dead)
  VALUES (coalesce(new.name_id, old.name_id), CASE new.state WHEN 'dead' THEN 1 ELSE -1 END);
  RETURN NULL;
END $$;

CREATE TRIGGER dead_added AFTER INSERT ON openemail_webhooks.records FOR EACH ROW
  WHEN (new.state = 'dead') EXECUTE FUNCTION openemail_webhooks.count_dead();
CREATE TRIGGER dead_changed AFTER UPDATE ON openemail_webhooks.records FOR EACH ROW
  WHEN ((old.state = 'dead') <> (new.state = 'dead')) EXECUTE FUNCTION openemail_webhooks.count_dead();
CREATE TRIGGER dead_deleted AFTER DELETE ON openemail_webhooks.records FOR EACH ROW
  WHEN (old.state = 'dead') EXECUTE FUNCTION openemail_webhooks.count_dead();

CREATE FUNCTION openemail_webhooks.now_ms() RETURNS bigint LANGUAGE sql STABLE AS $$
  SELECT floor(date_part('epoch', statement_timestamp()) * 1000)::bigint $$;

-- About what a finished record takes on disk, with its indexes. Any other counts as 0.
CREATE FUNCTION openemail_webhooks.size_of(r openemail_webhooks.records)
RETURNS bigint LANGUAGE sql IMMUTABLE AS $$
  SELECT CASE WHEN r.state IN ('handled', 'ignored', 'failed') THEN
    1000::bigint + coalesce(r.bytes, 0) + octet_length(r.id) + octet_length(r.type)
      + coalesce(100 + octet_length(r.tenant), 0) + coalesce(octet_length(r.last_error), 0)
      + coalesce(100 + octet_length(r.cause), 0) + octet_length(r.runs) + octet_length(r.details)
  ELSE 0 END $$;

CREATE FUNCTION openemail_webhooks.add_usage(the_name bigint, growth numeric)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF growth <> 0 THEN
    INSERT INTO openemail_webhooks.usage (name_id, bytes) VALUES (the_name, growth);
  END IF;
END $$;

-- Makes the transaction wait for the disk. A stricter setting is kept.
CREATE FUNCTION openemail_webhooks.commit_durably() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('synchronous_commit') = 'off' THEN
    SET LOCAL synchronous_commit = on;
  END IF;
END $$;

-- Whoever was granted the use of the older tables may use the new ones.
DO $$
DECLARE
  given record;
BEGIN
  FOR given IN
    SELECT privilege_type, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS role
    FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner)))
    WHERE oid = 'openemail_webhooks.events'::regclass
  LOOP
    EXECUTE format('GRANT %s ON openemail_webhooks.names, openemail_webhooks.records,
      openemail_webhooks.bodies, openemail_webhooks.usage TO %s', given.privilege_type, given.role);
  END LOOP;
END $$;
`
