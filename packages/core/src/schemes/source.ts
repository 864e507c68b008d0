import { requireOption, WebhookConfigError } from '../errors.ts'
import type { HeaderGetter, Payload } from '../signature/scheme.ts'
import { single } from './single.ts'

/**
 * Where an id or a type is: a field of the body, a dotted path such as `'meta.id'`, a function of
 * the body, or a header. A header is not signed.
 */
export type Source =
  string | ((payload: Payload) => string | number | null | undefined) | { header: string }

type Reader = (payload: Payload, header: HeaderGetter) => unknown

export const isHeaderName = (name: unknown): boolean =>
  typeof name === 'string' && /^[\w.-]+$/.test(name)

export const headerOf = (source: Source | undefined): string | undefined =>
  typeof source === 'object' ? source.header : undefined

export function headerReader(name: string): (header: HeaderGetter) => string | undefined {
  const lowerCase = name.toLowerCase()
  return (header) => single(header(lowerCase))
}

/** A top-level field whose own name has dots comes before the path. */
function pathReader(path: string): Reader {
  const fields = path.split('.')
  return (payload) =>
    path in payload ? payload[path] : fields.reduce((value, field) => value?.[field], payload)
}

/** A template spells out a field that is missing. As an id, that would make many events one. */
const hasGap = (value: unknown, payload: Payload): boolean =>
  typeof value === 'string' &&
  value.includes('undefined') &&
  !JSON.stringify(payload).includes('undefined')

function functionReader(option: string, compute: (payload: Payload) => unknown): Reader {
  return (payload) => {
    try {
      const value = compute(payload)
      return hasGap(value, payload) ? undefined : value
    } catch (cause) {
      throw new WebhookConfigError(
        'option_invalid',
        `The scheme's \`${option}\` function threw on this event. Read fields that can be absent with ?.`,
        { cause },
      )
    }
  }
}

export function readerOf(option: 'id' | 'type', source: Source): Reader {
  if (typeof source === 'function') return functionReader(option, source)
  if (source && typeof source === 'string') return pathReader(source)
  requireOption(
    typeof source === 'object' && isHeaderName(source?.header) && Object.keys(source).length === 1,
    `Set \`${option}\` to a field, a dotted path, a function of the body, or { header: 'X-Name' }.`,
  )
  const read = headerReader(source.header)
  return (_, header) => read(header)
}
