import { WebhookConfigError } from '../errors.ts'
import type { Job } from './queue.ts'

/** Makes any string safe to store: NUL and lone surrogates become their JSON escapes. */
export const escapeText = (text: string): string => JSON.stringify(text).slice(1, -1)
export const unescapeText = (stored: string): string =>
  stored.includes('\\') ? JSON.parse(`"${stored}"`) : stored

/** A job as JSON, for engines that store JSON. Its strings are escaped, and its body is base64. */
export interface Envelope {
  v: 1
  key: string
  id: string
  type: string
  tenant?: string
  body: string
}

export const formatTooNew = (what: string, found: unknown, known: number): WebhookConfigError =>
  new WebhookConfigError(
    'format_too_new',
    `${what} has format version ${found}, and this release reads version ${known}. It was left untouched. Upgrade the openemail-webhooks packages.`,
  )

export function toEnvelope({ key, id, type, tenant, body }: Job): Envelope {
  return {
    v: 1,
    key,
    id: escapeText(id),
    type: escapeText(type),
    tenant: tenant === undefined ? undefined : escapeText(tenant),
    body: Buffer.from(body.buffer, body.byteOffset, body.length).toString('base64'),
  }
}

export function fromEnvelope({ v, key, id, type, tenant, body }: Envelope): Job {
  if (v !== 1) throw formatTooNew('A queued event', v, 1)
  return {
    key,
    id: unescapeText(id),
    type: unescapeText(type),
    tenant: tenant === undefined ? undefined : unescapeText(tenant),
    body: Buffer.from(body, 'base64'),
  }
}
