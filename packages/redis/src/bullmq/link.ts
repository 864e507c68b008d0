import { type Envelope, requireOption } from '@openemail-webhooks/core/backend'
import {
  type ConnectionOptions,
  isRedisInstance,
  Queue,
  type RedisClient,
  RedisConnection,
  type RedisOptions,
} from 'bullmq'
import { createGate } from '../gate.ts'
import { PREFIX, queueName } from '../keys.ts'
import { type RunScript, scriptsOn } from './scripts.ts'

export interface Session {
  client: RedisClient
  queue: Queue<Envelope>
  run: RunScript
  /** Resolves if this server keeps what it acknowledges. Forgotten on every reconnect. */
  durable?: Promise<void> | undefined
}

/** The way to one BullMQ queue. It connects on first use, and no call through it waits for ever. */
export interface Link {
  ask<T>(command: (session: Session) => Promise<T>): Promise<T>
  close(): Promise<void>
}

/** What our BullMQ queues and workers share. The version check fails where INFO is refused. */
export const BULLMQ_OPTIONS: { prefix: string; skipVersionCheck: boolean } = {
  prefix: PREFIX,
  skipVersionCheck: true,
}

const CONNECTION_DEFAULTS = {
  // BullMQ's own gap between tries grows to 20 s.
  retryStrategy: (tries: number) => Math.min(tries * 100, 1000),
  // A host that vanishes closes no socket, so a silent one is dropped and dialled again.
  socketTimeout: 10_000,
  // After a failover the old primary stays up as a replica, and the address leads to the new one.
  reconnectOnError: (error: Error) => error.message.includes('READONLY'),
}

// Nothing of ours reads BullMQ's stream of events, which holds 10,000 by default.
const MAX_STREAM_LENGTH = 100

export const ignore = (): void => {}

function withDefaults(options: RedisOptions): RedisOptions {
  requireOption(
    options.url || options.host || !('url' in options),
    'The `url` given to bullmqQueue is empty. Set it, such as redis://127.0.0.1:6379.',
  )
  return { ...CONNECTION_DEFAULTS, ...options, lazyConnect: false }
}

export function createLink(options: ConnectionOptions, name: string): Link {
  const gate = createGate()
  const shared = isRedisInstance(options)
  let connection: RedisConnection | undefined
  let opening: Promise<Session> | undefined
  let session: Session | undefined

  async function open(): Promise<Session> {
    const opened = new RedisConnection(shared ? options : withDefaults(options as RedisOptions), {
      shared,
      blocking: false,
      skipVersionCheck: true,
    })
    connection = opened
    gate.watch(opened)
    const client = await opened.client
    if (connection !== opened) throw new Error('The queue was closed')
    const queue = new Queue<Envelope>(queueName(name), {
      ...BULLMQ_OPTIONS,
      connection: client,
      streams: { events: { maxLen: MAX_STREAM_LENGTH } },
    }).on('error', ignore)
    const fresh: Session = { client, queue, run: scriptsOn(client) }
    const doubt = (): void => {
      fresh.durable = undefined
    }
    opened.on('close', doubt).on('ready', doubt)
    session = fresh
    return fresh
  }

  function connected(): Promise<Session> {
    opening ??= open().catch((error) => {
      opening = undefined
      throw error
    })
    return opening
  }

  return {
    ask: (command) => gate.ask(() => (session ? command(session) : connected().then(command))),
    async close() {
      // The user's client keeps our listener: BullMQ's wrapper throws errors that nobody hears.
      const closing = [session?.queue.close(), shared || connection?.close(true)]
      connection = opening = session = undefined
      await Promise.all(closing)
    },
  }
}
