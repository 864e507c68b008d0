import { connect, isIP, type Socket } from 'node:net'
import { requireOption } from '@openemail-webhooks/core/backend'
import { buildConnector } from 'undici'
import type { Guard } from './guard.ts'

/** Opens a TCP connection to one of the addresses, all of which have passed the guard. */
export type Dial = (target: { addresses: readonly string[]; port: number }) => Socket

export interface ConnectOptions {
  /** Certificates to trust, as PEM, in place of Node's own list. */
  ca?: string | Buffer | (string | Buffer)[] | undefined
  /** Replaces `net.connect`, for tests that must not reach the network. */
  dial?: Dial | undefined
}

/** Enough for a handshake across the world whose first packet is lost. */
const MAX_TURN_MS = 1500

/** Node tries the addresses in turn. The hook hands it the checked list, so it never asks DNS. */
const dialInTurn =
  (timeoutMs: number): Dial =>
  ({ addresses, port }) =>
    connect({
      host: 'checked.invalid',
      port,
      autoSelectFamily: true,
      // Node drops an address whose turn is over, and its 250 ms is less than a long round trip.
      autoSelectFamilyAttemptTimeout: Math.ceil(Math.min(timeoutMs / 3, MAX_TURN_MS)),
      lookup: (_host, _options, answer) =>
        // A socket that fails while `connect` is still running would have no error listener yet.
        process.nextTick(
          answer,
          null,
          addresses.map((address) => ({ address, family: isIP(address) })),
        ),
    })

/** The only way that the sender opens a connection: resolve once, check, dial what was checked. */
export function guardedConnector(
  guard: Guard,
  { ca, dial = dialInTurn(guard.timeoutMs) }: ConnectOptions,
): buildConnector.connector {
  requireOption(typeof dial === 'function', 'Set dial to a function that returns a socket.')
  // Explicit, so that NODE_TLS_REJECT_UNAUTHORIZED cannot switch verification off.
  const startTls = buildConnector({ ca, rejectUnauthorized: true, timeout: 0 })

  async function open(target: buildConnector.Options): Promise<Socket> {
    const giveUpAt = performance.now() + guard.timeoutMs
    const secure = target.protocol === 'https:'
    const addresses = await guard.addressesOf(target)
    const socket = dial({ addresses, port: Number(target.port) || (secure ? 443 : 80) })
    // The attempt has its own deadline. This one frees the socket that it left behind.
    const timer = setTimeout(
      () => socket.destroy(new Error('timed out')),
      giveUpAt - performance.now() + 50,
    )
    try {
      await new Promise((resolve, reject) => socket.once('connect', resolve).on('error', reject))
      if (!secure) return socket.setNoDelay(true)
      // The certificate is checked against the URL's host, whichever address was dialled.
      return await new Promise((resolve, reject) => {
        socket.once('error', reject)
        startTls({ ...target, httpSocket: socket }, (error, secured) =>
          error ? reject(error) : resolve(secured),
        )
      })
    } catch (error) {
      socket.destroy()
      throw error
    } finally {
      clearTimeout(timer)
    }
  }

  return (target, done) => {
    open(target).then(
      (socket) => done(null, socket),
      (error) => done(error, null),
    )
  }
}
