import { setTimeout as sleep } from 'node:timers/promises'
import { type Handler, NonRetryableError, type OpenEmailEvent } from '@openemail-webhooks/core'
import { openEmailWebhook } from '@openemail-webhooks/koa'
import { sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'

const file = process.env.DATABASE_FILE ?? 'webhooks.db'
export const store = sqliteStore(file)

store.db.exec(`CREATE TABLE IF NOT EXISTS suppressions (
  address TEXT PRIMARY KEY,
  reason TEXT NOT NULL,
  createdAt TEXT NOT NULL
)`)

const suppress: Handler<OpenEmailEvent, typeof store.db> = async (event, ctx) => {
  const { recipient } = Object(event.data)
  // Logged as an error, and kept as dead: no retry would give it an address.
  if (typeof recipient !== 'string' || !recipient.includes('@'))
    throw new NonRetryableError('The event has no address in data.recipient.')

  // Stands for slow work, such as a call to a CRM. The sender already has its answer.
  await sleep(1000, undefined, { signal: ctx.signal })

  // A retry repeats the work above, but never this step.
  await ctx.once('suppress', (tx) => {
    tx.prepare(
      `INSERT INTO suppressions VALUES (:address, :reason, :createdAt)
       ON CONFLICT (address) DO UPDATE SET reason = :reason, createdAt = :createdAt
       WHERE :createdAt > createdAt -- No order is promised: the newest event wins.`,
    ).run({
      address: recipient.trim().toLowerCase(),
      reason: event.type.replace('email.', ''),
      // A date that cannot be read counts as now.
      createdAt: new Date(event.createdAt).toJSON() ?? new Date().toJSON(),
    })
  })
}

export const webhooks = openEmailWebhook({
  path: '/webhooks/openemail',
  name: 'suppressions',
  store,
  queue: sqliteQueue(file),
  on: { 'email.bounced': suppress, 'email.complained': suppress },
})
