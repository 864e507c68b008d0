import { type Backend, CONNECT_TIMEOUT_MS, driver, noSuchQueue } from './backend.ts'

const INSTALL = 'bullmq ioredis'

export async function openRedis(url: string, name: string): Promise<Backend> {
  const { Redis } = await driver(import('ioredis'), INSTALL)
  const { bullmqQueue, queueExists } = await driver(
    import('@openemail-webhooks/redis/queue'),
    INSTALL,
  )
  const client = new Redis(url, {
    lazyConnect: true,
    connectTimeout: CONNECT_TIMEOUT_MS,
    commandTimeout: CONNECT_TIMEOUT_MS,
    retryStrategy: () => null,
  })
  // The event has the cause. `connect` only says that the connection is closed.
  await new Promise((resolve, reject) => client.on('error', reject).connect().then(resolve, reject))

  if (!(await queueExists(client, name))) throw noSuchQueue(name, 'the URL')
  return { queue: bullmqQueue({ connection: client }), close: () => client.quit() }
}
