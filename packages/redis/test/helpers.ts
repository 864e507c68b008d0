import { createHash, randomUUID } from 'node:crypto'
import { freePort, startRedis } from '@openemail-webhooks/test-servers'
import { Redis } from 'ioredis'
import { onTestFinished, vi } from 'vitest'

export const newKey = () => createHash('sha256').update(randomUUID()).digest('hex')

export const until = (check) => vi.waitFor(check, { timeout: 40_000, interval: 25 })

/** A server for one test. */
export async function ownServer(args = []) {
  const server = await startRedis(args)
  onTestFinished(() => server.stop())
  return server
}

/** A client for one test. */
export function connect(url) {
  const client = new Redis(url).on('error', () => {})
  onTestFinished(() => client.disconnect())
  return client
}

/** One node that holds every slot. It refuses commands that span slots, as any cluster does. */
export async function startCluster() {
  const server = await startRedis([
    ...['--cluster-enabled', 'yes', '--cluster-announce-ip', '127.0.0.1'],
    ...['--cluster-port', `${await freePort()}`],
  ])
  const admin = new Redis(server.url)
  await admin.call('CLUSTER', 'ADDSLOTSRANGE', 0, 16383)
  await vi.waitUntil(async () => (await admin.cluster('INFO')).includes('cluster_state:ok'), 30_000)
  admin.disconnect()
  return server
}
