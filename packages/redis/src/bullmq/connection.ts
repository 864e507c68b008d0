import { unavailable, within } from '@openemail-webhooks/core/backend'
import { type Dial, ignore, openSession, type Session } from './session.ts'

/** The way to one BullMQ queue. It connects on first use. */
export interface QueueConnection {
  /** Makes calls that end in bounded time. */
  ask<T>(calls: (session: Session) => Promise<T>): Promise<T>
  close(): Promise<void>
}

const TIMEOUT_MS = 5000

/**
 * After any failure the next call connects afresh. That frees the commands that a client would keep
 * through an outage, and finds the server again after a failover or behind a silent proxy.
 */
export function queueConnection(dial: Dial, name: string): QueueConnection {
  let current: Promise<Session> | undefined
  let connectionError: Error | undefined
  let isClosed = false

  async function hangUp(): Promise<void> {
    const ending = current
    current = connectionError = undefined
    await ending?.then((session) => session.close(), ignore)
  }

  /** A client does not fail the commands that wait for it, so the reason comes as an event. */
  const explained = (error: unknown): unknown =>
    connectionError && Object(error).cause === 'timed out'
      ? unavailable('queue', connectionError)
      : error

  return {
    async ask(calls) {
      if (isClosed) throw new Error('The queue was closed')
      current ??= openSession(dial, name, (error) => {
        connectionError = error
      })
      const session = current
      try {
        const answer = await within(TIMEOUT_MS, 'queue', session.then(calls))
        // On node-redis, BullMQ gives an empty answer to a command that was cut off.
        if (current !== session) throw unavailable('queue', 'the connection was dropped')
        connectionError = undefined
        return answer
      } catch (error) {
        const reason = explained(error)
        if (current === session) hangUp()
        throw reason
      }
    },
    close() {
      isClosed = true
      return hangUp()
    },
  }
}
