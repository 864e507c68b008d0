// Shorthand for calling a store directly, as core does.

import { strict as assert } from 'node:assert'
import { randomBytes, randomUUID } from 'node:crypto'
import type { Claim, Leases, NewEvent, Settlement } from '@openemail-webhooks/core/backend'
import { eventually } from '../check.ts'

export const LONG_MS = 600_000

export const newKey = (): string => randomBytes(32).toString('hex')

export const newEvent = (fields: Partial<NewEvent> = {}): NewEvent & { body: Uint8Array } => ({
  key: newKey(),
  id: randomUUID(),
  type: 'email.sent',
  tenant: undefined,
  ...fields,
  body: fields.body ?? Buffer.from('{}'),
})

export const ending = (
  { key, token }: Pick<Claim, 'key' | 'token'>,
  state: Settlement['state'],
  fields: Partial<Settlement> = {},
): Settlement => ({
  key,
  token,
  state,
  delayMs: 0,
  attempts: 1,
  crashes: 0,
  lastError: undefined,
  cause: undefined,
  runs: '',
  details: '',
  keepMs: LONG_MS,
  keepsBody: true,
  ifLapsed: false,
  ...fields,
})

/** What another delivery of the event finds. */
export async function tryClaim(leases: Leases, event: NewEvent): Promise<string> {
  const result = await leases.accept(event, randomUUID(), LONG_MS)
  return typeof result === 'string' ? result : (Object.keys(result)[0] as string)
}

export async function claim(
  leases: Leases,
  event: NewEvent,
  leaseMs: number = LONG_MS,
): Promise<Claim> {
  const result = await leases.accept(event, randomUUID(), leaseMs)
  assert.ok(typeof result === 'object' && 'claimed' in result, `The store answered ${result}.`)
  return result.claimed
}

/** Waits until the event's claim has lapsed, and claims it anew. */
export async function takeOver(leases: Leases, event: NewEvent): Promise<Claim> {
  let taken: Claim | undefined
  await eventually('the claim lapses', async () => {
    const result = await leases.accept(event, randomUUID(), LONG_MS)
    if (typeof result === 'string') return false
    if ('claimed' in result) taken = result.claimed
    else await leases.settle(ending(result.lapsed, 'failed', { ifLapsed: true }))
    return taken
  })
  return taken as Claim
}
