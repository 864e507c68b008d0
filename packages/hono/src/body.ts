import type { IncomingMessage } from 'node:http'
import {
  type BodyLimits,
  bodyAlreadyRead,
  collectBody,
  nodeChunks,
  readWebBody,
  takeBuffered,
  takeReplayed,
} from '@openemail-webhooks/core/adapter'
import type { Context } from 'hono'

/** Hono types its body cache by value, and fills it with promises. */
type BodyCache = Partial<Record<'arrayBuffer' | 'blob' | 'text', Promise<BodyInit>>>

/** What @hono/node-server puts in `c.env.incoming`. It offers `rawBody` to later readers. */
type Incoming = IncomingMessage & { rawBody?: Uint8Array }

const FIX = 'Mount the webhook before the middleware that reads it.'

/** Reads Node's own stream where it can, since the web stream is slow, and buffers ahead. */
async function readIncoming(
  incoming: Incoming,
  length: number,
  limits: BodyLimits,
): Promise<Uint8Array | undefined> {
  if (incoming.readableDidRead) return incoming.readableEnded ? takeReplayed(incoming) : undefined
  // A stream that a tracer has set flowing cannot wait.
  if (!incoming.readableFlowing) {
    // During this wait, a web stream that earlier middleware has opened takes hold of Node's.
    const buffered = await takeBuffered(incoming, length)
    if (buffered || incoming.readableFlowing !== null) return buffered
  }
  return Buffer.from((await collectBody(nodeChunks(incoming), limits)).buffer)
}

async function readUnkept(
  { req, env }: Context,
  length: number,
  limits: BodyLimits,
): Promise<Uint8Array | undefined> {
  const incoming: Incoming | undefined = env?.incoming
  const wasRead = incoming?.readableDidRead
  if (incoming && !incoming.rawBody) {
    const body = await readIncoming(incoming, length, limits)
    if (body) {
      incoming.rawBody = body
      return body
    }
  }
  if (req.raw.bodyUsed) return undefined
  const body = await readWebBody(req.raw, limits)
  // Whatever read Node's stream may have put the body in a new request, or may have taken it.
  return wasRead && body.length < (length || 1) ? undefined : body
}

/** The bytes as sent: those that Hono kept, or else read now and kept for later handlers. */
export async function readBody(c: Context, limits: BodyLimits): Promise<Uint8Array> {
  const cache = c.req.bodyCache as BodyCache
  const length = c.req.header('content-length')
  // Not `req.arrayBuffer()`, which in Hono 4 would rebuild a body from a parsed form or object.
  const kept = cache.arrayBuffer ?? cache.blob ?? cache.text
  if (kept) {
    const body = new Uint8Array(await new Response(await kept).arrayBuffer())
    // Decoding to text drops a byte-order mark and replaces what is not UTF-8.
    if (!cache.text || !length || body.length === Number(length)) return body
  } else {
    const body = await readUnkept(c, Number(length), limits)
    if (body) {
      const whole = body.buffer.byteLength === body.length ? body : new Uint8Array(body)
      cache.arrayBuffer = Promise.resolve(whole.buffer as ArrayBuffer)
      return body
    }
  }
  throw bodyAlreadyRead(FIX)
}
