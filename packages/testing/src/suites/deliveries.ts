// What the store and queue suites share: a receiver on the backend under test, and events for it.

import { randomUUID } from 'node:crypto'
import {
  createReceiver,
  type Handler,
  type OpenEmailEvent,
  type Queue,
  type Receiver,
  type ReceiverOptions,
  type Store,
  signWebhook,
  type WorkerOptions,
} from '@openemail-webhooks/core'
import { headerGetter } from '@openemail-webhooks/core/adapter'

const SECRET = 'suite-secret'

/** Strings that some backend refuses, cuts short, or takes for one another. */
export const AWKWARD_STRINGS: string[] = [
  '0',
  '00',
  '0:1',
  'a:b',
  'A:B',
  '{tag}',
  'a\u0000b',
  'a\u0000c',
  '\\u0000',
  '\ud800',
  '\ud801',
  '\ufffd',
  '__proto__',
  "'; --",
  '%_*',
  ' ',
  '\u00e9',
  'e\u0301',
  '😀',
  'x'.repeat(100_000),
  `${'x'.repeat(100_000)}y`,
]

export interface TestOptions {
  store: Store<never> | Store<unknown>
  name?: string
  queue?: Queue
  worker?: WorkerOptions | false
  claimSeconds?: number
}

/** One handler takes every type. The tenant is whatever `post` is given. */
export function testReceiver(
  options: TestOptions,
  handler: Handler<OpenEmailEvent, unknown>,
): Receiver {
  const all = {
    name: randomUUID(),
    secret: SECRET,
    tenant: (tenant: string) => tenant,
    on: { '*': handler },
    onOutcome() {},
    ...options,
  }
  return createReceiver(all as ReceiverOptions)
}

export const bodyOf = (event: { id: string; type?: string }): Uint8Array =>
  Buffer.from(JSON.stringify({ type: 'email.sent', ...event }))

/** Delivers a signed event, and resolves to the status of the answer. */
export async function post(
  receiver: Receiver,
  event: { id: string; type?: string } | Uint8Array,
  tenant = 'tenant',
): Promise<number> {
  const payload = event instanceof Uint8Array ? event : bodyOf(event)
  const header = headerGetter(
    await signWebhook({ payload, secret: SECRET, id: 'unsigned', type: 'unsigned' }),
  )
  const reply = await receiver.receive({
    method: 'POST',
    url: '/',
    header,
    readBody: () => payload,
    args: [tenant],
  })
  return reply?.status ?? 0
}
