import type { IncomingMessage, ServerResponse } from 'node:http'
import {
  type Context,
  createReceiver as createAnyReceiver,
  type OpenEmailEvent,
  type Receiver,
} from '@openemail-webhooks/core'
import {
  type Endpoint,
  type NoSchemas,
  type ReceiverFactory,
  type ReceiverOptions,
  requireHandlerOrOn,
  requireSender,
  type Schemas,
  toEndpoint,
  type WebhookOptions,
} from '@openemail-webhooks/core/adapter'
import { writeReply } from './reply.ts'
import { nodeRequest } from './request.ts'
import { serve } from './serve.ts'

export {
  memoryStore,
  NonRetryableError,
  WebhookConfigError,
  WebhookSignatureError,
} from '@openemail-webhooks/core'

type Args = [req: IncomingMessage]

/** Your own handler behind a guard. It runs for verified events only, and writes the answer. */
export type GuardedHandler<Event, Tx = never> = (
  event: Event,
  req: IncomingMessage,
  res: ServerResponse,
  ctx: Context<Tx>,
) => unknown

export interface WebhookListener extends Pick<Endpoint, 'close'> {
  /** Requests that are not the webhook's go to `next`, or get 404. It never rejects. */
  (req: IncomingMessage, res: ServerResponse, next?: () => unknown): Promise<void>
}

export const createReceiver: ReceiverFactory<Args> = createAnyReceiver as ReceiverFactory<Args>

/**
 * A node:http listener that receives OpenEmail's webhooks.
 *
 * @example
 * createServer(openEmailWebhook({ name: 'mail', store, on: { 'email.bounced': suppress } }))
 */
export function openEmailWebhook<
  Event = OpenEmailEvent,
  S extends Schemas = NoSchemas,
  Tx = never,
  On extends string = never,
>(
  input: ReceiverOptions<Args, Event, S, Tx, On> | Receiver<Args, Event, Tx>,
  handler?: NoInfer<GuardedHandler<Event, Tx>>,
): WebhookListener {
  const endpoint = toEndpoint<Args>(input)
  requireHandlerOrOn(endpoint, handler)

  async function listener(req: IncomingMessage, res: ServerResponse, next?: () => unknown) {
    const request = nodeRequest<Args>(req, [req], { isBare: () => !!next })
    if (!endpoint.takes(request)) return void (next ? next() : writeReply(res, { status: 404 }))
    try {
      await serve(endpoint, request, res, (event, ctx) =>
        handler?.(event as Event, req, res, ctx as Context<Tx>),
      )
    } catch (error) {
      // What is thrown before the answer has been reported as the outcome.
      if (res.writableEnded) console.error('[webhook] The handler threw after answering:', error)
      else if (res.headersSent) res.destroy()
      else await writeReply(res, { status: 500 })
    }
  }
  return Object.assign(listener, { close: endpoint.close })
}

/** The same for any sender: `scheme` and `secret` are required. */
export function webhook<
  Event,
  S extends Schemas = NoSchemas,
  Tx = never,
  On extends string = never,
>(
  input: WebhookOptions<Args, Event, S, Tx, On> | Receiver<Args, Event, Tx>,
  handler?: NoInfer<GuardedHandler<Event, Tx>>,
): WebhookListener {
  requireSender(input)
  return openEmailWebhook<Event, S, Tx, On>(input, handler)
}
