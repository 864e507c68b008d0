import { setTimeout as sleep } from 'node:timers/promises'
import { openEmail } from '@openemail-webhooks/core/schemes'
import { bullmqQueue } from '@openemail-webhooks/redis/queue'
import { createSender } from '@openemail-webhooks/sender'
import { compare, type Measure, perSecond, type Sampler } from '../compare.ts'
import { start } from '../contender.ts'
import { KiB, newEvent, SECRET } from '../events.ts'
import { newStore } from '../stores.ts'

const FAILING = 3000
const HEALTHY = 1000

/** Queued deliveries to healthy endpoints, while thousands of others have a streak of failures. */
export const failingEndpoints: Measure = async function* () {
  const receiver = await start('guards.node')
  const url = `http://127.0.0.1:${receiver.port}/hook`
  const { store, address, stop } = await newStore('redis')
  const closers: (() => Promise<void>)[] = []

  async function healthyBeside(failing: number): Promise<Sampler> {
    const counts = { good: 0, bad: 0 }
    const sender = createSender({
      scheme: openEmail,
      allow: ['127.0.0.1'],
      name: `beside-${failing}`,
      store,
      queue: bullmqQueue({ connection: { url: address } }),
      endpoint: (id) => ({ url, secret: id.startsWith('bad') ? 'a wrong secret' : SECRET }),
      onAttempt: ({ ok }) => counts[ok ? 'good' : 'bad']++,
      worker: { retryDelayMs: () => 3_600_000 },
    })
    closers.push(sender.close)

    async function sendToNew(kind: keyof typeof counts, count: number): Promise<void> {
      const done = counts[kind] + count
      const send = (): Promise<void> =>
        sender.send({ endpointId: kind + crypto.randomUUID(), event: JSON.parse(newEvent(KiB)) })
      await Promise.all(Array.from({ length: count }, send))
      while (counts[kind] < done) await sleep(2)
    }

    await sendToNew('bad', failing)
    return () => perSecond(HEALTHY, () => sendToNew('good', HEALTHY))
  }

  yield compare(
    {
      name: `Sender on Redis, beside ${FAILING.toLocaleString('en')} failing endpoints`,
      beside: 'none failing',
      unit: 'deliveries/s',
    },
    await healthyBeside(FAILING),
    await healthyBeside(0),
  )
  await Promise.all(closers.map((close) => close()))
  await Promise.all([stop(), receiver.stop()])
}
