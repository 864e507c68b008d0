import { openEmailWebhook } from '@openemail-webhooks/next'
import { database, store } from '@/lib/database'
import { recordEvent, summarize } from '@/lib/events'
import { type Suppression, suppress } from '@/lib/suppressions'

const REASONS = new Map<string, Suppression['reason']>([
  ['email.bounced', 'bounced'],
  ['email.complained', 'complained'],
])

export const POST = openEmailWebhook({
  name: 'suppressions',
  store,
  on: {
    '*': async (event, ctx) => {
      const db = database()
      const summary = summarize(event)
      const { address, createdAt } = summary
      const reason = REASONS.get(event.type)
      // Both writes commit with the step's marker, so they happen once even across a crash.
      await ctx.once('record', () => {
        recordEvent(db, summary)
        if (address && reason) suppress(db, { address, reason, createdAt })
      })
      // It is still acknowledged: no retry would give it an address.
      if (reason && !address) console.error('Event %j has no address in data.recipient.', event.id)
    },
  },
})
