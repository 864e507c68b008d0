import { redisStore } from '@openemail-webhooks/redis'
import { CONNECT_TIMEOUT_MS, type Database, driverMissing, ifInstalled } from './database.ts'

interface Client {
  on(event: 'error', listener: (error: Error) => void): unknown
  connect(): Promise<unknown>
}

/** The event has the cause. `connect` may only say that the connection is closed. */
const connect = (client: Client): Promise<unknown> =>
  new Promise((resolve, reject) => {
    client.on('error', reject)
    client.connect().then(resolve, reject)
    setTimeout(reject, CONNECT_TIMEOUT_MS, new Error('Redis did not answer')).unref()
  })

/** Through whichever of the two drivers the app has. */
export async function openRedis(url: string): Promise<Database> {
  const ioredis = await ifInstalled(import('ioredis'))
  if (ioredis) {
    const client = new ioredis.Redis(url, { lazyConnect: true, retryStrategy: () => null })
    await connect(client)
    return { store: redisStore(client), close: async () => client.disconnect() }
  }
  const redis = await ifInstalled(import('redis'))
  if (!redis) throw driverMissing('ioredis')
  const client = redis.createClient({ url, socket: { reconnectStrategy: false } })
  await connect(client)
  return { store: redisStore(client), close: async () => client.destroy() }
}
