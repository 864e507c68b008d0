import { connect } from 'node:net'

export interface Load {
  connections: number
  /** A new connection for each request. */
  reconnect?: boolean | undefined
  /** Any other answer fails the run. Default: 204. */
  status?: number | undefined
}

export interface LoadResult {
  seconds: number
  latenciesMs: number[]
  /** The share of one core that this generator used. Near 1, it would be the bottleneck. */
  busy: number
}

function isWhole(reply: string): boolean {
  const bodyAt = reply.indexOf('\r\n\r\n') + 4
  if (bodyAt === 3) return false
  if (reply.startsWith('204', 9)) return true
  const length = /content-length: (\d+)/i.exec(reply)?.[1]
  return length ? reply.length >= bodyAt + Number(length) : reply.endsWith('0\r\n\r\n')
}

/** Writes prepared requests straight to loopback sockets, one in flight on each. */
export async function sendAll(
  port: number,
  requests: Buffer[],
  { connections, reconnect, status = 204 }: Load,
): Promise<LoadResult> {
  const buffer = Buffer.alloc(65_536)
  const latenciesMs: number[] = []
  let next = 0

  const useConnection = (): Promise<void> =>
    new Promise((resolve, reject) => {
      let reply = ''
      let sentAt = 0
      const send = (): void => {
        sentAt = performance.now()
        socket.write(requests[next++] as Buffer)
      }
      const callback = (size: number): boolean => {
        reply += buffer.toString('latin1', 0, size)
        if (!isWhole(reply)) return true
        latenciesMs.push(performance.now() - sentAt)
        if (!reply.startsWith(String(status), 9))
          reject(new Error(`Expected ${status}, got: ${reply}`))
        if (reconnect || next === requests.length || reply.includes('onnection: close')) {
          // A reset leaves no TIME_WAIT behind to use up the ports.
          socket.resetAndDestroy()
          resolve()
        } else send()
        reply = ''
        return true
      }
      const socket = connect({
        port,
        host: '127.0.0.1',
        noDelay: true,
        onread: { buffer, callback },
      })
      socket.on('error', reject).on('close', () => reject(new Error('The server hung up.')))
      send()
    })

  const [startedAt, cpu] = [performance.now(), process.cpuUsage()]
  await Promise.all(
    Array.from({ length: connections }, async () => {
      while (next < requests.length) await useConnection()
    }),
  )
  const seconds = (performance.now() - startedAt) / 1000
  const { user, system } = process.cpuUsage(cpu)
  return { seconds, latenciesMs, busy: (user + system) / 1e6 / seconds }
}
