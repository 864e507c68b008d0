import { requireOption } from '../errors.ts'
import type { HeaderGetter } from './scheme.ts'

/** A `Headers`, Node's header object, or a plain object in any case or CGI spelling. */
export type HeadersLike =
  | { get(name: string): string | null | undefined }
  | Readonly<Record<string, string | readonly string[] | number | null | undefined>>

const canonical = (name: string): string =>
  name
    .toLowerCase()
    .replace(/^http_/, '')
    .replaceAll('_', '-')

function firstOf(value: unknown): string | undefined {
  const first = Array.isArray(value) ? value[0] : value
  return typeof first === 'string' || typeof first === 'number' ? String(first) : undefined
}

export function headerGetter(headers: HeadersLike): HeaderGetter {
  requireOption(headers && typeof headers === 'object', "Pass the request's headers as `headers`.")
  const { get } = headers
  if (typeof get === 'function') return (name) => firstOf(get.call(headers, name))
  const record = headers as Record<string, unknown>
  return (name) =>
    firstOf(record[name] ?? Object.entries(record).find(([key]) => canonical(key) === name)?.[1])
}
