import { FINISHED_STATES, OWED_STATES } from '@openemail-webhooks/core/backend'

/** Every key of one name. They share a slot, and each call of the script declares them all. */
export const KEY_NAMES: readonly string[] = [
  'meta', // hash: the format's version, and running totals
  'records', // hash: an event's key to its record, as JSON
  'bodies', // hash: an event's key to its bytes
  'remembered', // sorted set: digests of handled keys that have no record, by when to forget them
  'terms', // sorted set, in text order: "<id, type, tenant or cause>\0<position>"
  'due', // sorted set: waiting events that count as having a ticket, by due time
  'unticketed', // sorted set: the other waiting events, by position
  'leases', // sorted set: running events, by the end of their lease
  // A sorted set for each state: its events, by position.
  ...OWED_STATES,
  ...FINISHED_STATES,
]
