import { once } from 'node:events'
import { createServer } from 'node:http'
import { memoryStore, signWebhook } from '@openemail-webhooks/core'
import { onTestFinished } from 'vitest'

export const secret = 'test-secret'
export const event = { id: 'evt_1', type: 'email.bounced', data: { to: 'é@example.com' } }

/** Options for a guard and for inline handlers, and the outcomes that either reports. */
export function recorded() {
  const outcomes = []
  const guard = { secret, onOutcome: (outcome) => outcomes.push(outcome) }
  const remembering = { ...guard, name: 'test', store: memoryStore() }
  return { outcomes, guard, remembering, inline: { ...remembering, on: { '*'() {} } } }
}

/** Serves the listener on loopback until the test ends. */
export async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1')
  onTestFinished(() => server.close().closeAllConnections())
  await once(server, 'listening')
  const { port } = server.address()
  const post = (path, body, headers) =>
    fetch(`http://127.0.0.1:${port}${path}`, {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json', ...headers },
    })
  return {
    port,
    get: (path) => fetch(`http://127.0.0.1:${port}${path}`),
    unsigned: (path) => post(path, JSON.stringify(event)),
    signed: async (path, payload = JSON.stringify(event)) =>
      post(path, payload, await signWebhook({ payload, secret })),
  }
}
