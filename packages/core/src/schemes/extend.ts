import { numberOption, requireOption } from '../errors.ts'
import type { Scheme } from '../signature/scheme.ts'
import { headerOf, readerOf, type Source } from './source.ts'

/** What can differ between two senders that sign alike. */
export interface SchemeTraits {
  /** Default: the body's `id`, or that of the extended scheme. */
  id?: Source
  /** Default: the body's `type`, or that of the extended scheme. */
  type?: Source
  /** Different events can have one id, so a duplicate must also have the same content. */
  sharedIds?: boolean
  /** The payload has no `data`, so `schemas` validate all of it. */
  bare?: boolean
  /** For a sender that does not take every 2xx as success. Default: 204. */
  successStatus?: 200 | 201 | 202 | 204
  /** Default: 400. */
  refusalStatus?: 400 | 401
  /** How long the sender waits for an answer. Default: 5000. */
  deadlineMs?: number
  maxBodyBytes?: number
  name?: string
}

export const TRAITS: string[] = [
  'id',
  'type',
  'sharedIds',
  'bare',
  'successStatus',
  'refusalStatus',
  'deadlineMs',
  'maxBodyBytes',
  'name',
] satisfies (keyof SchemeTraits)[]

/** A misspelt `timestampHeader` would switch the replay window off, and a misspelt `type` drop events. */
export function requireKnown(caller: string, options: object, known: string[]): void {
  requireOption(options && typeof options === 'object', `Pass ${caller} its options as an object.`)
  for (const option of Object.keys(options)) {
    requireOption(
      known.includes(option),
      `${caller} has no option \`${option}\`. Choose from: ${known.join(', ')}.`,
    )
  }
}

export const withoutUnset = <Value>(
  fields: [string | undefined, Value | undefined][],
): Record<string, Value> =>
  Object.fromEntries(fields.filter(([name, value]) => name && value !== undefined))

/**
 * Describes a sender that signs as `base` does, and differs in something else.
 *
 * @example
 * extendScheme(standardWebhooks, { type: 'event_type' })
 */
export function extendScheme(base: Scheme<unknown>, traits: SchemeTraits & { bare: true }): Scheme
export function extendScheme<Event>(base: Scheme<Event>, traits: SchemeTraits): Scheme<Event>
export function extendScheme(base: Scheme<unknown>, traits: SchemeTraits): Scheme<unknown> {
  requireOption(base?.read, 'Pass extendScheme a scheme first, such as standardWebhooks.')
  requireKnown('extendScheme', traits, TRAITS)
  const { id, type, ...plain } = traits
  const { successStatus = 204, refusalStatus = 400 } = plain
  requireOption(
    [200, 201, 202, 204].includes(successStatus),
    'Set successStatus to 200, 201, 202 or 204.',
  )
  requireOption([400, 401].includes(refusalStatus), 'Set refusalStatus to 400 or 401.')
  const readId = id === undefined ? undefined : readerOf('id', id)
  const readType = type === undefined ? undefined : readerOf('type', type)

  return {
    ...base,
    ...withoutUnset(Object.entries(plain)),
    deadlineMs: numberOption('deadlineMs', plain.deadlineMs, base.deadlineMs),
    types: readType ? undefined : base.types,
    computedId: readId ? typeof id === 'function' : base.computedId,
    write: (signatures, stamp) => ({
      ...base.write(signatures, stamp),
      ...withoutUnset([
        [headerOf(id), stamp.id],
        [headerOf(type), stamp.type],
      ]),
    }),
    identify(payload, header) {
      const usual = base.identify(payload, header)
      return {
        id: readId ? readId(payload, header) : usual.id,
        type: readType ? readType(payload, header) : usual.type,
      }
    },
  }
}
