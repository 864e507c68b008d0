import { WebhookConfigError } from '../errors.ts'
import { andThen, type Encoding, platform, utf8 } from '../platform.ts'
import type { Key, Scheme } from './scheme.ts'

/** One secret, or a list for rotation. Unset entries are skipped. */
export type Secrets = string | null | undefined | readonly (string | null | undefined)[]

export interface ActiveKey {
  key: Key
  secret: string
  /** Its place in the user's list, unset entries counted. */
  index: number
}

const MAX_CACHED_KEYS = 20_000
const caches = new WeakMap<object, Map<string, Key>>()

export function hmacKey(bytes: Uint8Array, encoding: Encoding): Key {
  const { equalInConstantTime } = platform()
  const hmac = platform().hmac(bytes)
  return {
    sign: (prefix, body) => hmac(prefix, body, encoding),
    // The body is hashed once, however many signatures the header offers.
    verify: (prefix, body, signatures) =>
      andThen(hmac(prefix, body, encoding), (expected) =>
        signatures.some((given) =>
          equalInConstantTime(expected, encoding === 'hex' ? given.toLowerCase() : given),
        ),
      ),
  }
}

function keyFor(scheme: Scheme<unknown>, secret: string): Key {
  let cache = caches.get(scheme)
  let key = cache?.get(secret)
  if (key) return key
  if (!cache || cache.size >= MAX_CACHED_KEYS) {
    cache = new Map()
    caches.set(scheme, cache)
  }
  key = scheme.key?.(secret) ?? hmacKey(utf8(secret), scheme.encoding)
  cache.set(secret, key)
  return key
}

/** Never empty, and never holds an empty key. */
export function activeKeys(scheme: Scheme<unknown>, secrets: Secrets): ActiveKey[] {
  const keys: ActiveKey[] = []
  const list: readonly unknown[] = Array.isArray(secrets) ? secrets : [secrets]
  list.forEach((entry, index) => {
    const text = entry ?? ''
    if (typeof text !== 'string') {
      throw new WebhookConfigError('secret_invalid', 'Pass each secret as a string.')
    }
    // Files and dashboards leave blanks and line ends around a secret.
    const secret = text.trim()
    if (secret) keys.push({ key: keyFor(scheme, secret), secret, index })
  })
  if (!keys.length) {
    throw new WebhookConfigError(
      'secret_missing',
      "The secret is empty. Set `secret`; a receiver's default is OPENEMAIL_WEBHOOK_SECRET.",
    )
  }
  return keys
}
