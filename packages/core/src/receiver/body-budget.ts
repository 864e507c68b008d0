// Anyone can send a body, so a process holds only so many bytes whose signature is still unchecked.

const MiB = 1024 * 1024

/** Bodies up to this size have a pool of their own, which larger ones cannot use up. */
export const SMALL_BODY_BYTES: number = 64 * 1024
const SMALL_POOL_BYTES = 16 * MiB
const LARGE_POOL_BYTES = 48 * MiB

interface Pool {
  capacity: number
  bytes: number
  /** The bodies that are still arriving, led by the one that has gone longest without growing. */
  arriving: Set<Share>
}

/** One request's part of the budget. */
export interface Share {
  readonly maxBytes: number
  bytes: number
  pool: Pool | undefined
  /** Stops the reading of a body that has lost its place. */
  evict: (() => void) | undefined
}

// On the global object, so that the ES module and CommonJS builds, and every bundle, share them.
const POOLS: unique symbol = Symbol.for('openemail-webhooks.body-budget')
const host = globalThis as { [POOLS]?: Record<'small' | 'large', Pool> }

const emptyPool = (capacity: number): Pool => ({ capacity, bytes: 0, arriving: new Set() })

function poolFor(bytes: number): Pool {
  host[POOLS] ??= { small: emptyPool(SMALL_POOL_BYTES), large: emptyPool(LARGE_POOL_BYTES) }
  return bytes > SMALL_BODY_BYTES ? host[POOLS].large : host[POOLS].small
}

/** A receiver that allows bodies near the pool's size, or over it, still has room for two. */
const isOverfull = (pool: Pool, { maxBytes }: Share): boolean =>
  pool.bytes > pool.capacity && (pool !== host[POOLS]?.large || pool.bytes > 2 * maxBytes)

export const emptyShare = (maxBytes: number): Share => ({
  maxBytes,
  bytes: 0,
  pool: undefined,
  evict: undefined,
})

export function release(share: Share): void {
  if (!share.pool) return
  share.pool.bytes -= share.bytes
  if (share.evict) share.pool.arriving.delete(share)
  share.pool = undefined
}

/**
 * Sets the share to `bytes`, and tells whether there was room. Room is made by evicting stalled
 * bodies, which would otherwise lock out genuine ones. A share with no `evict` keeps its place.
 */
export function hold(share: Share, bytes: number, evict?: () => void): boolean {
  release(share)
  const pool = poolFor(bytes)
  share.pool = pool
  share.bytes = bytes
  share.evict = evict
  pool.bytes += bytes
  if (pool.bytes > pool.capacity) {
    for (const stalest of pool.arriving) {
      if (!isOverfull(pool, stalest)) continue
      release(stalest)
      stalest.evict?.()
      if (pool.bytes <= pool.capacity) break
    }
    if (isOverfull(pool, share)) {
      release(share)
      return false
    }
  }
  if (evict) pool.arriving.add(share)
  return true
}
