import { once } from 'node:events'
import type { OpenEmailEvent } from '@openemail-webhooks/core'
import { openEmailWebhook } from '@openemail-webhooks/express'
import { sqliteStore } from '@openemail-webhooks/sqlite'
import express from 'express'

const store = sqliteStore(process.env.DATABASE_FILE ?? 'webhooks.db')
store.db.exec(`CREATE TABLE IF NOT EXISTS suppressions (
  address TEXT PRIMARY KEY, reason TEXT NOT NULL, createdAt TEXT NOT NULL
)`)

// Events arrive in any order, so an older one must not overwrite a newer.
const SUPPRESS = `INSERT INTO suppressions VALUES (?, ?, ?)
  ON CONFLICT (address) DO UPDATE SET reason = excluded.reason, createdAt = excluded.createdAt
  WHERE excluded.createdAt > suppressions.createdAt`

const addressIn = (value: unknown): string | undefined =>
  typeof value === 'string' && value.includes('@') ? value.trim().toLowerCase() : undefined

function suppress(tx: typeof store.db, event: OpenEmailEvent, reason: string): void {
  const address = addressIn(Object(event.data).recipient)
  if (!address) {
    // It is still acknowledged: no retry would give it an address.
    console.error('Event %j has no address in data.recipient.', event.id)
    return
  }
  // A date that cannot be read counts as now.
  const createdAt = new Date(event.createdAt).toJSON() ?? new Date().toJSON()
  tx.prepare(SUPPRESS).run(address, reason, createdAt)
}

const webhooks = openEmailWebhook({
  path: '/webhooks/openemail',
  name: 'suppressions',
  store,
  on: {
    'email.bounced': (event, ctx) => ctx.once('suppress', (tx) => suppress(tx, event, 'bounced')),
    'email.complained': (event, ctx) =>
      ctx.once('suppress', (tx) => suppress(tx, event, 'complained')),
  },
})

const app = express()

// Before the JSON parser: the signature is over the bytes as they were sent.
app.use(webhooks)
app.use(express.json())

app.get('/suppressions', (_req, res) => {
  res.json(store.db.prepare('SELECT * FROM suppressions ORDER BY address').all())
})

app.post('/suppressions/check', (req, res) => {
  const address = addressIn(req.body?.address)
  if (!address) return res.status(400).json({ error: 'Send { "address": "name@example.com" }.' })
  const row = store.db.prepare('SELECT 1 FROM suppressions WHERE address = ?').get(address)
  res.json({ suppressed: row !== undefined })
})

const port = Number(process.env.PORT ?? 3000)
const server = app.listen(port, '127.0.0.1', (error) => {
  if (error) throw error
  console.log(`Listening on http://127.0.0.1:${port}`)
})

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
