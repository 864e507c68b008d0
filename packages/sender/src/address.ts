import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'

export type Range = [ipaddr.IPv4 | ipaddr.IPv6, number]

// From IANA's special-purpose registries, plus multicast. The list is ours and not ipaddr.js's
// `range()`, which calls every address that it does not know `unicast`.
const SPECIAL = [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.0.2.0/24',
  '192.88.99.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '198.51.100.0/24',
  '203.0.113.0/24',
  '224.0.0.0/4',
  '240.0.0.0/4',
  '2001::/23',
  '2001:db8::/32',
  '2002::/16',
  '3fff::/20',
].map((range) => ipaddr.parseCIDR(range))
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3')
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96')

/** A range in CIDR form, or one address. Undefined for anything else. */
export function parseRange(text: string): Range | undefined {
  const [address = '', bits] = text.split('/')
  if (!isIP(address)) return undefined
  const cidr = bits === undefined ? `${address}/${isIP(address) === 4 ? 32 : 128}` : text
  return ipaddr.isValidCIDR(cidr) ? ipaddr.parseCIDR(cidr) : undefined
}

export function isIn(ranges: Range[], address: string): boolean {
  const parsed = ipaddr.parse(address)
  return ranges.some(([base, bits]) => base.kind() === parsed.kind() && parsed.match(base, bits))
}

/** Takes an address that `net.isIP` accepts. */
export function isPublic(address: string): boolean {
  if (isIP(address) === 4) return !isIn(SPECIAL, address)
  if (isIn([NAT64], address))
    return isPublic(ipaddr.parse(address).toByteArray().slice(12).join('.'))
  return isIn([GLOBAL_IPV6], address) && !isIn(SPECIAL, address)
}
