import { randomUUID } from 'node:crypto'
import { createReceiver } from '@openemail-webhooks/core'
import { postgresStore } from '@openemail-webhooks/postgres'
import { sendEvent } from '@openemail-webhooks/testing'
import { expect, onTestFinished } from 'vitest'
import { newKey } from './database.ts'

export const MINUTE = 60_000

export const recordsOn = (pool, name = 'test') =>
  postgresStore(pool).open(name, { mustBeDurable: true })

export const newEvent = (key = newKey()) => ({
  key,
  id: `evt_${key}`,
  type: 'email.bounced',
  tenant: undefined,
  body: Buffer.from('{}'),
})

export async function claimed(records, leaseMs = MINUTE, event = newEvent()) {
  const accepted = await records.accept(event, randomUUID(), leaseMs)
  expect(accepted).toHaveProperty('claimed')
  return accepted.claimed
}

export const settlement = (claim, state = 'handled', others = {}) => ({
  ...claim,
  state,
  delayMs: 0,
  keepMs: MINUTE,
  keepsBody: true,
  ifLapsed: false,
  ...others,
})

export const everything = (query = {}) => ({
  states: ['waiting', 'running', 'dead', 'handled', 'ignored', 'failed'],
  from: 0,
  to: Number.MAX_SAFE_INTEGER,
  ...query,
})

export function signal() {
  let give = () => {}
  const given = new Promise((resolve) => {
    give = resolve
  })
  return { given, give }
}

/** A receiver that closes with the test, and a way to send it events. */
export function receiverOn(pool, handler, options = {}) {
  const secret = 'whsec_a-secret-for-the-postgres-tests'
  const receiver = createReceiver({
    name: 'test',
    secret,
    store: postgresStore(pool),
    onOutcome() {},
    on: { '*': (_, ctx) => handler(ctx) },
    ...options,
  })
  onTestFinished(() => receiver.close())
  const post = async (id) =>
    (await sendEvent(receiver, { id, secret, type: 'email.bounced' })).status
  return { receiver, post }
}
