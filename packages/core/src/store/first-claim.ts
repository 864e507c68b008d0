import type { Claim, NewEvent } from './records.ts'

/** The claim on an event that has no past. */
export const firstClaim = ({ key, id, type, tenant, body }: NewEvent, token: string): Claim => ({
  key,
  token,
  id,
  type,
  tenant,
  bytes: body?.length ?? 0,
  claimedAt: Date.now(),
  attempts: 0,
  crashes: 0,
  lastError: undefined,
  runs: '',
  details: '',
  replays: 0,
  generation: 0,
  isOwed: false,
  wasHandled: false,
  isStopping: false,
})
