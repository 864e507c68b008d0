import type { EventStore } from '@openemail-webhooks/core'
import { requireKnown, requireOption } from '@openemail-webhooks/core/backend'
import type { RedisClient } from './client.ts'
import { connectionOf } from './connection.ts'
import { listNames } from './names.ts'
import { type Durability, redisRecords } from './records.ts'

export interface RedisStoreOptions {
  /**
   * What keeps a queued event if the server dies. `'replicas'` is for a server with replicas and no
   * append-only file, such as ElastiCache. Default: `'aof'`.
   */
  durability?: Durability | undefined
}

/**
 * Keeps events and their history in Redis. The client stays yours to close.
 *
 * @example
 * openEmailWebhook({ name: 'billing', store: redisStore(new Redis(url)), on })
 */
export function redisStore(client: RedisClient, options: RedisStoreOptions = {}): EventStore {
  requireOption(
    typeof client?.eval === 'function' && typeof client.on === 'function',
    'Pass redisStore a client: `new Redis(url)` from ioredis, or `createClient({ url })` from redis.',
  )
  requireKnown('redisStore', options, ['durability'])
  const { durability = 'aof' } = options
  requireOption(
    durability === 'aof' || durability === 'replicas',
    "Set `durability` to 'aof' or 'replicas'.",
  )
  const connection = connectionOf(client)
  return {
    defaultMaxBytes: 64 * 1024 * 1024,
    open: (name, { mustBeDurable }) =>
      redisRecords(connection, name, mustBeDurable ? durability : undefined),
    names: () => listNames(connection),
  }
}
