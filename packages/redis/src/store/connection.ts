import { messageOf } from '@openemail-webhooks/core/backend'
import { type Argument, type Commands, commandsOf, type RedisClient } from './client.ts'
import type { Script } from './lua/scripts.ts'

/**
 * A client whose commands end in bounded time. Clients keep every command for as long as the server
 * is down or frozen, so once it has been silent for a while, no more are sent until it answers.
 */
export interface Connection {
  /** Throws if the server has been silent for too long. */
  requireAnswering(): void
  /** A script that is given up on may still run later. */
  run<Reply>(script: Script, keys: string[], args?: Argument[]): Promise<Reply>
  wait: Commands['wait']
  /** Set once the server has refused keys of several slots, as clusters and their proxies do. */
  isCluster: boolean
}

const MAX_SILENCE_MS = 3000
const MAX_WAIT_MS = 9000

function connect(client: RedisClient): Connection {
  const commands = commandsOf(client)
  let silentSince: number | undefined
  let lastError: unknown

  const heard = (): void => {
    silentSince = undefined
  }
  const noAnswer = (): Error =>
    new Error(`Redis does not answer${lastError ? `: ${messageOf(lastError)}` : ''}`)

  // Listening also keeps the client's errors from ending the process.
  client.on('error', (error) => {
    lastError = error
  })
  client.on('ready', () => {
    lastError = undefined
    heard()
  })

  function requireAnswering(): void {
    if (silentSince && performance.now() - silentSince > MAX_SILENCE_MS) throw noAnswer()
  }

  const send = (command: () => Promise<unknown>): Promise<unknown> =>
    new Promise((resolve, reject) => {
      requireAnswering()
      const answer = command()
      silentSince ??= performance.now()
      const timer = setTimeout(() => reject(noAnswer()), MAX_WAIT_MS).unref()
      answer.then(resolve, reject).then(() => {
        clearTimeout(timer)
        heard()
      })
    })

  async function evaluate(script: Script, keys: string[], args: Argument[]): Promise<unknown> {
    try {
      return await commands.evalSha(script, keys, args)
    } catch (error) {
      if (!messageOf(error).includes('NOSCRIPT')) throw error
      return commands.eval(script, keys, args)
    }
  }

  return {
    requireAnswering,
    run: (script, keys, args = []) => send(() => evaluate(script, keys, args)) as Promise<never>,
    wait: (...args) => send(() => commands.wait(...args)),
    isCluster: false,
  }
}

const connections = new WeakMap<RedisClient, Connection>()

/** One for each client, so that its listeners do not grow with the number of stores or names. */
export function connectionOf(client: RedisClient): Connection {
  const connection = connections.get(client) ?? connect(client)
  connections.set(client, connection)
  return connection
}
