import { WebhookConfigError } from '../errors.ts'
import { ed25519PublicKey, fromBase64 } from '../signature/ed25519.ts'
import { secretHint } from '../signature/hints.ts'
import { hmacKey } from '../signature/keys.ts'
import type { DataPayload, HeaderGetter, Key, Scheme } from '../signature/scheme.ts'
import { single } from './single.ts'

/** Svix, and so Resend and Clerk, spell the same headers `svix-*`. */
const idIn = (header: HeaderGetter): string | undefined =>
  single(header('webhook-id') ?? header('svix-id'))
const timestampIn = (header: HeaderGetter): string | undefined =>
  single(header('webhook-timestamp') ?? header('svix-timestamp'))

function signaturesIn(value: string): string[] {
  const signatures: string[] = []
  // The two versions differ in length, so each key recognises its own.
  const entry = /(?:^| )v1a?,([^, ]*)/g
  for (let match = entry.exec(value); match; match = entry.exec(value))
    signatures.push(match[1] as string)
  return signatures
}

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
    id: idIn(header),
    timestamp: timestampIn(header),
    signatures: signaturesIn(value),
  }),
  write: (signatures, { id, timestamp }) => ({
    'webhook-id': id as string,
    'webhook-timestamp': timestamp as string,
    'webhook-signature': signatures.map((signature) => `v1,${signature}`).join(' '),
  }),
  prefix: ({ id = '', timestamp }) => `${id}.${timestamp}.`,
  identify: ({ type }, header) => ({ id: idIn(header), type }),
  key: decodeKey,
}
