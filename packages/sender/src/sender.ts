import { type QueueAdmin, type Scheme, WebhookError } from '@openemail-webhooks/core'
import { requireOption } from '@openemail-webhooks/core/backend'
import { createCourier, type Endpoint } from './courier.ts'
import { type OutgoingEvent, toMessage } from './message.ts'
import type { OutboxOptions } from './outbox/options.ts'
import { type Outbox, openOutbox } from './outbox/outbox.ts'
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
  /** Resolves once the delivery is durably queued. One that is queued already is not doubled. */
  send(delivery: { endpointId: string; event: OutgoingEvent }): Promise<void>
  /** Lists, shows, retries and discards queued deliveries. A job's `tenant` is its endpoint's id. */
  readonly queue: QueueAdmin
  /** Works the queue, and keeps the process alive, until `close()`. */
  work(): Promise<void>
  /** Lets the attempts under way finish, and closes the connections. */
  close(): Promise<void>
}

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
  requireOption(
    options.queue || !(options.endpoint || options.onAttempt || options.onDisable),
    'endpoint, onAttempt and onDisable serve `send`. Add a `queue`, such as sqliteQueue(path).',
  )
  const transport = createTransport(options)
  const courier = createCourier(options.scheme, transport)
  const outbox = options.queue && openOutbox(options, courier)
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

  const sender: Omit<Sender, 'queue'> = {
    async deliver(delivery) {
      requireOpen()
      return track(courier(delivery, toMessage(delivery?.event)))
    },

    async send(delivery) {
      requireOpen()
      await track(requireOutbox().add(delivery?.endpointId, toMessage(delivery?.event)))
    },

    async work() {
      requireOpen()
      const stopped = requireOutbox().work()
      const keepAlive = setInterval(() => {}, 60_000)
      await stopped
      clearInterval(keepAlive)
    },

    close() {
      closing ??= close()
      return closing
    },
  }

  // `next build` runs the app's modules, and must not start sending.
  if (options.worker !== false && process.env.NEXT_PHASE !== 'phase-production-build')
    outbox?.work()
  // Not enumerable, so that logging or spreading a sender with no queue does not throw.
  return Object.defineProperty(sender, 'queue', { get: () => requireOutbox().admin }) as Sender
}
