import { PLPGSQL } from './settings.ts'

export const stepsSql: string = `CREATE FUNCTION openemail_webhooks.owns(event_key bytea, owner uuid)
RETURNS boolean ${PLPGSQL} AS $$
BEGIN
  RETURN EXISTS (SELECT FROM records WHERE key = event_key AND token = owner AND state = 'running');
END $$;

-- Writes a step's marker, unless the step is done or the claim is lost. Two runs of one step take
-- turns on the marker. No record is locked, so a slow step holds up no batch.
CREATE FUNCTION openemail_webhooks.open_step(event_key bytea, owner uuid, step bytea)
RETURNS text ${PLPGSQL} AS $$
DECLARE
  turn bigint := ('x' || left(encode(sha256(event_key || step), 'hex'), 16))::bit(64)::bigint;
  give_way_until timestamptz := clock_timestamp() + interval '3 seconds';
BEGIN
  -- A hung step, or one whose machine vanished, would otherwise keep its locks for good.
  IF current_setting('idle_in_transaction_session_timeout') = '0' THEN
    SET LOCAL idle_in_transaction_session_timeout = '5min';
  END IF;
  LOOP
    IF NOT owns(event_key, owner) THEN
      RETURN 'lost';
    END IF;
    EXIT WHEN pg_try_advisory_xact_lock(turn);
    IF clock_timestamp() > give_way_until THEN
      -- The claim is ours, so the run in the way has been given up and can never commit.
      PERFORM pg_terminate_backend(pid) FROM pg_locks
      WHERE locktype = 'advisory' AND granted AND objsubid = 1
        AND (classid::bigint << 32 | objid::bigint) = turn
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database());
      PERFORM pg_advisory_xact_lock(turn);
      EXIT;
    END IF;
    PERFORM pg_sleep(0.05);
  END LOOP;
  INSERT INTO steps VALUES (event_key, step) ON CONFLICT DO NOTHING;
  RETURN CASE WHEN FOUND THEN 'opened' ELSE 'done' END;
END $$;

-- A step declares a cursor WITH HOLD on this, which any commit must run unless it is closed first.
CREATE FUNCTION openemail_webhooks.refuse_commit() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  RAISE 'A ctx.once step may not commit its own transaction. Return from the step instead.';
END $$;

-- Runs just before a step commits.
CREATE FUNCTION openemail_webhooks.close_step(event_key bytea, owner uuid)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  PERFORM openemail_webhooks.commit_durably();
  IF NOT openemail_webhooks.owns(event_key, owner) THEN
    RAISE 'The claim was taken over.' USING ERRCODE = 'WH001';
  END IF;
END $$;
`
