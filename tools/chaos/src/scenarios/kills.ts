import { audit, unless } from '../audit.ts'
import { RECEIVERS } from '../fleet.ts'
import type { Scenario } from '../scenario.ts'
import { type Delivery, deliveries, isAck } from '../sender.ts'
import { inLanes } from '../waiting.ts'

const DUPLICATE_SHARE = 0.3
// A duplicate follows its original by up to this many deliveries, so some overlap it and some do not.
const MAX_DUPLICATE_GAP = 200

function withDuplicates(events: Delivery[], random: () => number): Delivery[] {
  return events
    .flatMap((event, at) => [
      { event, at },
      ...(random() < DUPLICATE_SHARE ? [{ event, at: at + random() * MAX_DUPLICATE_GAP }] : []),
    ])
    .sort((a, b) => a.at - b.at)
    .map(({ event }) => event)
}

/** Receivers get `kill -9` under load. Nothing is lost, and each `ctx.once` write happens once. */
export const kills: Scenario = {
  name: 'kills',
  width: 2,
  async prepare(stage, { size, random }) {
    const { fleet, sender, evidence } = await stage.serve()
    return async () => {
      const events = await deliveries('evt', size.events, { workMs: 20 })
      const sends = withDuplicates(events, random)
      const total = sends.length
      const retries: Promise<void>[] = []
      for (let left = size.kills; left > 0; left--) {
        const stretch = sends.splice(0, Math.ceil(sends.length / left))
        const killAt = Math.floor(stretch.length * (0.3 + random() * 0.6))
        const victim = Math.floor(random() * RECEIVERS)
        await inLanes(32, stretch.entries(), async ([index, event]) => {
          if (index === killAt) fleet.kill(victim)
          if (!isAck(await sender.post(event))) retries.push(sender.deliver(event))
        })
        await fleet.ready()
      }
      await Promise.all(retries)

      const found = await evidence()
      return {
        figures: [
          `${events.length} events in ${total} deliveries`,
          `${fleet.deaths()} kills`,
          `${found.started.length - found.ended.length} runs cut short`,
          `${new Set(found.ended).size} handled`,
          ...(found.written ? [`${found.written.length} writes`] : []),
        ],
        violations: [
          ...audit(events, found, { oneRun: false }),
          ...unless(fleet.deaths() === size.kills, 'a receiver died that was not killed'),
        ],
      }
    }
  },
}
