// Sends the events from `from` on, and tells its parent how far `send` has acknowledged them.
import { setTimeout as sleep } from 'node:timers/promises'
import { standardWebhooks } from '@openemail-webhooks/core/schemes'
import { createSender } from '@openemail-webhooks/sender'
import { sqliteQueue } from '@openemail-webhooks/sqlite'

const { tls, secret, port, queuePath, from, total } = JSON.parse(process.env.SETUP)
const BATCH = 20

const sender = createSender({
  scheme: standardWebhooks,
  ca: tls.cert,
  allow: ['127.0.0.1'],
  resolve: () => ['127.0.0.1'],
  queue: sqliteQueue(queuePath),
  name: 'outgoing',
  endpoint: () => ({ url: `https://hooks.test:${port}/`, secret }),
  claimSeconds: 1,
  worker: { retryDelayMs: (attempt) => 200 * attempt },
  onAttempt: ({ ok }) => ok || process.send({ failed: true }),
})
process.on('disconnect', () => process.exit())
process.send({ acknowledged: from })

for (let next = from; next < total; next += BATCH) {
  const events = Array.from({ length: BATCH }, (_, i) => ({ id: `evt_${next + i}`, type: 'tick' }))
  await Promise.all(events.map((event) => sender.send({ endpointId: 'only', event })))
  process.send({ acknowledged: next + BATCH })
  await sleep(40)
}
