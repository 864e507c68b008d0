import dns from 'node:dns'

/** Gives every IPv4 and IPv6 address of a host name. */
export type Resolve = (hostname: string) => readonly string[] | Promise<readonly string[]>

/**
 * For customers' names. `dns.lookup` would wait on Node's few worker threads, where one name
 * server that never answers holds up every other name.
 */
export async function askDns(hostname: string): Promise<string[]> {
  const queries = [dns.promises.resolve4(hostname), dns.promises.resolve6(hostname)]
  // One family is enough: an address that was not seen is not dialled either.
  await Promise.any(queries)
  return (await Promise.all(queries.map((query) => query.catch(() => [])))).flat()
}

/** For your own names, which may be in the hosts file or need a search domain. */
export async function askSystem(hostname: string): Promise<string[]> {
  return (await dns.promises.lookup(hostname, { all: true })).map(({ address }) => address)
}
