import { randomUUID } from 'node:crypto'
import { signWebhook } from '@openemail-webhooks/core'
import type { Demo } from './start-demo.ts'

export type Target = Pick<Demo, 'url' | 'secret'>

const TIMEOUT_MS = 30_000

const post = (url: string, body: string, headers?: Record<string, string>): Promise<Response> =>
  fetch(url, {
    method: 'POST',
    body,
    headers: { 'content-type': 'application/json', ...headers },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })

/** Sends a signed bounce, or whatever `fields` make of it, and resolves to the status. */
export async function deliver(
  { url, secret }: Target,
  fields: object,
  timestamp?: number,
): Promise<number> {
  const event = { id: randomUUID(), type: 'email.bounced', createdAt: new Date(), ...fields }
  const payload = JSON.stringify(event)
  const headers = await signWebhook({ payload, secret, timestamp })
  return (await post(`${url}/webhooks/openemail`, payload, headers)).status
}

export async function suppressions({
  url,
}: Target): Promise<{ address: string; reason: string }[]> {
  return (await fetch(`${url}/suppressions`, { signal: AbortSignal.timeout(TIMEOUT_MS) })).json()
}

export const check = ({ url }: Target, address: unknown): Promise<Response> =>
  post(`${url}/suppressions/check`, JSON.stringify({ address }))
