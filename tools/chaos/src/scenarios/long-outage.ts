import { setTimeout as sleep } from 'node:timers/promises'
import { audit, unless } from '../audit.ts'
import type { Database } from '../database.ts'
import type { Scenario } from '../scenario.ts'
import { deliveries } from '../sender.ts'
import { until } from '../waiting.ts'

const EVENTS = 30
const WORK_MS = 3000

/** The database is away for longer than a claim lasts, while handlers succeed. None runs again. */
const outlasting =
  (
    begin: (database: Database) => unknown,
    end: (database: Database) => unknown,
  ): Scenario['prepare'] =>
  async ({ database, serve, started }, { size }) => {
    const { claimSeconds, outageMs } = size.longOutage
    const { fleet, sender, evidence } = await serve({ claimSeconds })
    return async () => {
      const events = await deliveries('evt', EVENTS, { workMs: WORK_MS })
      const pending = events.map(sender.deliver)
      // A step that met the outage would fail its run, which is not what this is about.
      const written = async (): Promise<string[]> => (await database.writes?.()) ?? started()
      await until('all are running', async () => (await written()).length === EVENTS)
      await sleep(200)
      await begin(database)
      await sleep(outageMs)
      await end(database)
      await Promise.all(pending)

      const found = await evidence()
      return {
        figures: [
          `away for ${outageMs / 1000} s, claims of ${claimSeconds} s`,
          `${found.started.length} runs of ${EVENTS} events`,
        ],
        violations: [
          ...audit(events, found, { oneRun: true }),
          ...unless(!fleet.log().includes('process_died'), 'a living process was taken for dead'),
        ],
      }
    }
  }

export const longStop: Scenario = {
  name: 'long-stop',
  backends: ['postgres', 'redis'],
  width: 4,
  prepare: outlasting(
    (database) => database.kill(),
    (database) => database.start(),
  ),
}

export const longFreeze: Scenario = {
  name: 'long-freeze',
  width: 6,
  prepare: outlasting(
    (database) => database.freeze(),
    (database) => database.thaw(),
  ),
}
