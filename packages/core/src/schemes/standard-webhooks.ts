import { WebhookConfigError } from '../errors.ts'
import { ed25519PublicKey, fromBase64 } from '../signature/ed25519.ts'
import { secretHint } from '../signature/hints.ts'
import { hmacKey } from '../signature/keys.ts'
import type { DataPayload, HeaderGetter, Key, Scheme } from '../signature/scheme.ts'
import { single } from './single.ts'

/** Svix, and so Resend and Clerk, spell the same headers `svix-*`. */
const field = (header: HeaderGetter, name: string): string | undefined =>
  single(header(`webhook-${name}`) ?? header(`svix-${name}`))

function decodeKey(secret: string): Key {
  const isPublic = secret.startsWith('whpk_')
  const base64 = secret.replace(/^(whsec|whpk)_/, '').replace(/={1,2}$/, '')
  const bytes = /^[A-Za-z0-9+/]+$/.test(base64) && base64.length % 4 !== 1 && fromBase64(base64)
  if (!bytes || (isPublic && bytes.length !== 32)) {
    throw new WebhookConfigError(
      'secret_invalid',
      'The secret must be whsec_ followed by base64, or whpk_ followed by 32 bytes in base64. Copy it again, whole.',
      { hint: secretHint(secret) },
    )
  }
  return isPublic ? ed25519PublicKey(bytes) : hmacKey(bytes, 'base64')
}

/** `v1` (HMAC, with a `whsec_` secret) and `v1a` (Ed25519, with a `whpk_` public key). */
export const standardWebhooks: Scheme<DataPayload> = {
  name: 'standardWebhooks',
  signatureHeaders: ['webhook-signature', 'svix-signature'],
  encoding: 'base64',
  timestamped: true,
  deadlineMs: 15_000,
  severalSignatures: true,
  read: (value, header) => ({
    id: field(header, 'id'),
    timestamp: field(header, 'timestamp'),
    // The two versions differ in length, so each key recognises its own.
    signatures: value.split(' ').flatMap((entry) => /^v1a?,([^,]*)/.exec(entry)?.[1] ?? []),
  }),
  write: (signatures, { id, timestamp }) => ({
    'webhook-id': id as string,
    'webhook-timestamp': timestamp as string,
    'webhook-signature': signatures.map((signature) => `v1,${signature}`).join(' '),
  }),
  prefix: ({ id = '', timestamp }) => `${id}.${timestamp}.`,
  identify: ({ type }, header) => ({ id: field(header, 'id'), type }),
  key: decodeKey,
}
