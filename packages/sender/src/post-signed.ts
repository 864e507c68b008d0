import { type Scheme, type Secrets, signWebhook } from '@openemail-webhooks/core'
import { headerBuilder } from './headers.ts'
import type { Message } from './message.ts'
import type { DeliveryResult } from './result.ts'
import type { Transport } from './transport.ts'

export interface Endpoint {
  url: string | URL
  /** Of a list, each secret signs where the scheme allows several, and otherwise the first. */
  secret: Secrets
  /** Sent besides the signature, such as `Authorization`. */
  headers?: Record<string, string> | undefined
}

/** Signs a message afresh and posts it. Rejects only if the secret or the headers are unusable. */
export type PostSigned = (endpoint: Endpoint, message: Message) => Promise<DeliveryResult>

export function signedPoster(scheme: Scheme<unknown>, transport: Transport): PostSigned {
  const buildHeaders = headerBuilder(scheme)
  return async ({ url, secret, headers: custom }, { id, type, body }) => {
    const headers = buildHeaders(custom)
    Object.assign(headers, await signWebhook({ scheme, secret, payload: body, id, type }))
    return transport.post(url, headers, body)
  }
}
