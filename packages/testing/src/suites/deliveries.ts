// What the store and queue suites share: a receiver on the backend under test, and events for it.

import { strict as assert } from 'node:assert'
import { randomUUID } from 'node:crypto'
import {
  createReceiver,
  type EventStore,
  type Handler,
  type HistoryOptions,
  type OpenEmailEvent,
  type Outcome,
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

export type TestHandler = Handler<OpenEmailEvent, unknown>

export interface TestOptions {
  store: Store<never> | Store<unknown> | EventStore<unknown>
  name?: string
  queue?: Queue
  worker?: WorkerOptions | false
  claimSeconds?: number
  history?: HistoryOptions | false
  on?: Record<string, TestHandler>
  onOutcome?(outcome: Outcome): unknown
}

/** One handler takes every type. The tenant is whatever `post` is given. */
export function testReceiver(options: TestOptions, handler: TestHandler = () => {}): Receiver {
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

export interface TestEvent {
  id: string
  type?: string
  data?: unknown
}

export const numbered = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => `evt_${index}`)

export const bodyOf = (event: TestEvent): Uint8Array =>
  Buffer.from(JSON.stringify({ type: 'email.sent', ...event }))

/** Delivers a signed event, and resolves to the status of the answer. */
export async function post(
  receiver: Receiver,
  event: TestEvent | Uint8Array,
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

/** Delivers an event for each id at once, and expects 204 for all. */
export async function accept(receiver: Receiver, ids: string[]): Promise<void> {
  for (const status of await Promise.all(ids.map((id) => post(receiver, { id }))))
    assert.equal(status, 204)
}

export type StartReceiver = (
  options?: Partial<TestOptions>,
  handler?: TestHandler,
) => Promise<Receiver>

/** Runs a check whose receivers share a name, and closes them afterwards. */
export async function withReceivers(
  backend: () => Promise<TestOptions>,
  check: (start: StartReceiver, name: string) => Promise<void>,
): Promise<void> {
  const name = randomUUID()
  const receivers: Receiver[] = []
  try {
    await check(async (options, handler) => {
      const receiver = testReceiver({ name, ...(await backend()), ...options }, handler)
      receivers.push(receiver)
      return receiver
    }, name)
  } finally {
    await Promise.all(receivers.map((receiver) => receiver.close({ graceMs: 0 })))
  }
}
