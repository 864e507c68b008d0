import { serve } from '@hono/node-server'
import { openEmailWebhook } from '@openemail-webhooks/hono'
import { Hono } from 'hono'
import { z } from 'zod'
import { isSuppressed, listSuppressions, store, suppress } from './suppressions.ts'

const Address = z.string().trim().toLowerCase().includes('@')
const Check = z.object({ address: Address })
// An event that a schema refuses is sent again, and no retry would give this one an address.
const Recipient = z.object({ email: Address.nullable() }).catch({ email: null })

const app = new Hono()

app.all(
  '/webhooks/openemail',
  openEmailWebhook({
    name: 'suppressions',
    store,
    schemas: { 'email.bounced': Recipient, 'email.complained': Recipient },
    on: {
      'email.bounced': ({ data: { email }, createdAt }, ctx) =>
        email && ctx.once('suppress', (tx) => suppress(tx, email, 'bounced', createdAt)),
      'email.complained': ({ data: { email }, createdAt }, ctx) =>
        email && ctx.once('suppress', (tx) => suppress(tx, email, 'complained', createdAt)),
    },
  }),
)

app.get('/suppressions', (c) => c.json(listSuppressions()))

app.post('/suppressions/check', async (c) => {
  const { data } = Check.safeParse(await c.req.json().catch(() => undefined))
  return data
    ? c.json({ suppressed: isSuppressed(data.address) })
    : c.json({ error: 'Send { "address": "name@example.com" }.' }, 400)
})

serve(
  { fetch: app.fetch, hostname: '127.0.0.1', port: Number(process.env.PORT ?? 3000) },
  ({ port }) => console.log(`Listening on http://127.0.0.1:${port}`),
)
