/** Of a record `r`, the fields of a `Claim`. */
export const CLAIM = `encode(r.key, 'hex') AS key, r.token, r.id, r.type, r.tenant,
  coalesce(r.bytes, 0) AS bytes, r.claimed_at AS "claimedAt", r.attempts, r.crashes,
  r.last_error AS "lastError", r.runs, r.details, r.replays, r.generation, r.is_owed AS "isOwed",
  r.remembered_until IS NOT NULL AS "wasHandled", r.is_stopping AS "isStopping"`

/** The fields of a `Row`. */
export const ROW = `encode(r.key, 'hex') AS key, r.id, r.type, r.tenant, r.position, r.state,
  r.deliveries, r.attempts, r.last_error AS "lastError", r.cause, r.due_at AS "dueAt", r.bytes`

/** The fields of a `Due`. */
export const DUE = `encode(r.key, 'hex') AS key, coalesce(r.bytes, 0) AS bytes, r.crashes`

/** Which list of `records_by_state` the record is in. */
export const STATE_LIST = `list_of(r.name_id, r.state, '') COLLATE "C"`
