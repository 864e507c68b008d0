import { numberOption, requireOption } from '../errors.ts'
import { utf8 } from '../platform.ts'
import { classify } from '../run/failure.ts'
import { identify, parsePayload } from '../signature/parse.ts'
import { noDeadline } from '../within.ts'
import type { Deliver } from './deliver.ts'
import { failedWith, type Outcome } from './outcome.ts'
import type { Settings } from './settings.ts'

export interface BackfillOptions<Item> {
  /** Required if the receiver has tenants. */
  tenant?: string
  /** For senders whose id or type travels in a header, and so is not in the event itself. */
  map?: (item: Item) => { event: object; id: string; type?: string }
  /** Default: 100. Set 1 to keep the order. */
  concurrency?: number
}

export interface BackfillResult {
  handled: number
  queued: number
  duplicate: number
  ignored: number
  /** The events that are neither handled nor queued. Backfill them again. */
  failed: Outcome[]
}

/** Sends events that were fetched from a sender's API through deduplication and the handlers. */
export async function backfill<Item>(
  settings: Settings,
  deliver: Deliver,
  items: Iterable<Item> | AsyncIterable<Item>,
  { tenant, map, concurrency }: BackfillOptions<Item>,
): Promise<BackfillResult> {
  requireOption(
    typeof items === 'object' &&
      (Symbol.iterator in Object(items) || Symbol.asyncIterator in Object(items)),
    'Pass backfill a list of events, or an async iterable of them.',
  )
  const { name, scheme } = settings
  const lanes = numberOption('concurrency', concurrency, 100, 1, 10_000)
  const result: BackfillResult = { handled: 0, queued: 0, duplicate: 0, ignored: 0, failed: [] }

  async function one(item: Item): Promise<void> {
    const startedAt = performance.now()
    const outcome: Outcome = { kind: 'failed', source: 'backfill', name, tenant, durationMs: 0 }
    try {
      const mapped = map?.(item)
      const body = utf8(JSON.stringify(mapped ? mapped.event : item))
      const payload = parsePayload(scheme, body)
      // The id is the caller's word in either case; a rounded number would be another event's.
      const inBody = scheme.identify(payload, () => undefined)
      const found = { id: mapped?.id ?? inBody.id, type: mapped?.type ?? inBody.type }
      // GitHub's API names the event without its action, as its header does.
      if (
        scheme.actions &&
        /^[^.]+$/.test(mapped?.type ?? '') &&
        typeof payload.action === 'string'
      )
        found.type += `.${payload.action}`
      requireOption(
        typeof found.id !== 'number' || Number.isSafeInteger(found.id),
        'An id above 2^53 has lost digits. Give it as a string, through `map`.',
      )
      const { id, type } = identify(
        { ...scheme, identify: () => found },
        payload,
        body,
        () => undefined,
      )
      requireOption(
        type || settings.handlerFor(type),
        'The event has no type. Give it through `map`, or say where it is with extendScheme.',
      )
      Object.assign(outcome, { id, type })
      const { kind, failure } = await deliver({ id, type, tenant, body, payload }, noDeadline)
      Object.assign(outcome, failure ? failedWith(failure) : { kind })
      if (!failure) result[kind]++
    } catch (error) {
      Object.assign(outcome, failedWith(classify(error)))
    }
    if (outcome.code) result.failed.push(outcome)
    outcome.durationMs = performance.now() - startedAt
    settings.report(outcome)
  }

  // The lanes share one iterator, so a long source is never held in memory.
  const shared = (async function* () {
    yield* items
  })()
  const ends = await Promise.allSettled(
    Array.from({ length: lanes }, async () => {
      for await (const item of shared) await one(item)
    }),
  )
  for (const end of ends) if (end.status === 'rejected') throw end.reason
  return result
}
