import { concat } from '../platform.ts'
import type { BodyLimits } from './request.ts'
import { type ChunkSink, type ChunkSource, streamBody } from './stream-body.ts'
import { tinyChunkCounter } from './tiny-chunks.ts'

type Reader = ReadableStreamDefaultReader<Uint8Array>

const MOST_DROPPED_BYTES = 64 * 1024 * 1024

const ignore = (): void => {}

/**
 * Drops the rest of a refused body, which the server would otherwise buffer. Cancelling is the last
 * resort: on Node it destroys the socket, and the refusal may never arrive.
 */
function droppingSink(reader: Reader): ChunkSink {
  const isTooMany = tinyChunkCounter()
  let dropped = 0
  return {
    write(chunk) {
      dropped += chunk.length
      return isTooMany(chunk) || dropped > MOST_DROPPED_BYTES ? reader.cancel() : undefined
    },
    end: ignore,
    abort: ignore,
  }
}

const webChunks =
  (stream: ReadableStream<Uint8Array>): ChunkSource =>
  (sink) => {
    const reader = stream.getReader()
    async function pump(): Promise<void> {
      try {
        for (let read = await reader.read(); !read.done; read = await reader.read()) {
          const resting = sink.write(read.value)
          if (resting) await resting
        }
        sink.end()
      } catch {
        sink.abort()
      }
    }
    pump()
    return () => {
      sink = droppingSink(reader)
    }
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
