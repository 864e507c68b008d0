import { setTimeout as sleep } from 'node:timers/promises'
import { audit } from '../audit.ts'
import { percentile, type Scenario } from '../scenario.ts'
import { type Answer, type Delivery, deliveries } from '../sender.ts'
import { inLanes } from '../waiting.ts'

const EVENTS = 100
const SEND_GAP_MS = 25

/** Handlers outlive the sender's deadline and their claims' period while copies keep arriving. */
export const slowHandler: Scenario = {
  name: 'slow-handler',
  width: 6,
  async prepare(stage, { size, mode }) {
    const { sender, evidence } = await stage.serve({ claimSeconds: 5 })
    // Opens the connections and creates the tables, which is not what this measures.
    await inLanes(8, await deliveries('warm', 100, {}), sender.deliver)
    return async () => {
      const events = await deliveries('evt', EVENTS, { workMs: size.slowHandlerMs })
      const posts: Promise<Answer>[] = []
      for (const endAt = Date.now() + size.slowHandlerMs; Date.now() < endAt; ) {
        posts.push(sender.post(events[posts.length % EVENTS] as Delivery))
        await sleep(SEND_GAP_MS)
      }
      // Inline, an event's first delivery waits for its handler by design.
      const answers = (await Promise.all(posts)).slice(mode === 'inline' ? EVENTS : 0)
      await Promise.all(events.map(sender.deliver))

      const found = await evidence()
      const p99 = percentile(
        answers.map(({ ms }) => ms),
        0.99,
      )
      return {
        figures: [
          `${EVENTS} events of ${size.slowHandlerMs / 1000} s`,
          `${found.started.length} runs`,
          `p99 ${p99.toFixed(1)} ms over ${answers.length} ${mode === 'inline' ? 'copies' : 'answers'}`,
        ],
        violations: audit(events, found, { oneRun: true }),
      }
    }
  },
}
