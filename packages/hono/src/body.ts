import type { IncomingMessage } from 'node:http'
import { WebhookConfigError } from '@openemail-webhooks/core'
import { type BodyLimits, readWebBody } from '@openemail-webhooks/core/adapter'
import type { Context } from 'hono'

/** Hono types its body cache by value, and fills it with promises. */
type BodyCache = Partial<Record<'arrayBuffer' | 'blob' | 'text', Promise<BodyInit>>>

/**
 * On @hono/node-server, a small body is wholly buffered by the end of this turn of the event loop.
 * Taking it there spares a web stream, and the server offers `rawBody` to later readers.
 */
async function takeBuffered(
  incoming: IncomingMessage & { rawBody?: Uint8Array },
  length: number,
): Promise<Uint8Array | undefined> {
  if (incoming.readableFlowing !== null) return undefined
  await new Promise((resolve) => setImmediate(resolve))
  if (incoming.readableLength !== length || incoming.rawBody) return undefined
  incoming.rawBody = incoming.read(length) ?? undefined
  if (incoming.rawBody) incoming.resume()
  return incoming.rawBody
}

/** The bytes as sent: those that Hono kept, or else read now and kept for later handlers. */
export async function readBody({ req, env }: Context, limits: BodyLimits): Promise<Uint8Array> {
  const cache = req.bodyCache as BodyCache
  const length = req.header('content-length')
  // Not `req.arrayBuffer()`, which in Hono 4 would rebuild a body from a parsed form or object.
  const kept = cache.arrayBuffer ?? cache.blob ?? cache.text
  if (kept) {
    const body = new Uint8Array(await new Response(await kept).arrayBuffer())
    // Decoding to text drops a byte-order mark and replaces what is not UTF-8.
    if (!cache.text || !length || body.length === Number(length)) return body
  } else {
    const body =
      (env?.incoming && (await takeBuffered(env.incoming, Number(length)))) ||
      (!req.raw.bodyUsed && (await readWebBody(req.raw, length, limits)))
    if (body) {
      const whole = body.buffer.byteLength === body.length ? body : new Uint8Array(body)
      cache.arrayBuffer = Promise.resolve(whole.buffer)
      return body
    }
  }
  throw new WebhookConfigError(
    'raw_body_missing',
    'The raw body is gone. Mount the webhook before the middleware that reads it.',
  )
}
