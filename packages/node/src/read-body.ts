import type { IncomingMessage } from 'node:http'
import { setImmediate } from 'node:timers'
import { WebhookConfigError } from '@openemail-webhooks/core'
import { type BodyLimits, bodyError } from '@openemail-webhooks/core/adapter'
import getRawBody from 'raw-body'

/** What a framework knows about a body that its parser may have read. */
export interface BodySource {
  /** The bytes or text that the parser kept, if they are not on the request itself. */
  kept?: unknown
  /** What to tell the user when nothing was kept. */
  fix?: string
}

type Request = IncomingMessage & { rawBody?: unknown; body?: unknown }

const BYTE_ORDER_MARK = '\uFEFF'

/** Text stands for the bytes only if decoding lost none of them, which its length shows. */
function keptBytes(kept: unknown, declaredLength: number): Uint8Array | undefined {
  if (ArrayBuffer.isView(kept)) return kept as Uint8Array
  if (typeof kept !== 'string') return undefined
  const lost = declaredLength - Buffer.byteLength(kept)
  if (!lost) return Buffer.from(kept)
  // Decoders drop a leading mark. If something else went missing, the signature will not match.
  return lost === 3 ? Buffer.from(BYTE_ORDER_MARK + kept) : undefined
}

function readStream(req: Request, { maxBytes, timeoutMs }: BodyLimits): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(bodyError('body_timeout')), timeoutMs)
    // No `length`: core tells a cut body from a forged one.
    getRawBody(req, { limit: maxBytes }, (error, body) => {
      clearTimeout(timer)
      if (error) reject(bodyError(error.status === 413 ? 'body_too_large' : 'body_aborted'))
      else resolve(body)
    })
    req.resume()
  })
}

/**
 * The body exactly as it was sent: the bytes that a parser kept, or else the stream's, which are
 * then kept as `req.rawBody`. It never rebuilds a parsed body, and never waits on a drained stream.
 */
export async function readNodeBody(
  req: Request,
  limits: BodyLimits,
  { kept, fix = 'Put the webhook before the body parser.' }: BodySource = {},
): Promise<Uint8Array> {
  const length = Number(req.headers['content-length'])
  const bytes =
    keptBytes(req.rawBody, length) ?? keptBytes(kept, length) ?? keptBytes(req.body, length)
  if (bytes) return bytes

  // By the end of this turn of the event loop a small body is wholly buffered, and can be taken
  // with no listeners and no timer. Requests that came together are then also answered together.
  let body: Uint8Array | undefined
  if (req.readableFlowing === null) {
    await new Promise((resolve) => setImmediate(resolve))
    if (req.readableLength === length && req.complete) body = keptBytes(req.read(), length)
  }
  if (!body && (req.readableDidRead || req.readableEncoding))
    throw new WebhookConfigError('raw_body_missing', `The body was already read. ${fix}`)
  body ??= req.readableEnded ? Buffer.alloc(0) : await readStream(req, limits)
  req.rawBody = body
  return body
}
