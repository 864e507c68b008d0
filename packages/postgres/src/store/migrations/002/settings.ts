/**
 * Postgres keeps a function's plans, also behind a pooler, so they must not be ones that suit only a
 * table that is still empty. These settings leave the planner no way in but an index. For the same
 * reason, joins are written `key = ANY (ARRAY[...])`, which can only be a look-up for each row.
 *
 * The lock timeout ends a call on the server at about the time that its caller gives up on it.
 */
export const PLPGSQL = `LANGUAGE plpgsql
SET search_path = openemail_webhooks, pg_temp SET lock_timeout = '8s' SET jit = off
SET enable_seqscan = off SET enable_bitmapscan = off SET plan_cache_mode = force_generic_plan`
