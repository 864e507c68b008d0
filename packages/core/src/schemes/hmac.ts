import { requireOption } from '../errors.ts'
import type { Encoding } from '../platform.ts'
import type { DataPayload, Payload, Scheme } from '../signature/scheme.ts'
import { extendScheme, requireKnown, type SchemeTraits, TRAITS, withoutUnset } from './extend.ts'
import { headerReader, isHeaderName } from './source.ts'

export interface HmacSchemeOptions extends SchemeTraits {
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
}

const SIGNING: string[] = [
  'signatureHeader',
  'signaturePrefix',
  'encoding',
  'timestampHeader',
  'signedPrefix',
] satisfies (keyof HmacSchemeOptions)[]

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
  requireKnown('hmacScheme', options, [...SIGNING, ...TRAITS])
  const {
    signatureHeader,
    timestampHeader,
    signaturePrefix = '',
    encoding = 'hex',
    signedPrefix = (timestamp: string): string => `${timestamp}.`,
    ...traits
  } = options
  requireOption(
    isHeaderName(signatureHeader) &&
      (timestampHeader === undefined || isHeaderName(timestampHeader)),
    "Give hmacScheme a signatureHeader, and each header as its name alone, such as 'X-Signature'.",
  )
  requireOption(encoding === 'hex' || encoding === 'base64', "Set encoding to 'hex' or 'base64'.")
  requireOption(timestampHeader || !options.signedPrefix, 'signedPrefix needs a timestampHeader.')
  requireOption(
    typeof signedPrefix === 'function',
    'Set signedPrefix to a function of the timestamp.',
  )
  requireOption(
    typeof signaturePrefix === 'string' && !signaturePrefix.includes(','),
    'Set signaturePrefix to text with no comma.',
  )
  const readTimestamp = timestampHeader ? headerReader(timestampHeader) : undefined

  const signing: Scheme = {
    name: 'hmac',
    signatureHeaders: [signatureHeader.toLowerCase()],
    encoding,
    timestamped: timestampHeader !== undefined,
    deadlineMs: 5000,
    read: (value, header) => ({
      timestamp: readTimestamp?.(header),
      signatures: value
        .split(',')
        .map((entry) => entry.trim())
        .filter((entry) => entry.startsWith(signaturePrefix))
        .map((entry) => entry.slice(signaturePrefix.length)),
    }),
    write: ([signature], { timestamp }) =>
      withoutUnset([
        [signatureHeader, signaturePrefix + signature],
        [timestampHeader, timestamp],
      ]),
    prefix: ({ timestamp }) => (timestampHeader ? signedPrefix(timestamp as string) : ''),
    identify: ({ id, type }) => ({ id, type }),
  }
  return extendScheme(signing, traits)
}
