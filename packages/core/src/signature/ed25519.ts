import { WebhookConfigError } from '../errors.ts'
import { concat, utf8 } from '../platform.ts'
import type { Key } from './scheme.ts'

// Each check hashes the whole body again, so their number is capped.
const MAX_CHECKS = 8
const SIGNATURE = /^[A-Za-z0-9+/]{85}[AQgw]==$/

export const fromBase64 = (text: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(text), (character) => character.charCodeAt(0))

export function ed25519PublicKey(bytes: Uint8Array<ArrayBuffer>): Key {
  let key: CryptoKey | undefined
  return {
    sign() {
      throw new WebhookConfigError(
        'secret_invalid',
        'A whpk_ key is public and only verifies. Sign with a whsec_ secret.',
      )
    },
    async verify(prefix, body, signatures) {
      key ??= await crypto.subtle.importKey('raw', bytes, 'Ed25519', false, ['verify'])
      const signed = concat([utf8(prefix), body])
      for (const signature of signatures
        .filter((text) => SIGNATURE.test(text))
        .slice(0, MAX_CHECKS)) {
        if (await crypto.subtle.verify('Ed25519', key, fromBase64(signature), signed)) return true
      }
      return false
    },
  }
}
