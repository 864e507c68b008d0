import { WebhookConfigError } from '@openemail-webhooks/core'
import { type BodyLimits, readWebBody } from '@openemail-webhooks/core/adapter'
import type { HonoRequest } from 'hono'

/** Hono types its body cache by value, and fills it with promises. */
type BodyCache = Partial<Record<'arrayBuffer' | 'blob' | 'text', Promise<BodyInit>>>

/** The bytes as sent: those that Hono kept, or else read now and kept for later handlers. */
export async function readBody(req: HonoRequest, limits: BodyLimits): Promise<Uint8Array> {
  const cache = req.bodyCache as BodyCache
  const length = req.header('content-length')
  // Not `req.arrayBuffer()`, which in Hono 4 would rebuild a body from a parsed form or object.
  const kept = cache.arrayBuffer ?? cache.blob ?? cache.text
  if (kept) {
    const body = new Uint8Array(await new Response(await kept).arrayBuffer())
    // Decoding to text drops a byte-order mark and replaces what is not UTF-8.
    if (!cache.text || !length || body.length === Number(length)) return body
  } else if (!req.raw.bodyUsed) {
    const body = await readWebBody(req.raw, length, limits)
    cache.arrayBuffer = Promise.resolve(body.buffer as ArrayBuffer)
    return body
  }
  throw new WebhookConfigError(
    'raw_body_missing',
    'The raw body is gone. Mount the webhook before the middleware that reads it.',
  )
}
