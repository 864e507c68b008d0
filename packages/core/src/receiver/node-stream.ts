// The ways to a body on Node's request. They are here, with no import of Node, because the Hono
// adapter needs them too, and runs everywhere.

import { concat } from '../platform.ts'
import { SMALL_BODY_BYTES } from './body-budget.ts'
import type { ChunkSource } from './stream-body.ts'
import { tinyChunkCounter } from './tiny-chunks.ts'

/** What is used of an `IncomingMessage`. */
export interface NodeStream {
  readonly readable: boolean
  readonly readableFlowing: boolean | null
  readonly readableLength: number
  read(): unknown
  pause(): unknown
  resume(): unknown
  destroy(): unknown
  on(event: string, listener: (chunk: Uint8Array) => void): unknown
  off(event: string, listener: (chunk: Uint8Array) => void): unknown
}

let turn: Promise<void> | undefined

/**
 * All the requests of one turn share the wait. It is not `setImmediate`, which stands still under the
 * fake timers of Jest and Vitest.
 */
function nextTurn(): Promise<void> {
  turn ??= globalThis.process
    .getBuiltinModule('node:timers/promises')
    .scheduler.yield()
    .then(() => {
      turn = undefined
    })
  return turn
}

/**
 * By the end of this turn of the event loop a small body is wholly buffered, and can be taken with
 * no listeners and no timer. Requests that came together are then also answered together. Any other
 * body is not waited for, since its chunks would pile up meanwhile.
 */
export function takeBuffered(
  stream: NodeStream,
  length: number,
): Promise<Uint8Array | undefined> | undefined {
  if (stream.readableFlowing !== null || !(length > 0 && length <= SMALL_BODY_BYTES)) return
  return nextTurn().then(() => {
    const body = stream.readableLength === length && stream.read()
    if (!ArrayBuffer.isView(body)) return undefined
    stream.resume()
    return body as Uint8Array
  })
}

/** For a stream that has ended: Vercel's helpers read the body, then replay it to listeners. */
export async function takeReplayed(stream: NodeStream): Promise<Uint8Array | undefined> {
  const chunks: Uint8Array[] = []
  let body: Uint8Array | undefined
  stream.on('data', (chunk) => chunks.push(chunk))
  stream.on('end', () => {
    body = concat(chunks)
  })
  await nextTurn()
  return body
}

export const nodeChunks =
  (stream: NodeStream): ChunkSource =>
  ({ write, end, abort }) => {
    let resting: Promise<void> | undefined
    function resume(): void {
      resting = undefined
      stream.resume()
    }
    function data(chunk: Uint8Array): void {
      resting = write(chunk)?.then(resume)
      if (resting) stream.pause()
    }
    // Another listener's full buffer must not stall the body.
    const pause = (): unknown => resting ?? stream.resume()
    const listeners = Object.entries({ data, end, error: abort, close: abort, pause })
    for (const [event, listener] of listeners) stream.on(event, listener)
    if (stream.readable) stream.resume()
    else abort()
    return () => {
      for (const [event, listener] of listeners) stream.off(event, listener)
    }
  }

/** Drops the rest of a refused body, so that the refusal gets through. Tiny chunks are cut off. */
export function dropRest(stream: NodeStream): void {
  const isTooMany = tinyChunkCounter()
  stream.on('data', (chunk) => isTooMany(chunk) && stream.destroy())
  stream.resume()
}
