import dns from 'node:dns'
import { within } from '@openemail-webhooks/core/backend'

/** Gives every IPv4 and IPv6 address of a host name. */
export type Resolve = (hostname: string) => readonly string[] | Promise<readonly string[]>

/** Some name servers never answer for one family. */
const OTHER_FAMILY_MS = 1000

/**
 * For customers' names. `dns.lookup` would wait on Node's few worker threads, where one name
 * server that never answers holds up every other name.
 */
export async function askDns(hostname: string): Promise<string[]> {
  const queries = [dns.promises.resolve4(hostname), dns.promises.resolve6(hostname)]
  // One family is enough: an address that was not seen is not dialled either.
  await Promise.any(queries)
  const answers = queries.map((query) => within(OTHER_FAMILY_MS, 'lookup', query).catch(() => []))
  return (await Promise.all(answers)).flat()
}

/** For your own names, which may be in the hosts file or need a search domain. */
export async function askSystem(hostname: string): Promise<string[]> {
  return (await dns.promises.lookup(hostname, { all: true })).map(({ address }) => address)
}
