import { messageOf } from '../errors.ts'

/** What is kept of something that was thrown. */
export interface ErrorRecord {
  name: string | undefined
  message: string
  /** The error's own code, such as `ECONNREFUSED` or Postgres's `23505`. */
  code: string | undefined
  stack: string | undefined
  cause: ErrorRecord | undefined
}

// A chain can be circular.
const MAX_LINKS = 6
const MAX_MESSAGE_LENGTH = 2000
const MAX_STACK_FRAMES = 20
// A query builder quotes its whole statement, which must not crowd out the reason behind it.
const MAX_OUTER_LENGTH = 300

const cut = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text

const shortText = (value: unknown): string | undefined =>
  typeof value === 'string' || typeof value === 'number' ? cut(String(value), 100) : undefined

/** Anything can be thrown, and reading one of its fields must not throw again. */
function fieldOf(error: unknown, field: string): unknown {
  try {
    return Object(error)[field]
  } catch {
    return undefined
  }
}

/** An `AggregateError`, such as a failed connection's, has its reasons in `errors`. */
function causeOf(error: unknown): unknown {
  const errors = fieldOf(error, 'errors')
  return fieldOf(error, 'cause') ?? (Array.isArray(errors) ? errors[0] : undefined)
}

export function framesOf(error: unknown): string[] {
  const stack = fieldOf(error, 'stack')
  const frames = typeof stack === 'string' && stack.match(/^ {4}at .{0,300}/gm)
  return frames ? frames.slice(0, MAX_STACK_FRAMES) : []
}

/** The error, then its cause, and so on. */
export function chainOf(error: unknown): unknown[] {
  const chain = [error]
  for (let next = causeOf(error); next != null && chain.length < MAX_LINKS; next = causeOf(next))
    chain.push(next)
  return chain
}

export function toErrorRecord(error: unknown): ErrorRecord {
  return chainOf(error).reduceRight<ErrorRecord | undefined>((cause, link) => {
    const [name, code] = [shortText(fieldOf(link, 'name')), shortText(fieldOf(link, 'code'))]
    const message = cut(messageOf(link), MAX_MESSAGE_LENGTH)
    const frames = framesOf(link)
    const stack = frames.length ? [`${name}: ${message}`, ...frames].join('\n') : undefined
    return { name, message, code, stack, cause }
  }, undefined) as ErrorRecord
}

/** The messages of an error and its causes in one text, without those that an outer one quotes. */
export function explain(error: unknown): string {
  const messages = chainOf(error)
    .map(messageOf)
    .filter((message, index, all) => !all.slice(0, index).some((outer) => outer.includes(message)))
  const last = messages.pop() as string
  const outer = messages.map((message) => cut(message, MAX_OUTER_LENGTH))
  return cut([...outer, last].join(' Caused by: '), MAX_MESSAGE_LENGTH)
}
