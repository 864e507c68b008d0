import { PLPGSQL } from './settings.ts'

export const arrivalsSql: string = `-- One delivery of a batch, numbered from 0. Its state is the one that a new event would start in.
CREATE TYPE openemail_webhooks.arrival AS (
  n integer, key bytea, id text, type text, tenant text, state text,
  -- Where its body lies in the batch's bytes.
  body_from integer, bytes integer,
  token uuid, lease_ms float8,
  -- Without it, a waiting event has no ticket.
  delay_ms float8,
  -- These come only with a job from a queue of version 1.
  received_at float8, attempts integer, last_error text, cause text
);

CREATE FUNCTION openemail_webhooks.due_at_of(a openemail_webhooks.arrival)
RETURNS bigint LANGUAGE sql STABLE AS $$
  SELECT CASE a.state WHEN 'waiting'
    THEN coalesce(openemail_webhooks.now_ms() + a.delay_ms::bigint, 0) END $$;

-- Stores a body at the first free position from the given one on, and returns that.
CREATE FUNCTION openemail_webhooks.place_body(the_name bigint, place bigint, the_body bytea)
RETURNS bigint ${PLPGSQL} AS $$
BEGIN
  LOOP
    INSERT INTO bodies VALUES (the_name, place, the_body) ON CONFLICT DO NOTHING;
    IF FOUND THEN
      RETURN place;
    END IF;
    SELECT coalesce(max(position), place) + 1 INTO place FROM bodies
    WHERE name_id = the_name AND position >= place AND position < (place / 1000 + 1) * 1000;
  END LOOP;
END $$;

-- A delivery of an event that has a record, which the caller has locked.
CREATE FUNCTION openemail_webhooks.arrive_again(a openemail_webhooks.arrival, new_body bytea,
  OUT outcome text, OUT r openemail_webhooks.records)
${PLPGSQL} AS $$
DECLARE
  old_size bigint;
BEGIN
  SELECT * INTO STRICT r FROM records WHERE key = a.key;
  IF a.state = 'running' AND r.state = 'running' THEN
    IF r.token = a.token THEN
      UPDATE records SET lapses_at = now_ms() + a.lease_ms WHERE key = a.key;
      outcome := 'added';
      RETURN;
    ELSIF r.lapses_at <= now_ms() AND r.remembered_until IS NULL THEN
      outcome := 'lapsed';
      RETURN;
    END IF;
  END IF;

  outcome := CASE
    WHEN r.remembered_until IS NOT NULL THEN 'handled'
    WHEN a.state = 'ignored' THEN 'known'
    WHEN r.state = 'running' THEN CASE WHEN r.is_owed AND a.state <> 'running' THEN 'owed' ELSE 'busy' END
    WHEN r.state = 'waiting' AND a.state <> 'running' THEN 'owed'
    WHEN r.state = 'dead' AND a.state = 'dead' THEN 'known'
    ELSE 'added' END;
  IF outcome <> 'added' THEN
    UPDATE records SET deliveries = deliveries + 1 WHERE key = a.key;
    RETURN;
  END IF;

  old_size := size_of(r);
  IF a.state = 'running' THEN
    r.is_owed := r.state IN ('waiting', 'dead');
    r.token := a.token;
  ELSE
    r.attempts := coalesce(a.attempts, 0);
  END IF;
  IF a.received_at IS NOT NULL THEN
    r.last_error := a.last_error;
    r.cause := a.cause;
  END IF;
  UPDATE bodies SET body = new_body
  WHERE name_id = r.name_id AND position = r.position AND new_body IS NOT NULL;
  UPDATE records SET deliveries = deliveries + 1, state = a.state, type = a.type,
    bytes = coalesce(a.bytes, bytes), due_at = due_at_of(a), token = r.token, claimed_at = now_ms(),
    lapses_at = now_ms() + a.lease_ms, is_owed = r.is_owed, is_stopping = false,
    attempts = r.attempts, last_error = r.last_error, cause = r.cause
  WHERE key = a.key RETURNING * INTO r;
  PERFORM add_usage(r.name_id, -old_size);
END $$;

-- Keeps a batch of deliveries, and gives an outcome for each, with the record if it is running.
-- Every writer locks records in the order of their keys, and only then takes positions, in rising
-- order. So none of them deadlock.
CREATE FUNCTION openemail_webhooks.arrive(the_name bigint, name_text text, batch json, all_bodies bytea)
RETURNS TABLE (nth integer, outcome text, running openemail_webhooks.records) ${PLPGSQL} AS $$
DECLARE
  arrivals arrival[] := ARRAY(SELECT json_populate_recordset(NULL::arrival, batch));
  -- A batch is either all deliveries or all jobs of version 1.
  is_adoption boolean := (arrivals[1]).received_at IS NOT NULL;
  now_us bigint := (date_part('epoch', clock_timestamp()) * 1e6)::bigint;
  next_free bigint := now_us + cardinality(arrivals);
  new_keys bytea[];
  known record;
  refused bytea[];
  firsts integer[];
  placed bigint[];
  growth numeric;
  a arrival;
  again record;
BEGIN
  PERFORM commit_durably();
  INSERT INTO names SELECT the_name, name_text
  WHERE NOT EXISTS (SELECT FROM names WHERE id = the_name) ON CONFLICT DO NOTHING;
  -- Jobs bring positions of their own, in any order, so their batches take turns.
  IF is_adoption THEN
    PERFORM pg_advisory_xact_lock(~the_name);
  END IF;

  -- One pass adds the records that are missing, and locks those that are not.
  WITH inserted AS (
    INSERT INTO records AS r (key, name_id, position, id, type, tenant, state, bytes, due_at, token,
      claimed_at, lapses_at, attempts, last_error, cause)
    SELECT DISTINCT ON (key) key, the_name, coalesce(received_at::bigint * 1000, now_us) + n, id, type,
      tenant, state, bytes, due_at_of(given), token, now_ms(), now_ms() + lease_ms,
      coalesce(attempts, 0), last_error, cause
    FROM unnest(arrivals) AS given ORDER BY key, n
    ON CONFLICT (key) DO UPDATE SET deliveries = r.deliveries WHERE false
    RETURNING key, size_of(r) AS size)
  SELECT array_agg(key), sum(size) INTO new_keys, growth FROM inserted;

  -- Looked up only now, so that a key is not missed on its way from a pruned record to that table.
  SELECT * INTO known FROM look_up_keys(ARRAY(SELECT key FROM unnest(arrivals)));
  refused := CASE WHEN is_adoption THEN known.handled ELSE known.handled || known.held END;
  IF refused && new_keys THEN
    WITH undone AS (
      DELETE FROM records AS r WHERE key = ANY (refused) AND (key = ANY (new_keys)) IS TRUE
      RETURNING size_of(r) AS size)
    SELECT growth - sum(size) INTO growth FROM undone;
  END IF;
  PERFORM add_usage(the_name, growth);

  firsts := ARRAY(
    SELECT min(n) FROM unnest(arrivals) WHERE key = ANY (new_keys) AND key <> ALL (refused) GROUP BY key);
  WITH stored AS (
    INSERT INTO bodies
    SELECT the_name, coalesce(received_at::bigint * 1000, now_us) + n, substring(all_bodies, body_from, bytes)
    FROM unnest(arrivals) WHERE n = ANY (firsts)
    ON CONFLICT DO NOTHING RETURNING position)
  SELECT coalesce(array_agg(position), '{}') INTO placed FROM stored;

  FOREACH a IN ARRAY arrivals LOOP
    nth := a.n;
    running := NULL;
    IF a.key = ANY (refused) THEN
      outcome := CASE WHEN a.key = ANY (known.handled) THEN 'handled' ELSE 'busy' END;
    ELSIF a.n <> ALL (firsts) THEN
      again := arrive_again(a, substring(all_bodies, a.body_from, a.bytes));
      outcome := again.outcome;
      IF a.state = 'running' AND outcome IN ('added', 'lapsed') THEN
        running := again.r;
      END IF;
    ELSE
      outcome := 'added';
      -- Another process took the same microsecond.
      IF coalesce(a.received_at::bigint * 1000, now_us) + a.n <> ALL (placed) THEN
        next_free := place_body(the_name, coalesce(a.received_at::bigint * 1000, next_free),
          substring(all_bodies, a.body_from, a.bytes));
        UPDATE records SET position = next_free WHERE key = a.key;
      END IF;
      IF a.state = 'running' THEN
        SELECT * INTO running FROM records WHERE key = a.key;
      END IF;
    END IF;
    RETURN NEXT;
  END LOOP;
END $$;
`
