import { signWebhook } from '@openemail-webhooks/core'
import { headerGetter } from '@openemail-webhooks/core/adapter'

// Valid for every scheme: Standard Webhooks decodes it, and the rest take it whole.
export const secret = `whsec_${btoa('the secret of these tests')}`
export const otherSecret = `whsec_${btoa('another secret altogether')}`
export const now = () => Math.floor(Date.now() / 1000)
export const eventJson = (fields = {}) =>
  JSON.stringify({ id: 'evt_1', type: 'email.bounced', data: {}, ...fields })

/** Resolves to the error that the promise rejects with, or to undefined. */
export const failureOf = (promise) =>
  promise.then(
    () => undefined,
    (error) => error,
  )

/** Hands a signed request straight to a receiver. */
export async function deliver(
  receiver,
  { payload = eventJson(), headers = {}, args = [], env, next, ...signing } = {},
) {
  const signed = await signWebhook({ payload, secret, scheme: receiver.scheme, ...signing })
  const header = headerGetter({ ...signed, ...headers })
  return receiver.receive(
    { method: 'POST', url: '/', header, readBody: () => Buffer.from(payload), args, env },
    next,
  )
}
