import { createHash, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createConnection, createServer } from 'node:net'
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

/** One address for whichever server is the primary. Open connections stay where they are. */
export async function primaryAddress(server) {
  const address = { server, url: '' }
  const proxy = createServer((near) => {
    const far = createConnection(address.server.port, '127.0.0.1')
    near.on('error', () => far.destroy()).pipe(far)
    far.on('error', () => near.destroy()).pipe(near)
  }).listen(0, '127.0.0.1')
  onTestFinished(() => void proxy.close())
  await once(proxy, 'listening')
  address.url = `redis://127.0.0.1:${proxy.address().port}`
  return address
}
