import { numberOption, requireKnown, requireOption } from '../errors.ts'
import { type EventState, FINISHED_STATES, OWED_STATES, type Query } from '../store/records.ts'
import { escapeText } from '../store/text.ts'

/** Every field that is given must match. */
export interface EventFilter<State extends EventState = EventState> {
  /** One id, or a list of up to 10,000. */
  id?: string | readonly string[] | undefined
  /** An exact type, or a prefix such as `'email.*'`. */
  type?: string | undefined
  tenant?: string | undefined
  state?: State | undefined
  /** Events that first came at this time or later. */
  since?: Date | undefined
  /** Events that first came before this time. */
  until?: Date | undefined
  /** A `cause` that `queue.causes` gave. */
  cause?: string | undefined
  /** A literal that the body holds, in any letter case. */
  text?: string | undefined
}

export interface PageOptions {
  /** Default: 50. */
  limit?: number | undefined
  /** The `nextCursor` of the page before. */
  cursor?: string | undefined
}

/** A filter that has been checked. */
export interface Search {
  query: Query
  text: string | undefined
}

export const ALL_STATES: readonly EventState[] = [...OWED_STATES, ...FINISHED_STATES]

const FIELDS = ['id', 'type', 'tenant', 'state', 'since', 'until', 'cause', 'text']
const MAX_IDS = 10_000

function textIn(
  filter: EventFilter,
  field: 'type' | 'tenant' | 'cause' | 'text',
): string | undefined {
  const value = filter[field]
  requireOption(value === undefined || typeof value === 'string', `Set \`${field}\` to a string.`)
  return value
}

function idsIn({ id }: EventFilter): string[] | undefined {
  if (id === undefined) return undefined
  const ids: unknown[] = Array.isArray(id) ? [...id] : [id]
  requireOption(
    ids.length <= MAX_IDS && ids.every((each) => typeof each === 'string'),
    `Set \`id\` to a string, or to a list of up to ${MAX_IDS} strings.`,
  )
  return [...new Set(ids as string[])].map(escapeText)
}

/** A position is a time in microseconds. */
function positionIn(filter: EventFilter, field: 'since' | 'until', fallback: number): number {
  const date = filter[field]
  if (date === undefined) return fallback
  const ms = Object(date).getTime?.()
  requireOption(Number.isFinite(ms), `Set \`${field}\` to a valid Date.`)
  return Math.min(Math.max(ms * 1000, 0), Number.MAX_SAFE_INTEGER)
}

const escaped = (text: string | undefined): string | undefined => text && escapeText(text)

/** Checks a filter. Unless it names a state, it matches all the states that the call takes. */
export function searchFor(
  call: string,
  filter: EventFilter,
  states: readonly EventState[],
  otherFields: string[] = [],
): Search {
  requireKnown(`the filter of ${call}`, filter, [...FIELDS, ...otherFields])
  const { state } = filter
  requireOption(
    state === undefined || states.includes(state),
    `Set \`state\` to one of: ${states.join(', ')}.`,
  )
  const [type, cause, text] = [
    textIn(filter, 'type'),
    textIn(filter, 'cause'),
    textIn(filter, 'text'),
  ]
  requireOption(text !== '', 'Set `text` to something to look for.')
  const isPrefix = type?.endsWith('*')
  const query: Query = {
    ids: idsIn(filter),
    type: isPrefix ? undefined : escaped(type),
    typePrefix: isPrefix ? escaped(type?.slice(0, -1)) || undefined : undefined,
    tenant: escaped(textIn(filter, 'tenant')),
    cause: escaped(cause),
    states: state ? [state] : states,
    from: positionIn(filter, 'since', 0),
    to: positionIn(filter, 'until', Number.MAX_SAFE_INTEGER),
  }
  return { query, text }
}

/** In a call that changes events, a value that went missing must not widen the filter. */
export function requireNoGaps(call: string, filter: EventFilter): void {
  for (const [field, value] of Object.entries(filter)) {
    requireOption(
      value !== undefined,
      `\`${field}\` is undefined in the filter of ${call}, so nothing was changed. Give it a value, or leave it out.`,
    )
  }
}

export function pageIn({ limit, cursor }: PageOptions): { limit: number; after?: number } {
  requireOption(
    cursor === undefined || (typeof cursor === 'string' && /^\d{1,16}$/.test(cursor)),
    'Set `cursor` to the nextCursor of the page before.',
  )
  return {
    limit: Math.floor(numberOption('limit', limit, 50)),
    after: cursor === undefined ? undefined : Number(cursor),
  }
}
