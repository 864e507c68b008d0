import type { Pool, PoolClient, PoolConfig } from 'pg'

export interface Connection {
  client: PoolClient
  /** Rejects when the connection breaks. */
  broken: Promise<never>
  release(): void
  /** Closes it, for when it has failed or gone silent. */
  discard(): void
}

const CONNECT_TIMEOUT_MS = 8000
const CHECK_FOR_END_MS = 200

const ignore = (): void => {}

/**
 * Opens connections as the app's pool would, with its settings and its listeners, but outside it.
 * Inside it, a renewal would queue behind the app's slow queries until its lease lapsed, and a
 * connection attempt that is never answered would take one of its places for good.
 *
 * The caller bounds how many are in use. They keep no process alive, and end when the pool does.
 */
export function connectionsLike(appPool: Pool): () => Promise<Connection> {
  let current: Pool | undefined

  function retire(pool: Pool): void {
    if (current === pool) current = undefined
    if (!pool.ending) pool.end().catch(ignore)
  }

  function newPool(): Pool {
    const { options } = appPool
    const pool = new (appPool.constructor as new (config: PoolConfig) => Pool)({
      ...options,
      // The pool hides it from a spread.
      password: options.password,
      min: 0,
      max: Number.MAX_SAFE_INTEGER,
      connectionTimeoutMillis: options.connectionTimeoutMillis || CONNECT_TIMEOUT_MS,
      allowExitOnIdle: true,
    })
    for (const event of ['connect', 'acquire', 'release', 'remove', 'error'] as const)
      pool.on(event, (...details: unknown[]) => appPool.emit(event, ...details))

    // A pool has no event for its end.
    const watch = setInterval(() => {
      if (!appPool.ending && pool.totalCount > 0) return
      clearInterval(watch)
      retire(pool)
    }, CHECK_FOR_END_MS).unref()
    return pool
  }

  // A pool replaces an idle connection that breaks, but ends the process if nobody listens.
  appPool.on('error', ignore)

  return async () => {
    if (appPool.ending)
      throw new Error('The pool has ended. Close the receiver before you call pool.end().')
    current ??= newPool()
    const pool = current
    const client = await pool.connect()

    // Nor does a pool listen to a client that it has lent.
    let onError: (error: Error) => void = ignore
    const broken = new Promise<never>((_, reject) => {
      onError = reject
    })
    broken.catch(ignore)
    client.on('error', onError)
    return {
      client,
      broken,
      release() {
        client.off('error', onError)
        client.release()
      },
      discard() {
        client.release(true)
        // What silenced this one has probably silenced the idle ones, and each would cost a timeout.
        retire(pool)
      },
    }
  }
}
