// Everything that differs between Node and the edge. Nothing is imported, so any bundler can
// take this file, and node:crypto loads on first use.

export type Encoding = 'hex' | 'base64'
type NodeCrypto = typeof import('node:crypto')

/** HMAC-SHA256 of a text prefix followed by the body, under one prepared key. */
export type Hmac = (
  prefix: string,
  body: Uint8Array,
  encoding: Encoding,
) => string | Promise<string>

export interface Platform {
  hmac(key: Uint8Array): Hmac
  sha256Hex(text: string): string | Promise<string>
  /** Compares an encoded digest with any text, in a time that does not show where they differ. */
  equalInConstantTime(digest: string, given: string): boolean
}

const encoder = new TextEncoder()

export const utf8 = (text: string): Uint8Array<ArrayBuffer> => encoder.encode(text)

export const encode = (bytes: ArrayBuffer, encoding: Encoding): string =>
  encoding === 'hex'
    ? Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, '0')).join('')
    : btoa(String.fromCharCode(...new Uint8Array(bytes)))

export function concat(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0))
  let offset = 0
  for (const part of parts) {
    whole.set(part, offset)
    offset += part.length
  }
  return whole
}

function nodePlatform({ createHmac, hash, timingSafeEqual }: NodeCrypto): Platform {
  // Reused, since allocating two buffers costs a third as much as the HMAC itself.
  const pair = globalThis.Buffer.alloc(128)
  const [left, right] = [pair.subarray(0, 64), pair.subarray(64)]
  return {
    hmac: (key) => (prefix, body, encoding) => {
      const hmac = createHmac('sha256', key)
      if (prefix) hmac.update(prefix)
      return hmac.update(body).digest(encoding)
    },
    sha256Hex: (text) => hash('sha256', text),
    equalInConstantTime: (digest, given) =>
      digest.length === given.length &&
      pair.write(digest.padEnd(64) + given.padEnd(64)) === 128 &&
      timingSafeEqual(left, right),
  }
}

export const webPlatform: Platform = {
  hmac(bytes) {
    const algorithm = { name: 'HMAC', hash: 'SHA-256' }
    // Only the finished key is kept: workerd does not let requests share a pending promise.
    let key: CryptoKey | undefined
    return async (prefix, body, encoding) => {
      key ??= await crypto.subtle.importKey('raw', bytes as BufferSource, algorithm, false, [
        'sign',
      ])
      return encode(await crypto.subtle.sign('HMAC', key, concat([utf8(prefix), body])), encoding)
    }
  },
  sha256Hex: async (text) => encode(await crypto.subtle.digest('SHA-256', utf8(text)), 'hex'),
  // WebCrypto has no comparison but `verify`, which would hash the body again for each signature.
  equalInConstantTime(digest, given) {
    let difference = digest.length ^ given.length
    for (let i = 0; i < digest.length; i++) difference |= digest.charCodeAt(i) ^ given.charCodeAt(i)
    return difference === 0
  },
}

let chosen: Platform | undefined

export function platform(): Platform {
  if (!chosen) {
    const host = globalThis.process
    const node = host?.versions?.node && host.getBuiltinModule?.('node:crypto')
    chosen = node ? nodePlatform(node) : webPlatform
  }
  return chosen
}

export const environment = (name: string): string | undefined => globalThis.process?.env?.[name]

/** Goes on at once with Node's result, and after the wait with WebCrypto's. */
export const andThen = <Value extends string | boolean, Result>(
  value: Value | Promise<Value>,
  next: (value: Value) => Result | Promise<Result>,
): Result | Promise<Result> => (typeof value === 'object' ? value.then(next) : next(value))
