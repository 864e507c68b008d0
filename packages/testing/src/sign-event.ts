import { randomBytes, randomUUID } from 'node:crypto'
import { type Scheme, signWebhook } from '@openemail-webhooks/core'
import { requireOption } from '@openemail-webhooks/core/backend'
import { openEmail } from '@openemail-webhooks/core/schemes'
import { payloadFor } from './payload.ts'

export interface EventOptions {
  /** Required unless `body` is given. */
  type?: string | undefined
  /** Default: a new one. */
  id?: string | undefined
  /** The event's `data`. For senders that have none, such as GitHub, the payload's own fields. */
  data?: unknown
  /** The whole body, sent as it is. `id` and `type` then only fill the sender's headers. */
  body?: string | undefined
  /** Default: `OPENEMAIL_WEBHOOK_SECRET`. */
  secret?: string | undefined
  /** Default: `openEmail`. */
  scheme?: Scheme<unknown> | undefined
  /** Sign with a wrong secret. */
  forged?: boolean | undefined
  /** Sign as of this long ago. A negative age is in the future. */
  ageSeconds?: number | undefined
}

export interface SignedEvent {
  headers: Record<string, string>
  /** Text, since supertest would turn bytes into JSON and so break the signature. */
  body: string
}

/**
 * Builds and signs one delivery.
 *
 * @example
 * const { headers, body } = await signEvent({ secret, type: 'email.bounced' })
 * await request(app).post('/webhooks').set(headers).send(body).expect(204)
 */
export async function signEvent(options: EventOptions): Promise<SignedEvent> {
  const { scheme = openEmail, type, data = {}, ageSeconds = 0 } = options
  let { id, body } = options
  // A test of the replay window would otherwise send a delivery that is in no way old.
  requireOption(
    scheme.timestamped || !ageSeconds,
    `${scheme.name} signs no timestamp, so leave out \`ageSeconds\`.`,
  )
  if (body === undefined) {
    requireOption(type, 'Pass the `type` of the event, or its whole `body`.')
    const newId = `evt_${randomUUID()}`
    body = JSON.stringify(payloadFor(scheme, { id, type, data }, newId))
    id ??= newId
  } else {
    requireOption(
      typeof body === 'string' && options.data === undefined,
      'Pass `body` as a string, and without `data`.',
    )
  }
  const secret = options.forged
    ? `whsec_${randomBytes(24).toString('base64')}`
    : (options.secret ?? process.env.OPENEMAIL_WEBHOOK_SECRET)
  const timestamp = Math.floor(Date.now() / 1000 - ageSeconds)
  const signed = await signWebhook({ payload: body, secret, scheme, timestamp, id, type })
  return { headers: { 'Content-Type': 'application/json', ...signed }, body }
}

/**
 * The same as a web `Request`, for a route handler or `app.request`. `url` may be a path.
 *
 * @example
 * const response = await POST(await signedRequest('/webhooks', { secret, type: 'email.bounced' }))
 */
export async function signedRequest(url: string | URL, options: EventOptions): Promise<Request> {
  const init = { method: 'POST', ...(await signEvent(options)) }
  return new Request(new URL(url, 'http://localhost'), init)
}
