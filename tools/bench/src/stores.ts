import type { EventStore } from '@openemail-webhooks/core'
import { postgresStore } from '@openemail-webhooks/postgres'
import { redisStore } from '@openemail-webhooks/redis'
import { sqliteStore } from '@openemail-webhooks/sqlite'
import { startPostgres, startRedis } from '@openemail-webhooks/test-servers'
import { Redis } from 'ioredis'
import pg from 'pg'
import { scratchPath } from './scratch.ts'

export const TITLES = { sqlite: 'SQLite', postgres: 'Postgres', redis: 'Redis' } as const
export type Backend = keyof typeof TITLES

export interface OpenStore {
  store: EventStore<unknown>
  /** A URL, or SQLite's path. */
  address: string
  stop(): Promise<unknown>
}

/** A store in this process, on a new database. */
export async function newStore(backend: Backend): Promise<OpenStore> {
  if (backend === 'sqlite') {
    const address = scratchPath()
    const store = sqliteStore(address)
    return { store, address, stop: store.close }
  }
  const { url, stop } = await (backend === 'redis' ? startRedis() : startPostgres())
  if (backend === 'redis') {
    const client = new Redis(url)
    return { store: redisStore(client), address: url, stop: () => client.quit().then(stop) }
  }
  const pool = new pg.Pool({ connectionString: url })
  return { store: postgresStore(pool), address: url, stop: () => pool.end().then(stop) }
}
