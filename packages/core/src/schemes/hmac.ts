import { numberOption, requireOption } from '../errors.ts'
import type { Encoding } from '../platform.ts'
import type { DataPayload, HeaderGetter, Payload, Scheme } from '../signature/scheme.ts'
import { single } from './single.ts'

/** A top-level field of the body, or a header. A header is not signed. */
export type Source = string | { header: string }

export interface HmacSchemeOptions {
  /** The header that holds the signature. */
  signatureHeader: string
  /** What stands before the signature in that header, such as `sha256=`. */
  signaturePrefix?: string
  /** Default: `hex`. */
  encoding?: Encoding
  /** The header that holds Unix seconds. Without one there is no replay window. */
  timestampHeader?: string
  /** The text signed ahead of the body. Default: the timestamp and a dot. */
  signedPrefix?: (timestamp: string) => string
  /** Default: the body's `id`. */
  id?: Source
  /** Default: the body's `type`. */
  type?: Source
  /** The payload has no `data`, so `schemas` validate all of it. */
  bare?: boolean
  /** Default: 400. */
  refusalStatus?: 400 | 401
  /** How long the sender waits for an answer. Default: 5000. */
  deadlineMs?: number
  maxBodyBytes?: number
  name?: string
}

const isHeaderName = (name: unknown): boolean => typeof name === 'string' && /^[\w.-]+$/.test(name)
const headerOf = (source: Source): string | undefined =>
  typeof source === 'string' ? undefined : source.header

function headerReader(name: string): (header: HeaderGetter) => string | undefined {
  const lowerCase = name.toLowerCase()
  return (header) => single(header(lowerCase))
}

const readerOf = (source: Source): ((header: HeaderGetter, payload: Payload) => unknown) =>
  typeof source === 'string' ? (_, payload) => payload[source] : headerReader(source.header)

/**
 * Describes a sender that puts one HMAC-SHA256 in a header.
 *
 * @example
 * hmacScheme({ signatureHeader: 'X-Signatur', signaturePrefix: 'sha256=', timestampHeader: 'X-Zeit' })
 */
export function hmacScheme<Event = Payload>(
  options: HmacSchemeOptions & { bare: true },
): Scheme<Event>
export function hmacScheme<Event = DataPayload>(options: HmacSchemeOptions): Scheme<Event>
export function hmacScheme(options: HmacSchemeOptions): Scheme {
  const {
    signatureHeader,
    timestampHeader,
    signaturePrefix = '',
    encoding = 'hex',
    id = 'id',
    type = 'type',
  } = options
  const { signedPrefix = (timestamp: string): string => `${timestamp}.`, refusalStatus = 400 } =
    options
  const optionalHeaders = [timestampHeader, headerOf(id), headerOf(type)].filter(
    (name) => name !== undefined,
  )
  requireOption(
    [signatureHeader, ...optionalHeaders].every(isHeaderName),
    "Give hmacScheme a signatureHeader, and each header as its name alone, such as 'X-Signature'.",
  )
  requireOption(encoding === 'hex' || encoding === 'base64', "Set encoding to 'hex' or 'base64'.")
  requireOption(refusalStatus === 400 || refusalStatus === 401, 'Set refusalStatus to 400 or 401.')
  requireOption(timestampHeader || !options.signedPrefix, 'signedPrefix needs a timestampHeader.')
  requireOption(!signaturePrefix.includes(','), 'signaturePrefix cannot hold a comma.')

  const readId = readerOf(id)
  const readType = readerOf(type)
  const readTimestamp = timestampHeader ? headerReader(timestampHeader) : undefined

  return {
    name: options.name ?? 'hmac',
    signatureHeaders: [signatureHeader.toLowerCase()],
    encoding,
    timestamped: timestampHeader !== undefined,
    deadlineMs: numberOption('deadlineMs', options.deadlineMs, 5000),
    maxBodyBytes: options.maxBodyBytes,
    bare: options.bare,
    refusalStatus,
    read: (value, header) => ({
      timestamp: readTimestamp?.(header),
      signatures: value
        .split(',')
        .map((entry) => entry.trim())
        .filter((entry) => entry.startsWith(signaturePrefix))
        .map((entry) => entry.slice(signaturePrefix.length)),
    }),
    write([signature], stamp) {
      const headers = [
        [signatureHeader, signaturePrefix + signature],
        [timestampHeader, stamp.timestamp],
        [headerOf(id), stamp.id],
        [headerOf(type), stamp.type],
      ]
      return Object.fromEntries(headers.filter(([name, value]) => name && value))
    },
    prefix: ({ timestamp }) => (timestampHeader ? signedPrefix(timestamp as string) : ''),
    identify: (payload, header) => ({
      id: readId(header, payload),
      type: readType(header, payload),
    }),
  }
}
