// The one app that every runtime serves.
import { signWebhook, verifyWebhookSignature } from '@openemail-webhooks/core'
import * as schemes from '@openemail-webhooks/core/schemes'
import { memoryStore, openEmailWebhook, webhook } from '@openemail-webhooks/hono'
import { Hono } from 'hono'

const app = new Hono()
const log = []
const failed = new Set()

const inline = {
  name: 'runtimes',
  store: memoryStore(),
  maxBodyBytes: 500_000,
  on: {
    'email.sent': ({ id }) => log.push(`${id} done`),
    'email.failed': ({ id }) => {
      if (failed.has(id)) return log.push(`${id} done`)
      failed.add(id)
      throw new Error('The first run fails.')
    },
    'email.queued': async ({ id }) => {
      log.push(`${id} started`)
      while (!log.includes(`${id} released`)) await new Promise((wake) => setTimeout(wake, 10))
      log.push(`${id} done`)
    },
  },
}
app.all('/inline', openEmailWebhook(inline))
app.all('/impatient', openEmailWebhook({ ...inline, bodyTimeoutSeconds: 0.1 }))
app.get('/log', (c) => c.json(log))
app.post('/release/:id', (c) => c.json(log.push(`${c.req.param('id')} released`)))

const { extendScheme: _, hmacScheme, ...senders } = schemes
const house = hmacScheme({
  signatureHeader: 'X-Signatur',
  signaturePrefix: 'sha256=',
  timestampHeader: 'X-Zeit',
})
const echo = async (c) => c.json({ event: c.var.webhook, readAgain: await c.req.json() })

for (const [name, scheme] of Object.entries({ ...senders, house })) {
  app.post(`/guard/${name}`, webhook({ scheme, secret: (c) => c.env.SENDER_SECRET }), echo)
  // Core with no adapter: verifies a body, and answers with its own signature of it.
  app.post(`/core/${name}`, async (c) => {
    const options = { scheme, secret: c.env.SENDER_SECRET, payload: await c.req.arrayBuffer() }
    await verifyWebhookSignature({ ...options, headers: c.req.raw.headers })
    return c.json(await signWebhook(options))
  })
}
app.post(
  '/ed25519',
  webhook({ scheme: senders.standardWebhooks, secret: (c) => c.env.PUBLIC_KEY }),
  echo,
)
app.get('/runtime', (c) =>
  c.json({ agent: navigator.userAgent, hasNodeGlobals: 'process' in globalThis }),
)

export default app
