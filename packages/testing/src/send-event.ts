import type { Context, ErrorCode, Receiver } from '@openemail-webhooks/core'
import { bytesOf, headerGetter } from '@openemail-webhooks/core/adapter'
import { numberOption, requireOption } from '@openemail-webhooks/core/backend'
import { type EventOptions, type SignedEvent, signEvent } from './sign-event.ts'

export interface SendOptions<Event = unknown, Tx = never> extends Omit<EventOptions, 'scheme'> {
  /** What `tenant` and `secret` functions are called with: as much of the request as they read. */
  args?: unknown[] | undefined
  /** For a guard: stands in for the app's handler. Its status is 204 unless it returns another. */
  next?: ((event: Event, ctx: Context<Tx>) => unknown) | undefined
}

/** What the sender would see. */
export interface Answer {
  status: number
  /** Why the delivery was not accepted. */
  code: ErrorCode | undefined
  headers: Record<string, string>
  body: string
}

async function deliver<Args extends unknown[], Event, Tx>(
  receiver: Receiver<Args, Event, Tx>,
  { headers, body }: SignedEvent,
  { args, next }: SendOptions<Event, Tx>,
): Promise<Answer> {
  requireOption(receiver.isGuard || !next, '`next` is for guards. This receiver has `on`.')
  // Without this, a missing request would pass for a failed lookup or an unknown tenant.
  const missed: PropertyKey[] = []
  const absent = new Proxy({}, { get: (_, field) => void missed.push(field) })

  let appStatus = 204
  const reply = await receiver.receive(
    {
      method: 'POST',
      url: '/',
      header: headerGetter(headers),
      readBody: () => bytesOf(body),
      args: (args ?? [absent, absent]) as Args,
    },
    async (event, ctx) => {
      const result = await next?.(event, ctx)
      const status = result instanceof Response ? result.status : result
      // Other numbers are not meant as a status: `(event) => seen.push(event)` returns one.
      if (typeof status === 'number' && status >= 200 && status < 600) appStatus = status
      return appStatus
    },
  )
  requireOption(
    missed.length === 0,
    "`tenant` or `secret` reads the request. Pass what it reads, such as args: [{ params: { tenant: 'acme' } }].",
  )
  return {
    status: reply?.status ?? appStatus,
    code: reply?.body && reply.status >= 400 ? JSON.parse(reply.body).error : undefined,
    headers: { ...reply?.headers },
    body: reply?.body ?? '',
  }
}

/**
 * Sends the same delivery several times at once, as a sender's retries can.
 *
 * @example
 * const answers = await sendCopies(receiver, 50, { secret, type: 'email.bounced' })
 */
export async function sendCopies<Args extends unknown[], Event, Tx>(
  receiver: Receiver<Args, Event, Tx>,
  copies: number,
  options: SendOptions<Event, Tx>,
): Promise<Answer[]> {
  requireOption(
    typeof receiver?.receive === 'function',
    'Pass a receiver from createReceiver. To test a mounted middleware, use signEvent or signedRequest.',
  )
  const length = numberOption('copies', copies ?? Number.NaN, 1)
  const signed = await signEvent({ ...options, scheme: receiver.scheme })
  return Promise.all(Array.from({ length }, () => deliver(receiver, signed, options)))
}

/**
 * Signs an event in the receiver's scheme, and takes it through all that a real delivery meets.
 *
 * @example
 * const { status } = await sendEvent(receiver, { secret, type: 'email.bounced', data })
 */
export async function sendEvent<Args extends unknown[], Event, Tx>(
  receiver: Receiver<Args, Event, Tx>,
  options: SendOptions<Event, Tx>,
): Promise<Answer> {
  const [answer] = await sendCopies(receiver, 1, options)
  return answer as Answer
}
