import { concat } from '../platform.ts'
import type { BodyLimits } from './request.ts'
import { type ChunkSource, streamBody } from './stream-body.ts'

const webChunks =
  (stream: ReadableStream<Uint8Array>): ChunkSource =>
  ({ write, end, abort }) => {
    const reader = stream.getReader()
    async function pump(): Promise<void> {
      for (let read = await reader.read(); !read.done; read = await reader.read()) write(read.value)
    }
    pump().then(end, abort)
    // Not cancelled: on Node that destroys the socket, and the refusal would never arrive.
    return () => reader.releaseLock()
  }

/** Reads a whole body within the limits. */
export async function collectBody(source: ChunkSource, limits: BodyLimits): Promise<Uint8Array> {
  const blocks: Uint8Array[] = []
  await streamBody(source, limits, (block) => blocks.push(block))
  return concat(blocks)
}

/**
 * Reads the body of a web `Request` within the limits. Not with `arrayBuffer()`, which keeps every
 * chunk, and cannot be stopped.
 */
export async function readWebBody(
  { body }: Pick<Request, 'body'>,
  limits: BodyLimits,
): Promise<Uint8Array> {
  return body ? collectBody(webChunks(body), limits) : new Uint8Array(0)
}
