import { strictEqual } from 'node:assert'
import { openEmail } from '@openemail-webhooks/core/schemes'
import { createSender } from '@openemail-webhooks/sender'
import { compare, type Measure, perSecond, type Sampler } from '../compare.ts'
import { start } from '../contender.ts'
import { HEADER, KiB, newEvent, SECRET, signature } from '../events.ts'
import type { RecipeEvent } from '../servers/recipe.ts'

const COUNT = 3000
const AT_ONCE = 64

const sending =
  (bytes: number, deliver: (event: RecipeEvent) => Promise<boolean>): Sampler =>
  () => {
    const events: RecipeEvent[] = Array.from({ length: COUNT }, () => JSON.parse(newEvent(bytes)))
    const lane = async (): Promise<void> => {
      for (let event = events.pop(); event; event = events.pop())
        strictEqual(await deliver(event), true)
    }
    return perSecond(COUNT, () => Promise.all(Array.from({ length: AT_ONCE }, lane)))
  }

export const sender: Measure = async function* () {
  const receiver = await start('guards.node')
  const url = `http://127.0.0.1:${receiver.port}/hook`
  const ours = createSender({ scheme: openEmail, allow: ['127.0.0.1'] })

  async function withFetch(event: RecipeEvent): Promise<boolean> {
    const body = JSON.stringify(event)
    const response = await fetch(url, {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json', [HEADER]: signature(body) },
    })
    await response.arrayBuffer()
    return response.ok
  }

  for (const bytes of [KiB, 10 * KiB]) {
    yield compare(
      {
        name: `Sender, ${bytes / KiB} KiB`,
        beside: '`fetch` with a signature',
        unit: 'deliveries/s',
        target: 1,
      },
      sending(bytes, async (event) => (await ours.deliver({ url, secret: SECRET, event })).ok),
      sending(bytes, withFetch),
    )
  }
  await Promise.all([ours.close(), receiver.stop()])
}
