/** Handled keys, claims and step markers. A released migration is never edited. */
export const keysSql: string = `CREATE SCHEMA IF NOT EXISTS openemail_webhooks;

CREATE TABLE openemail_webhooks.format (version integer PRIMARY KEY);

-- With a token, the event is claimed until expires_at. With none, it is handled, and kept until then.
CREATE TABLE openemail_webhooks.events (
  key bytea PRIMARY KEY,
  token uuid,
  expires_at timestamptz NOT NULL
);
CREATE INDEX events_expires_at ON openemail_webhooks.events (expires_at);

-- The ctx.once steps that have committed, of events that are not yet handled.
CREATE TABLE openemail_webhooks.steps (
  key bytea,
  marker bytea,
  PRIMARY KEY (key, marker)
);

-- Applies a batch of writes in order. Postgres keeps a function's plans, also behind a pooler, so
-- they must not be ones that suit only a table that is still empty.
CREATE FUNCTION openemail_webhooks.write(actions text[], keys text[], tokens uuid[], millis float8[])
RETURNS text[] LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
  results text[];
  event_key bytea;
  deadline timestamptz;
BEGIN
  PERFORM CASE current_setting('synchronous_commit')
  WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END;
  FOR i IN 1 .. cardinality(actions) LOOP
    event_key := decode(keys[i], 'hex');
    deadline := clock_timestamp() + millis[i] * interval '1 millisecond';
    CASE actions[i]
    WHEN 'claim' THEN
      INSERT INTO openemail_webhooks.events VALUES (event_key, tokens[i], deadline)
      ON CONFLICT (key) DO NOTHING;
      IF NOT FOUND THEN
        -- Unlike an update, a delete waits for a step that is committing.
        DELETE FROM openemail_webhooks.events WHERE key = event_key AND expires_at <= clock_timestamp();
        IF FOUND THEN
          INSERT INTO openemail_webhooks.events VALUES (event_key, tokens[i], deadline);
        END IF;
      END IF;
      IF FOUND THEN
        results[i] := 'claimed';
      ELSE
        PERFORM FROM openemail_webhooks.events WHERE key = event_key AND token IS NULL;
        results[i] := CASE WHEN FOUND THEN 'handled' ELSE 'busy' END;
      END IF;
      CONTINUE;
    WHEN 'extend' THEN
      UPDATE openemail_webhooks.events SET expires_at = deadline
      WHERE key = event_key AND token = tokens[i];
    WHEN 'complete' THEN
      UPDATE openemail_webhooks.events SET token = NULL, expires_at = deadline
      WHERE key = event_key AND token = tokens[i];
    WHEN 'release' THEN
      DELETE FROM openemail_webhooks.events WHERE key = event_key AND token = tokens[i];
    END CASE;
    results[i] := CASE WHEN FOUND THEN 'owned' ELSE 'lost' END;
    IF FOUND AND actions[i] = 'complete' THEN
      DELETE FROM openemail_webhooks.steps WHERE key = event_key;
    END IF;
  END LOOP;
  RETURN results;
END $$;

-- Opens a step, unless it is done or the claim is lost. Two runs of one step take turns on its marker.
CREATE FUNCTION openemail_webhooks.start_step(event_key bytea, owner uuid, step bytea)
RETURNS text LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  -- A hung step, or one whose machine vanished, would otherwise block every retry of its event.
  IF current_setting('idle_in_transaction_session_timeout') = '0' THEN
    SET LOCAL idle_in_transaction_session_timeout = '5min';
  END IF;
  PERFORM FROM openemail_webhooks.events WHERE key = event_key AND token = owner;
  IF NOT FOUND THEN
    RETURN 'lost';
  END IF;
  INSERT INTO openemail_webhooks.steps VALUES (event_key, step) ON CONFLICT DO NOTHING;
  RETURN CASE WHEN FOUND THEN 'started' ELSE 'done' END;
END $$;

-- Runs just before a step commits. Its lock keeps the claim from changing hands until then, and
-- is one that a renewal does not conflict with, at any isolation level.
CREATE FUNCTION openemail_webhooks.finish_step(event_key bytea, owner uuid, step bytea)
RETURNS void LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  PERFORM CASE current_setting('synchronous_commit')
  WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END;
  PERFORM FROM openemail_webhooks.events WHERE key = event_key AND token = owner FOR KEY SHARE;
  IF NOT FOUND THEN
    RAISE 'The claim was taken over.' USING ERRCODE = 'WH001';
  END IF;
  PERFORM FROM openemail_webhooks.steps WHERE key = event_key AND marker = step;
  IF NOT FOUND THEN
    RAISE 'A ctx.once step rolled its transaction back. To undo a step, throw.';
  END IF;
END $$;

INSERT INTO openemail_webhooks.format VALUES (1);
`
