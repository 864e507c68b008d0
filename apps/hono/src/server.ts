import { once } from 'node:events'
import type { Server } from 'node:http'
import { serve } from '@hono/node-server'
import { openEmailWebhook } from '@openemail-webhooks/hono'
import { Hono } from 'hono'
import { z } from 'zod'
import { isSuppressed, listSuppressions, store, suppress } from './suppressions.ts'

const Address = z.string().trim().toLowerCase().includes('@')
const Check = z.object({ address: Address })
// An event that a schema refuses is sent again, and no retry would give this one an address.
const Bounce = z.object({ recipient: Address.nullable() }).catch({ recipient: null })

const logNoAddress = (id: string): void =>
  console.error('Event %j has no address in data.recipient.', id)

const webhooks = openEmailWebhook({
  name: 'suppressions',
  store,
  schemas: { 'email.bounced': Bounce, 'email.complained': Bounce },
  on: {
    'email.bounced': ({ id, data: { recipient }, createdAt }, ctx) =>
      recipient
        ? ctx.once('suppress', (tx) => suppress(tx, recipient, 'bounced', createdAt))
        : logNoAddress(id),
    'email.complained': ({ id, data: { recipient }, createdAt }, ctx) =>
      recipient
        ? ctx.once('suppress', (tx) => suppress(tx, recipient, 'complained', createdAt))
        : logNoAddress(id),
  },
})

const app = new Hono()

app.all('/webhooks/openemail', webhooks)

app.get('/suppressions', (c) => c.json(listSuppressions()))

app.post('/suppressions/check', async (c) => {
  const { data } = Check.safeParse(await c.req.json().catch(() => undefined))
  return data
    ? c.json({ suppressed: isSuppressed(data.address) })
    : c.json({ error: 'Send { "address": "name@example.com" }.' }, 400)
})

const server = serve(
  { fetch: app.fetch, hostname: '127.0.0.1', port: Number(process.env.PORT ?? 3000) },
  ({ port }) => console.log(`Listening on http://127.0.0.1:${port}`),
) as Server

const GRACE_MS = 10_000

async function shutDown(): Promise<void> {
  // A keep-alive connection outlives `server.close()`, so each is closed once it falls idle.
  setInterval(() => server.closeIdleConnections(), 50)
  setTimeout(() => server.closeAllConnections(), GRACE_MS)
  await Promise.all([once(server.close(), 'close'), webhooks.close({ graceMs: GRACE_MS })])
  await store.close()
  process.exit()
}
process.once('SIGINT', shutDown).once('SIGTERM', shutDown)
