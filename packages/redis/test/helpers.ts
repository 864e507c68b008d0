import { createHash, randomUUID } from 'node:crypto'
import { freePort, startRedis } from '@openemail-webhooks/test-servers'
import { Redis } from 'ioredis'
import { expect, onTestFinished, vi } from 'vitest'

export const newKey = () => createHash('sha256').update(randomUUID()).digest('hex')

export const newEvent = (fields = {}) => ({
  key: newKey(),
  id: `evt_${randomUUID()}`,
  type: 'email.sent',
  tenant: undefined,
  body: Buffer.from('{}'),
  ...fields,
})

/** Ends a claim as handled, unless `fields` say otherwise. */
export const settlement = ({ key, token }, fields = {}) => ({
  key,
  token,
  state: 'handled',
  attempts: 1,
  crashes: 0,
  delayMs: 0,
  lastError: undefined,
  cause: undefined,
  runs: '',
  details: '',
  keepMs: 600_000,
  keepsBody: true,
  ifLapsed: false,
  ...fields,
})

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

/** Three primaries that share the slots. It stands for the first of them, and `stop` ends all. */
export async function startCluster() {
  const shares = [
    [0, 5460],
    [5461, 10922],
    [10923, 16383],
  ]
  const nodes = []
  for (const slots of shares) {
    const busPort = await freePort()
    const server = await startRedis([
      ...['--cluster-enabled', 'yes', '--cluster-announce-ip', '127.0.0.1'],
      ...['--cluster-port', `${busPort}`],
    ])
    const admin = new Redis(server.url)
    await admin.call('CLUSTER', 'ADDSLOTSRANGE', ...slots)
    for (const other of nodes) await other.admin.cluster('MEET', '127.0.0.1', server.port, busPort)
    nodes.push({ server, admin })
  }
  for (const { admin } of nodes) {
    await until(async () => expect(await admin.cluster('INFO')).toContain('cluster_state:ok'))
    admin.disconnect()
  }
  const stop = () => Promise.all(nodes.map(({ server }) => server.stop()))
  return { ...nodes[0].server, stop }
}
