import { audit, unless } from '../audit.ts'
import type { Scenario } from '../scenario.ts'
import { delivery } from '../sender.ts'
import { inLanes } from '../waiting.ts'

const HEAP_MB = 512
// About 5 MB of small records, which take several times that once parsed.
const ROWS = Array.from({ length: 110_000 }, (_, n) => ({ to: `user${n}@example.com`, code: n }))

/** A backlog of large events is worked off within a small heap. */
export const large: Scenario = {
  name: 'large',
  modes: ['queued'],
  width: 1,
  async prepare(stage, { size }) {
    const events = Array.from({ length: size.largeEvents }, (_, n) => ({ id: `evt_${n}` }))
    const front = await stage.serve({ hasWorker: false, claimSeconds: 30 })
    await inLanes(2, events, async ({ id }) =>
      front.sender.deliver(await delivery(id, { workMs: 200, rows: ROWS })),
    )
    return async () => {
      const { fleet } = await stage.serve({ heapMb: HEAP_MB, claimSeconds: 30 })
      const found = await front.evidence()
      return {
        figures: [
          `${found.ended.length} of ${events.length} events of 5 MB handled in a ${HEAP_MB} MB heap`,
          `${fleet.deaths()} crashes`,
        ],
        violations: [
          ...audit(events, found, { oneRun: true }),
          ...unless(fleet.deaths() === 0, 'a receiver died'),
        ],
      }
    }
  },
}
