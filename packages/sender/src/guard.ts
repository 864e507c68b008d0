import { isIP } from 'node:net'
import { numberOption, requireOption, within } from '@openemail-webhooks/core/backend'
import { isIn, isPublic, parseRange, type Range } from './address.ts'
import { askDns, askSystem, type Resolve } from './resolve.ts'
import { EndpointUrlError } from './url-error.ts'

export interface GuardOptions {
  /**
   * For development and tests: host names, addresses and CIDR ranges that may be called although
   * they are not public, over http too. Nothing else gets past the guard.
   */
  allow?: readonly string[] | undefined
  /** Replaces DNS. */
  resolve?: Resolve | undefined
  /** One deadline for everything, from the DNS query to the end of the reply. Default: 5000. */
  timeoutMs?: number | undefined
}

export interface Guard {
  timeoutMs: number
  /** Checks what the text alone can tell. */
  parse(url: string | URL): URL
  /** The host's addresses, if every one of them may be dialled. */
  addressesOf(target: { protocol: string; hostname: string }): Promise<readonly string[]>
}

/** Its last label starts with a letter, so a mistyped address is not taken for a name. */
const HOST_NAME = /^([\w-]+\.)*[a-z][\w-]*$/i

function parseAllowed(allow: readonly string[]): { names: Set<string>; ranges: Range[] } {
  const fix = "Set allow to a list of names, addresses or ranges: ['localhost', '10.1.0.0/16']."
  requireOption(Array.isArray(allow), fix)
  const names = new Set<string>()
  const ranges: Range[] = []
  for (const entry of allow) {
    requireOption(typeof entry === 'string', fix)
    const range = parseRange(entry)
    requireOption(range || HOST_NAME.test(entry), fix)
    if (range) ranges.push(range)
    else names.add(entry.toLowerCase())
  }
  return { names, ranges }
}

export function createGuard({ allow = [], resolve, ...options }: GuardOptions): Guard {
  requireOption(
    resolve === undefined || typeof resolve === 'function',
    'Set resolve to a function from a host name to a list of addresses.',
  )
  const timeoutMs = numberOption('timeoutMs', options.timeoutMs, 5000)
  const { names, ranges } = parseAllowed(allow)

  async function lookUp(host: string): Promise<readonly string[]> {
    const ask = resolve ?? (names.has(host) || host === 'localhost' ? askSystem : askDns)
    try {
      // A copy, so that the list that is checked is the list that is dialled.
      const addresses = [...(await within(timeoutMs, 'lookup', Promise.resolve(ask(host))))]
      if (addresses.length > 0 && addresses.every((address) => isIP(address))) return addresses
      throw new Error('The answer was not a list of IP addresses.')
    } catch (cause) {
      throw new EndpointUrlError('host_not_found', { cause })
    }
  }

  return {
    timeoutMs,

    parse(text) {
      // The parser turns decimal, octal, hex and short addresses into the dotted form.
      const url = URL.parse(text)
      if (!url) throw new EndpointUrlError('url_invalid')
      const mayBeAllowed = url.protocol === 'http:' && (ranges.length || names.has(url.hostname))
      if (url.protocol !== 'https:' && !mayBeAllowed) throw new EndpointUrlError('url_not_https')
      if (url.username || url.password) throw new EndpointUrlError('url_has_credentials')
      // Some clients read port 0 as the default port.
      if (url.port === '0') throw new EndpointUrlError('url_invalid')
      return url
    },

    async addressesOf({ protocol, hostname }) {
      const host = hostname.replace(/^\[|\]$/g, '')
      const addresses = isIP(host) ? [host] : await lookUp(host)
      const guarded = names.has(host) ? [] : addresses.filter((address) => !isIn(ranges, address))
      if (!guarded.every(isPublic)) throw new EndpointUrlError('address_not_public')
      if (guarded.length > 0 && protocol !== 'https:') throw new EndpointUrlError('url_not_https')
      return addresses
    },
  }
}

/**
 * For the moment a customer enters a URL. Resolves if it may be called, and otherwise rejects with
 * an `EndpointUrlError`. DNS can change afterwards, so the sender checks again at each connection.
 *
 * @example
 * await checkEndpointUrl('https://example.com/webhooks')
 */
export async function checkEndpointUrl(
  url: string | URL,
  options: GuardOptions = {},
): Promise<void> {
  const guard = createGuard(options)
  await guard.addressesOf(guard.parse(url))
}
