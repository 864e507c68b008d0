import {
  type DrainResult,
  type History,
  type QueueAdmin,
  type Scheme,
  WebhookError,
} from '@openemail-webhooks/core'
import {
  historyOf,
  queueViewOf,
  requireKnown,
  requireOption,
  withViews,
} from '@openemail-webhooks/core/backend'
import { type OutgoingEvent, toMessage } from './message.ts'
import type { OutboxOptions } from './outbox/options.ts'
import { type Outbox, openOutbox } from './outbox/outbox.ts'
import { type Endpoint, signedPoster } from './post-signed.ts'
import type { DeliveryResult } from './result.ts'
import { createTransport, type TransportOptions } from './transport.ts'

export type SenderOptions = TransportOptions & {
  /** How to sign, such as `standardWebhooks` from `@openemail-webhooks/core/schemes`. */
  scheme: Scheme<unknown>
} & (OutboxOptions | { [Option in keyof OutboxOptions]?: undefined })

export interface Sender {
  /**
   * Makes one attempt. Whatever the URL or the endpoint does, it resolves to a result. It rejects
   * only for a mistake in the call: an unusable event, secret or header.
   */
  deliver(delivery: Endpoint & { event: OutgoingEvent }): Promise<DeliveryResult>
  /** Resolves once the delivery is durably queued. One that is queued or delivered already is not doubled. */
  send(delivery: { endpointId: string; event: OutgoingEvent }): Promise<void>
  /** Lists, shows, retries and discards queued deliveries. A job's `tenant` is its endpoint's id. */
  readonly queue: QueueAdmin
  /** The delivery log: each attempt's status, time and reply. It also replays and erases. */
  readonly history: History
  /** Makes the deliveries that are due, and returns within about `budgetMs`. */
  drain(options: { budgetMs: number }): Promise<DrainResult>
  /** Works the queue, and keeps the process alive, until `close()`. */
  work(): Promise<void>
  /** Lets the attempts under way finish, and closes the connections. */
  close(): Promise<void>
}

const OPTIONS: string[] = [
  'scheme',
  'timeoutMs',
  'maxReplyBytes',
  'allow',
  'resolve',
  'dial',
  'ca',
  'queue',
  'store',
  'history',
  'name',
  'endpoint',
  'onAttempt',
  'onDisable',
  'disableAfterSeconds',
  'claimSeconds',
  'worker',
] satisfies (keyof SenderOptions)[]

/**
 * Builds a sender. Keep one for the life of the process, since it keeps connections alive.
 *
 * @example
 * const sender = createSender({ scheme: standardWebhooks })
 * const result = await sender.deliver({ url, secret, event: { id, type, data } })
 */
export function createSender(options: SenderOptions): Sender {
  requireOption(
    typeof options?.scheme?.write === 'function',
    'Set scheme, such as standardWebhooks from @openemail-webhooks/core/schemes.',
  )
  requireKnown('a sender', options, OPTIONS)
  requireOption(
    options.queue || !(options.store || options.endpoint || options.onAttempt || options.onDisable),
    'store, endpoint, onAttempt and onDisable serve `send`. Add a `queue`, such as sqliteQueue(path).',
  )
  const transport = createTransport(options)
  const postSigned = signedPoster(options.scheme, transport)
  const outbox = options.queue && openOutbox(options, postSigned)
  const underWay = new Set<Promise<unknown>>()
  let closing: Promise<void> | undefined

  function requireOpen(): void {
    if (closing) throw new WebhookError('sender_closed', 'The sender is closed. Create a new one.')
  }

  function requireOutbox(): Outbox {
    requireOption(outbox, 'This sender has no `queue`. Add one, such as sqliteQueue(path).')
    return outbox
  }

  /** A call that began before `close` runs to its end. */
  async function track<T>(call: Promise<T>): Promise<T> {
    underWay.add(call)
    try {
      return await call
    } finally {
      underWay.delete(call)
    }
  }

  async function close(): Promise<void> {
    await Promise.allSettled(underWay)
    try {
      await outbox?.close(transport.timeoutMs)
    } finally {
      await transport.close()
    }
  }

  const sender: Omit<Sender, 'queue' | 'history'> = {
    async deliver(delivery) {
      requireOpen()
      return track(postSigned(delivery, toMessage(delivery?.event)))
    },

    async send(delivery) {
      requireOpen()
      await track(requireOutbox().add(delivery?.endpointId, toMessage(delivery?.event)))
    },

    async work() {
      requireOpen()
      await requireOutbox().work()
    },

    async drain(limits) {
      requireOpen()
      return requireOutbox().drain(limits)
    },

    close() {
      closing ??= close()
      return closing
    },
  }

  return withViews(sender, {
    queue: () => queueViewOf(requireOutbox().source),
    history: () => historyOf(requireOutbox().source),
  })
}
