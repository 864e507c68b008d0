import { type Envelope, requireOption, type Ticket } from '@openemail-webhooks/core/backend'
import {
  type ConnectionOptions,
  isRedisInstance,
  Queue,
  RedisConnection,
  type RedisOptions,
  Worker,
} from 'bullmq'
import { PREFIX, queueName } from '../keys.ts'

export type JobData = Ticket | Envelope

/** BullMQ's objects for one queue, on a connection of our own. Each is made when first needed. */
export interface Session {
  /** Unlike `queue`, it creates no key. */
  reader(): Queue<JobData>
  queue(): Queue<JobData>
  /** It only hands out jobs, and frees those whose taker died. */
  worker(): Worker<JobData>
  /** Drops the connections, and with them any commands that still wait. */
  close(): Promise<unknown>
}

/** Gives what a new connection of our own is made from. */
export type Dial = () => Promise<ConnectionOptions>

// BullMQ's workers refuse a client that limits its retries, as ioredis does by default.
const REQUIRED = { maxRetriesPerRequest: null, lazyConnect: false }
const UNCHECKED = { blocking: false, skipVersionCheck: true, skipWaitingForReady: true }

// BullMQ's own gap between tries grows to 20 s.
const retryStrategy = (tries: number): number => Math.min(tries * 100, 1000)

const WORKER_OPTIONS = {
  // If its taker dies before removing it, a ticket goes to the next one, who does.
  lockDuration: 5000,
  stalledInterval: 2500,
  maxStalledCount: Number.MAX_SAFE_INTEGER,
  removeOnComplete: { count: 0 },
}

// Nothing of ours reads BullMQ's stream of events, which holds 10,000 by default.
const QUEUE_OPTIONS = { streams: { events: { maxLen: 100 } } }

export const ignore = (): void => {}

/** The user's client is only copied, so that a connection that has gone silent is ours to drop. */
export function dialer(connection: ConnectionOptions): Dial {
  let original: RedisConnection | undefined
  return async () => {
    if (isRedisInstance(connection)) {
      original ??= new RedisConnection(connection, { ...UNCHECKED, shared: true }).on(
        'error',
        ignore,
      )
      return (await original.client).duplicate(REQUIRED)
    }
    const options = connection as RedisOptions
    requireOption(
      options.url || options.host || !('url' in options),
      'The `url` given to bullmqQueue is empty. Set it, such as redis://127.0.0.1:6379.',
    )
    return { retryStrategy, ...options, ...REQUIRED }
  }
}

/** Does not wait for the server. */
export async function openSession(
  dial: Dial,
  receiverName: string,
  onError: (error: Error) => void,
): Promise<Session> {
  const name = queueName(receiverName)
  const own = new RedisConnection(await dial(), UNCHECKED)
  const client = await own.on('error', onError).client
  // A client can still report errors after it is closed.
  client.on('error', ignore)
  // The version check fails where INFO is refused.
  const shared = { connection: client, prefix: PREFIX, skipVersionCheck: true }
  let reader: Queue<JobData> | undefined
  let queue: Queue<JobData> | undefined
  let worker: Worker<JobData> | undefined

  function startWorker(): Worker<JobData> {
    const started = new Worker<JobData>(name, null, { ...shared, ...WORKER_OPTIONS })
    started.on('error', ignore).startStalledCheckTimer().catch(ignore)
    return started
  }

  const newQueue = (options: object): Queue<JobData> =>
    new Queue<JobData>(name, { ...shared, ...options }).on('error', ignore)

  return {
    reader: () => (reader ??= newQueue({ skipMetasUpdate: true })),
    queue: () => (queue ??= newQueue(QUEUE_OPTIONS)),
    worker: () => (worker ??= startWorker()),
    close: () =>
      Promise.allSettled([worker?.close(true), queue?.close(), reader?.close(), own.close(true)]),
  }
}
