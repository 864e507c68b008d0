import type { JobSummary } from '@openemail-webhooks/core'
import { audit, unless } from '../audit.ts'
import type { Scenario } from '../scenario.ts'
import { deliveries, delivery } from '../sender.ts'

const MAX_ATTEMPTS = 5
const NEIGHBOURS = 40

/** One event kills each process that runs it. It ends up dead, and those beside it are handled. */
export const poison: Scenario = {
  name: 'poison',
  modes: ['queued'],
  width: 3,
  async prepare(stage) {
    // With no jitter, the events that crashed together come back together.
    const settings = { claimSeconds: 2, maxAttempts: MAX_ATTEMPTS, retryDelayMs: 200 }
    const service = await stage.serve(settings)
    const { fleet, sender } = service
    return async () => {
      const events = await deliveries('evt', NEIGHBOURS, { workMs: 100 })
      const killer = await delivery('poison', { workMs: 0, poison: true })
      await Promise.all(events.toSpliced(NEIGHBOURS / 2, 0, killer).map(sender.deliver))

      const found = await service.evidence()
      const dead = (await service.get<JobSummary[]>('/dead')) ?? []
      const reasons = dead.map(({ id, lastError }) => `${id} (${lastError?.split(':')[0]})`).join()
      const crashes = found.started.filter((id) => id === killer.id).length
      return {
        figures: [
          `dead after ${crashes} crashes`,
          `${new Set(found.ended).size} of ${NEIGHBOURS} neighbours handled`,
          `${found.started.length - found.ended.length - crashes} of their runs cut short`,
        ],
        violations: [
          ...audit(events, found, { oneRun: false }),
          ...unless(reasons === 'poison (process_died)', `the dead events are: ${reasons}`),
          ...unless(crashes <= MAX_ATTEMPTS, 'it ran more often than maxAttempts'),
          ...unless(fleet.deaths() === crashes, 'a receiver died of something else'),
        ],
      }
    }
  },
}
