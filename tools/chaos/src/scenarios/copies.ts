import { audit } from '../audit.ts'
import type { Scenario } from '../scenario.ts'
import { deliveries } from '../sender.ts'
import { inLanes } from '../waiting.ts'

const COPIES = 50

/** Many copies of each event arrive at once, over all the receivers. It runs once. */
export const copies: Scenario = {
  name: 'copies',
  width: 3,
  async prepare(stage, { size }) {
    const { sender, evidence } = await stage.serve({ claimSeconds: 30 })
    return async () => {
      const events = await deliveries('evt', size.copiedEvents, { workMs: 20 })
      await inLanes(4, events, (event) =>
        Promise.all(Array.from({ length: COPIES }, () => sender.deliver(event))),
      )
      const found = await evidence()
      return {
        figures: [`${events.length} events, ${COPIES} copies each`, `${found.started.length} runs`],
        violations: audit(events, found, { oneRun: true }),
      }
    }
  },
}
