import { emptyShare, hold, release } from './body-budget.ts'
import { type BodyErrorCode, type BodyLimits, bodyError } from './request.ts'
import { pace, stopPacing, tinyChunkCounter } from './tiny-chunks.ts'

export interface ChunkSink {
  /** If it returns a promise, wait for that before reading on. */
  write(chunk: Uint8Array): Promise<void> | undefined
  end(): void
  abort(): void
}

/** Starts to pass a body on. Once the function it returns is called, it drops what is left. */
export type ChunkSource = (sink: ChunkSink) => () => void

// Blocks grow with the body, so a sender holds little more than it has really sent.
const FIRST_BLOCK_BYTES = 8 * 1024
const LARGEST_BLOCK_BYTES = 64 * 1024

/**
 * Reads a body within the limits and the budget, and passes it on in blocks. The sender chooses the
 * size of its chunks, and a chunk of one byte takes hundreds to keep, so none is kept.
 */
export async function streamBody(
  source: ChunkSource,
  limits: BodyLimits,
  onBlock: (block: Uint8Array) => void,
): Promise<void> {
  const { maxBytes, timeoutMs, share = emptyShare(maxBytes) } = limits
  let block = new Uint8Array(0)
  let filled = 0
  let size = 0
  let isOver = false
  let settle: (failure?: BodyErrorCode) => void
  const settled = new Promise<BodyErrorCode | undefined>((resolve) => {
    settle = resolve
  })

  // Another request may call this, and on Workers it must not touch this one's timer or stream.
  function finish(failure?: BodyErrorCode): void {
    isOver = true
    settle(failure)
  }
  const evict = (): void => finish('receiver_overloaded')

  function startBlock(): void {
    if (filled) onBlock(block)
    const length = Math.min(Math.max(size, FIRST_BLOCK_BYTES), LARGEST_BLOCK_BYTES)
    if (!hold(share, Math.min(size + length, maxBytes), evict)) evict()
    block = new Uint8Array(length)
    filled = 0
  }

  function copy(chunk: Uint8Array): void {
    for (let offset = 0; offset < chunk.length; ) {
      if (!isOver && filled === block.length) startBlock()
      if (isOver) return
      const count = Math.min(chunk.length - offset, block.length - filled)
      block.set(count === chunk.length ? chunk : chunk.subarray(offset, offset + count), filled)
      offset += count
      filled += count
      size += count
    }
  }

  const isTooMany = tinyChunkCounter()
  function write(chunk: Uint8Array): Promise<void> | undefined {
    if (size + chunk.length > maxBytes) finish('body_too_large')
    copy(chunk)
    if (isOver || !isTooMany(chunk)) return undefined
    const resting = pace(share)
    return resting === 'refused' ? void evict() : resting
  }

  // A request that sends nothing also takes a block, which bounds how many can wait.
  startBlock()
  const stop = source({ write, end: () => finish(), abort: () => finish('body_aborted') })
  const timer = setTimeout(finish, timeoutMs, 'body_timeout')
  const failure = await settled
  clearTimeout(timer)
  stop()
  stopPacing(share)
  // A share that was given is its owner's to release, once the signature has been checked.
  if (!limits.share) release(share)
  if (failure) throw bodyError(failure)
  onBlock(block.subarray(0, filled))
}
