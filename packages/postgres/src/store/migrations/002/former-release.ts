import { PLPGSQL } from './settings.ts'

export const formerReleaseSql: string = `-- A process of version 1 that is still running can finish what it holds, and gets no new claim.
CREATE OR REPLACE FUNCTION openemail_webhooks.write(actions text[], keys text[], tokens uuid[], millis float8[])
RETURNS text[] ${PLPGSQL} AS $$
DECLARE
  results text[];
  event_key bytea;
  deadline timestamptz;
BEGIN
  PERFORM commit_durably();
  FOR i IN 1 .. cardinality(actions) LOOP
    event_key := decode(keys[i], 'hex');
    deadline := clock_timestamp() + millis[i] * interval '1 millisecond';
    CASE actions[i]
    WHEN 'claim' THEN
      PERFORM FROM events WHERE key = event_key AND token IS NULL;
      results[i] := CASE WHEN FOUND THEN 'handled' ELSE 'busy' END;
      CONTINUE;
    WHEN 'extend' THEN
      UPDATE events SET expires_at = deadline WHERE key = event_key AND token = tokens[i];
    WHEN 'complete' THEN
      UPDATE events SET token = NULL, expires_at = deadline WHERE key = event_key AND token = tokens[i];
    WHEN 'release' THEN
      DELETE FROM events WHERE key = event_key AND token = tokens[i];
    END CASE;
    results[i] := CASE WHEN FOUND THEN 'owned' ELSE 'lost' END;
    IF FOUND AND actions[i] = 'complete' THEN
      DELETE FROM steps WHERE key = event_key;
    END IF;
  END LOOP;
  RETURN results;
END $$;

-- What the table events says of these keys: which are handled, and which a process of version 1
-- holds. A claim that has lapsed is taken from it. Lock the keys' records first.
CREATE FUNCTION openemail_webhooks.look_up_keys(keys bytea[], OUT handled bytea[], OUT held bytea[])
${PLPGSQL} AS $$
BEGIN
  DELETE FROM events WHERE key = ANY (keys) AND (expires_at <= clock_timestamp()) IS TRUE;
  SELECT coalesce(array_agg(key) FILTER (WHERE token IS NULL), '{}'),
    coalesce(array_agg(key) FILTER (WHERE token IS NOT NULL), '{}')
  INTO handled, held FROM events WHERE key = ANY (keys);
END $$;
`
