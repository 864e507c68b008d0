import type { Scheme } from '@openemail-webhooks/core'
import { requireOption } from '@openemail-webhooks/core/backend'

const DEFAULTS = { 'content-type': 'application/json', 'user-agent': 'openemail-webhooks' }

/** These say where the request goes, and how its body is framed and read. */
const TRANSPORT_HEADERS = [
  'connection',
  'content-encoding',
  'content-length',
  'content-type',
  'expect',
  'host',
  'keep-alive',
  'te',
  'trailer',
  'transfer-encoding',
  'upgrade',
]

/** CGI and its heirs read `_` and `-` as the same character. */
const fold = (name: string): string => name.toLowerCase().replaceAll('_', '-')

/** Makes the function that adds an endpoint's own headers to the defaults, or refuses them. */
export function headerBuilder(
  scheme: Scheme<unknown>,
): (custom?: Record<string, string>) => Record<string, string> {
  const written = Object.keys(scheme.write(['-'], { timestamp: '0', id: '-', type: '-' }))
  const reserved = new Set([...TRANSPORT_HEADERS, ...scheme.signatureHeaders, ...written].map(fold))

  return (custom) => {
    const headers: Record<string, string> = { ...DEFAULTS }
    if (!custom) return headers
    // A Headers or a Map has no entries of its own, and would be dropped in silence.
    requireOption(
      typeof custom === 'object' && !(Symbol.iterator in custom),
      'Pass `headers` as a plain object.',
    )
    for (const [name, value] of Object.entries(custom)) {
      requireOption(/^[\w!#$%&'*+.^`|~-]+$/.test(name), 'Give each header its name alone.')
      requireOption(
        !reserved.has(fold(name)),
        `The sender sets the ${name} header itself. Remove it from \`headers\`.`,
      )
      requireOption(
        typeof value === 'string' && /^[\t -~]*$/.test(value),
        `Set the ${name} header to one line of ASCII text.`,
      )
      headers[name.toLowerCase()] = value
    }
    return headers
  }
}
