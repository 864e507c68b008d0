import { PLPGSQL } from './settings.ts'

export const leasesSql: string = `-- Each of these takes a batch that is sorted by key, and locks its records in that order.

CREATE FUNCTION openemail_webhooks.claim(the_name bigint, keys bytea[], tokens uuid[], lease_ms float8[])
RETURNS TABLE (running openemail_webhooks.records, its_body bytea) ${PLPGSQL} AS $$
DECLARE
  known record;
BEGIN
  PERFORM commit_durably();
  -- A job can be adopted while a process of version 1 runs it. If that process handles it, the record
  -- is not needed. Until then, it is put off.
  IF EXISTS (SELECT FROM events WHERE key = ANY (keys)) THEN
    PERFORM FROM records WHERE key = ANY (keys) ORDER BY key FOR UPDATE;
    SELECT * INTO known FROM look_up_keys(keys);
    WITH gone AS (
      DELETE FROM records WHERE key = ANY (known.handled) AND state = 'waiting' RETURNING name_id, position)
    DELETE FROM bodies USING gone
    WHERE bodies.name_id = ANY (ARRAY[gone.name_id]) AND bodies.position = ANY (ARRAY[gone.position]);
    UPDATE records SET due_at = now_ms() + 1000 WHERE key = ANY (known.held) AND state = 'waiting';
  END IF;

  RETURN QUERY
  UPDATE records AS r SET state = 'running', due_at = NULL, token = wanted.token,
    lapses_at = now_ms() + wanted.ms,
    claimed_at = CASE r.state WHEN 'running' THEN r.claimed_at ELSE now_ms() END,
    is_owed = r.is_owed OR r.state = 'waiting',
    is_stopping = r.is_stopping AND r.state = 'running'
  FROM unnest(keys, tokens, lease_ms) AS wanted (key, token, ms)
  WHERE r.key = ANY (ARRAY[wanted.key]) AND r.name_id = the_name
    AND CASE r.state WHEN 'waiting' THEN r.due_at <= now_ms() WHEN 'running' THEN r.token = wanted.token END
  RETURNING r, (SELECT body FROM bodies WHERE name_id = r.name_id AND position = r.position);
END $$;

-- Gives the numbers of the leases that are still owned.
CREATE FUNCTION openemail_webhooks.renew(batch json) RETURNS SETOF integer ${PLPGSQL} AS $$
BEGIN
  PERFORM commit_durably();
  RETURN QUERY
  WITH given AS MATERIALIZED (
    SELECT * FROM json_to_recordset(batch)
      AS (n integer, key bytea, token uuid, lease_ms float8, is_stopping boolean)),
  renewed AS (
    UPDATE records AS r SET lapses_at = now_ms() + given.lease_ms, is_stopping = given.is_stopping
    FROM given WHERE r.key = ANY (ARRAY[given.key]) AND r.token = given.token AND r.state = 'running'
    RETURNING r.key, r.token)
  SELECT n FROM given WHERE (key, token) IN (TABLE renewed);
END $$;

CREATE TYPE openemail_webhooks.settlement AS (
  n integer, key bytea, token uuid, state text, attempts integer, crashes integer, last_error text,
  cause text, runs text, details text, delay_ms float8, keep_ms float8, keeps_body boolean,
  if_lapsed boolean
);

-- Gives the numbers of the settlements that count.
CREATE FUNCTION openemail_webhooks.settle(the_name bigint, batch json)
RETURNS SETOF integer ${PLPGSQL} AS $$
DECLARE
  settlements settlement[] := ARRAY(SELECT json_populate_recordset(NULL::settlement, batch));
  landed integer[];
  bodiless bigint[];
  growth numeric;
BEGIN
  PERFORM commit_durably();
  WITH settled AS (
    UPDATE records AS r SET state = s.state, attempts = s.attempts, crashes = s.crashes,
      last_error = s.last_error, cause = s.cause, runs = s.runs, details = s.details,
      token = CASE WHEN NOT s.if_lapsed THEN r.token END,
      bytes = CASE WHEN s.keeps_body THEN r.bytes END,
      due_at = CASE s.state WHEN 'waiting' THEN now_ms() + s.delay_ms END,
      remembered_until = CASE s.state WHEN 'handled' THEN now_ms() + s.keep_ms ELSE r.remembered_until END
    FROM unnest(settlements) AS s
    WHERE r.key = ANY (ARRAY[s.key]) AND r.token = s.token AND r.state = 'running'
      AND (NOT s.if_lapsed OR r.lapses_at <= now_ms())
    RETURNING s.n, s.keeps_body, r.position, size_of(r) AS size)
  SELECT coalesce(array_agg(n), '{}'), array_agg(position) FILTER (WHERE NOT keeps_body), sum(size)
  INTO landed, bodiless, growth FROM settled;

  UPDATE bodies SET body = NULL WHERE position = ANY (bodiless) AND name_id = the_name AND body IS NOT NULL;
  PERFORM add_usage(the_name, growth);

  -- A holder's repeat finds its token on a record that no longer runs.
  RETURN QUERY
  SELECT n FROM unnest(settlements) AS s
  WHERE n = ANY (landed) OR NOT s.if_lapsed
    AND (SELECT r.token = s.token AND r.state <> 'running' FROM records AS r WHERE r.key = s.key);
END $$;
`
