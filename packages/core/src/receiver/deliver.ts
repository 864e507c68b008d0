import type { Processor } from '../processor/processor.ts'
import { type Ending, noSteps, type RunTools, type Work } from '../run/run.ts'
import { keyOf } from '../store/key.ts'
import type { Incoming } from '../store/text.ts'
import type { TimeLeft } from '../within.ts'
import { eventKey } from './event-key.ts'
import { callApp, callHandler, type Verified } from './handle.ts'
import type { Next } from './request.ts'
import type { Settings } from './settings.ts'

/** Unless it has a failure, the event is handled or on disk. */
export interface Delivered extends Ending {
  kind: 'handled' | 'duplicate' | 'queued' | 'ignored'
}

/** Takes a verified event to its handler, to the queue, or to the app behind a guard. */
export type Deliver = (
  event: Verified,
  timeLeft: TimeLeft,
  app?: Next<unknown, unknown>,
) => Promise<Delivered>

/** What a guard with no store has: nothing that could lapse, time out or be written. */
const toolsWithoutStore = (idempotencyKey: string): RunTools => ({
  attempt: 1,
  replay: 0,
  idempotencyKey,
  signal: () => new AbortController().signal,
  step: () => Promise.reject(noSteps()),
})

export const delivererWithoutStore =
  (settings: Settings): Deliver =>
  async (event, _timeLeft, app) => {
    const tools = toolsWithoutStore(await eventKey(settings, event.tenant, event.id, event.payload))
    const { answer, failure } = await callApp(settings, event, tools, app as Next<unknown, unknown>)
    return { kind: 'handled', answer, failure }
  }

export function deliverer(settings: Settings, processor: Processor, isQueued: boolean): Deliver {
  async function keyFor({ tenant, id, payload }: Verified, timeLeft: TimeLeft): Promise<string> {
    // Format version 1 keyed these by their id alone, and what it stored must still deduplicate.
    if (settings.scheme.sharedIds) {
      const formerKey = await keyOf(settings.name, tenant, id)
      if (await processor.stateOf(formerKey, timeLeft)) return formerKey
    }
    return eventKey(settings, tenant, id, payload)
  }

  async function run(event: Incoming, work: Work, timeLeft: TimeLeft): Promise<Delivered> {
    const ending = await processor.run(event, work, timeLeft)
    return ending === 'duplicate' ? { kind: ending } : { kind: 'handled', ...ending }
  }

  return async (verified, timeLeft, app) => {
    const { id, type, tenant, body } = verified
    const event = { key: await keyFor(verified, timeLeft), id, type, tenant, body }
    if (app) return run(event, (tools) => callApp(settings, verified, tools, app), timeLeft)
    const handler = settings.handlerFor(type)
    if (!handler) return { kind: await processor.ignore(event, timeLeft) }
    if (isQueued) return { kind: await processor.enqueue(event, timeLeft) }
    return run(event, (tools) => callHandler(settings, verified, tools, handler), timeLeft)
  }
}
