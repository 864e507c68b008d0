import type { IncomingMessage } from 'node:http'
import { PassThrough } from 'node:stream'
import {
  type BodyLimits,
  bodyAlreadyRead,
  nodeChunks,
  streamBody,
  takeBuffered,
  takeReplayed,
} from '@openemail-webhooks/core/adapter'
import getRawBody from 'raw-body'

/** What a framework knows about a body that its parser may have read. */
export interface BodySource {
  /** The bytes or text that the parser kept, if they are not on the request itself. */
  kept?: unknown
  /** What to tell the user when nothing was kept. */
  fix?: string
}

type Request = IncomingMessage & { rawBody?: unknown }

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

/** A getter is left alone: Vercel's parses the body, and throws if it is not JSON. */
const parsedBody = (req: Request): unknown => Object.getOwnPropertyDescriptor(req, 'body')?.value

function readStream(req: Request, limits: BodyLimits): Promise<Buffer> {
  // raw-body keeps every chunk that it is given, so it is given blocks.
  const blocks = new PassThrough()
  streamBody(nodeChunks(req), limits, (block) => blocks.write(block)).then(
    () => blocks.end(),
    (error) => blocks.destroy(error),
  )
  // No `length`: core tells a cut body from a forged one.
  return getRawBody(blocks)
}

async function readUnkept(req: Request, limits: BodyLimits): Promise<Uint8Array | undefined> {
  if (req.readableEncoding) return undefined
  if (req.readableDidRead) {
    const replayed = req.readableEnded && (await takeReplayed(req))
    return replayed ? Buffer.from(replayed.buffer) : undefined
  }
  return req.readableEnded ? Buffer.alloc(0) : readStream(req, limits)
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
    keptBytes(req.rawBody, length) ?? keptBytes(kept, length) ?? keptBytes(parsedBody(req), length)
  if (bytes) return bytes

  const buffered = takeBuffered(req, length)
  const body = (buffered && (await buffered)) ?? (await readUnkept(req, limits))
  if (!body) throw bodyAlreadyRead(fix)
  req.rawBody = body
  return body
}
