import { WebhookError } from '../errors.ts'
import type { Claim, Leases, NewEvent } from '../store/records.ts'
import { type TimeLeft, within } from '../within.ts'
import { claimLost, classify } from './failure.ts'
import { recover } from './recover.ts'
import { type Ending, startRun, type Work } from './run.ts'
import type { Runtime } from './runtime.ts'
import { settle, settlementOf } from './settle.ts'

type Accepted = Awaited<ReturnType<Leases['accept']>>

const ignore = (): void => {}

export const eventInFlight = (): WebhookError =>
  new WebhookError('event_in_flight', 'Another copy is being handled. This one can be tried again.')

async function accept(runtime: Runtime, event: NewEvent, timeLeft: TimeLeft): Promise<Accepted> {
  const { leases, leaseMs, outages } = runtime
  const accepting = outages.watch(leases.accept(event, crypto.randomUUID(), leaseMs))
  try {
    return await within(timeLeft(), 'store', accepting)
  } catch (error) {
    outages.suspect()
    // A claim that lands after we gave up must not block the sender's next try.
    accepting
      .then((late) => {
        if (typeof late === 'string' || !('claimed' in late)) return
        const settlement = settlementOf(runtime, late.claimed, { failure: classify(error) }, 0)
        return settle(runtime, late.claimed, settlement, ignore)
      })
      .catch(ignore)
    throw error
  }
}

/** Resolves to the claim, or to nothing if the event is handled already. */
async function claimNow(
  runtime: Runtime,
  event: NewEvent,
  timeLeft: TimeLeft,
): Promise<Claim | undefined> {
  let accepted = await accept(runtime, event, timeLeft)
  if (typeof accepted === 'object' && 'lapsed' in accepted) {
    await within(timeLeft(), 'store', recover(runtime, [accepted.lapsed]))
    accepted = await accept(runtime, event, timeLeft)
  }
  if (accepted === 'handled') return undefined
  if (accepted === 'busy' || 'lapsed' in accepted) throw eventInFlight()
  return accepted.claimed
}

/**
 * Resolves once the run has ended and that is recorded. It resolves sooner, with a failure, if the
 * sender can be told already that this try is lost. The run then goes on to its end.
 */
function runAndRecord(
  runtime: Runtime,
  claim: Claim,
  work: Work,
  timeLeft: TimeLeft,
): Promise<Ending> {
  return new Promise((resolve) => {
    const fail = (error: unknown): void => resolve({ failure: classify(error) })
    const startedAt = performance.now()
    const run = startRun(runtime, claim, work, {
      onAbort: fail,
      // A renewal tells a slow step from a frozen store, for which a sender must not wait.
      onStep: (committing, probe) =>
        within(timeLeft(), 'store', committing.catch(ignore))
          .catch(() => within(timeLeft(), 'store', probe()))
          .catch(fail),
    })

    run.ended.then(async (ending) => {
      const settlement = settlementOf(runtime, claim, ending, performance.now() - startedAt)
      // The handler's own failure says more than the store's.
      const unrecorded = (error: unknown): void =>
        resolve({ ...ending, failure: ending.failure ?? classify(error) })
      try {
        const settling = settle(runtime, claim, settlement, unrecorded)
        if (await within(timeLeft(), 'store', settling)) resolve(ending)
        else unrecorded(claimLost())
      } catch (error) {
        unrecorded(error)
      }
    })
  })
}

/** Runs an event while its sender waits. An ending with no failure is on disk. */
export async function runInline(
  runtime: Runtime,
  event: NewEvent,
  work: Work,
  timeLeft: TimeLeft,
): Promise<Ending | 'duplicate'> {
  const claim = await claimNow(runtime, event, timeLeft)
  return claim ? runAndRecord(runtime, claim, work, timeLeft) : 'duplicate'
}
