import { type ClientRequest, type IncomingHttpHeaders, request } from 'node:http'
import { text } from 'node:stream/consumers'
import { type SignOptions, signWebhook } from '@openemail-webhooks/core'

export const SECRET = 'adapter-suite-secret'
export const SIGNATURE = 'X-OpenEmail-Signature'

export interface Answer {
  status: number
  headers: IncomingHttpHeaders
  body: string
}

export interface Delivery extends Partial<Omit<SignOptions, 'payload'>> {
  body?: string | Uint8Array
  method?: string
  /** Sent as written, with no normalising. Default: `/hook`. */
  path?: string
  /** Laid over the signed headers. `undefined` removes one. */
  headers?: Record<string, string | string[] | undefined>
}

export const now = (): number => Math.floor(Date.now() / 1000)

export const eventBody = (id = 'evt_1', data: unknown = {}, type = 'email.bounced'): string =>
  JSON.stringify({ id, type, createdAt: '2027-01-01T00:00:00Z', data })

/** Starts a signed request on a connection of its own, and leaves the body to the caller. */
export async function open(
  port: number,
  delivery: Delivery,
): Promise<{ req: ClientRequest; body: Buffer; answer: Promise<Answer> }> {
  const { method = 'POST', path = '/hook' } = delivery
  const body = Buffer.from(delivery.body ?? eventBody())
  const headers = Object.entries({
    'content-type': 'application/json',
    'content-length': String(body.length),
    connection: 'keep-alive',
    ...(await signWebhook({ secret: SECRET, ...delivery, payload: body })),
    ...delivery.headers,
  }).filter(([, value]) => value !== undefined)
  const req = request({
    host: '127.0.0.1',
    port,
    method,
    path,
    headers: Object.fromEntries(headers),
    agent: false,
  })
  const answer = new Promise<Answer>((resolve, reject) => {
    req.on('error', reject).on('response', (res) => {
      const status = res.statusCode as number
      text(res).then((body) => resolve({ status, headers: res.headers, body }), reject)
    })
  })
  // A check that hangs up never asks for the answer.
  answer.catch(() => {})
  return { req, body, answer }
}

export async function send(port: number, delivery: Delivery = {}): Promise<Answer> {
  const { req, body, answer } = await open(port, delivery)
  req.end(body)
  return answer
}
