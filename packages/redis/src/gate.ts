import { messageOf } from '@openemail-webhooks/core/backend'

export interface Connection {
  on(event: 'error' | 'ready', listener: (error?: unknown) => void): unknown
}

/**
 * Stands before one connection. Clients keep every command for as long as the server is down or
 * frozen, so once it has been silent for a while, the gate lets no more through until it answers.
 */
export interface Gate {
  /** Also keeps the connection's `error` events from ending the process. */
  watch(connection: Connection): void
  /** Throws if the server has been silent for too long. */
  requireOpen(): void
  send<T>(command: () => Promise<T>): Promise<T>
  /** Like `send`, but stops waiting. The command may still land later. */
  ask<T>(command: () => Promise<T>): Promise<T>
}

const MAX_SILENCE_MS = 3000
const MAX_WAIT_MS = 5000

export function createGate(): Gate {
  let silentSince: number | undefined
  let lastError: unknown

  const heard = (): void => {
    silentSince = undefined
  }
  const noAnswer = (): Error =>
    new Error(`Redis does not answer${lastError ? `: ${messageOf(lastError)}` : ''}`)

  function requireOpen(): void {
    if (silentSince && performance.now() - silentSince > MAX_SILENCE_MS) throw noAnswer()
  }

  function send<T>(command: () => Promise<T>): Promise<T> {
    requireOpen()
    const answer = command()
    silentSince ??= performance.now()
    answer.then(heard, heard)
    return answer
  }

  return {
    watch(connection) {
      connection.on('error', (error) => {
        lastError = error
      })
      connection.on('ready', () => {
        lastError = undefined
        heard()
      })
    },
    requireOpen,
    send,
    ask: (command) =>
      new Promise((resolve, reject) => {
        const answer = send(command)
        const timer = setTimeout(() => reject(noAnswer()), MAX_WAIT_MS)
        answer.then(resolve, reject).then(() => clearTimeout(timer))
      }),
  }
}
