// The Pages Router, whose API routes get Node's own request and response.

import {
  type Context,
  createReceiver as createCoreReceiver,
  type OpenEmailEvent,
  type Receiver,
} from '@openemail-webhooks/core'
import {
  type NoSchemas,
  type ReceiverFactory,
  type ReceiverOptions,
  requireHandlerOrOn,
  requireSender,
  type Schemas,
  toEndpoint,
  type WebhookOptions,
} from '@openemail-webhooks/core/adapter'
import { nodeRequest, readNodeBody, serve, writeReply } from '@openemail-webhooks/node/adapter'
import type { NextApiRequest, NextApiResponse } from 'next'

export {
  memoryStore,
  NonRetryableError,
  WebhookConfigError,
  WebhookSignatureError,
} from '@openemail-webhooks/core'

type Args = [req: NextApiRequest]

/** Runs behind a guard, for verified events only. With a store, only a 2xx marks one handled. */
export type GuardedHandler<Event = OpenEmailEvent, Tx = never> = (
  event: Event,
  req: NextApiRequest,
  res: NextApiResponse,
  ctx: Context<Tx>,
) => unknown

export type WebhookRoute = ((req: NextApiRequest, res: NextApiResponse) => Promise<void>) &
  Pick<Receiver, 'close'>

export const createReceiver: ReceiverFactory<Args> = createCoreReceiver as ReceiverFactory<Args>

const FIX = 'Add this to the route: export const config = { api: { bodyParser: false } }'

/**
 * An API route that receives OpenEmail's webhooks. Give it `on`, or a handler to guard.
 *
 * @example
 * export const config = { api: { bodyParser: false } }
 * export default openEmailWebhook({}, (event, req, res) => res.json({ received: event.id }))
 */
export function openEmailWebhook<
  Event = OpenEmailEvent,
  S extends Schemas = NoSchemas,
  Tx = never,
  On extends string = never,
>(
  input: ReceiverOptions<Args, Event, S, Tx, On> | Receiver<Args, Event, Tx>,
  handler?: NoInfer<GuardedHandler<Event, Tx>>,
): WebhookRoute {
  const endpoint = toEndpoint<Args>(input)
  requireHandlerOrOn(endpoint, handler)

  async function route(req: NextApiRequest, res: NextApiResponse): Promise<void> {
    const incoming = nodeRequest<Args>(req, [req], {
      readBody: (limits) => readNodeBody(req, limits, { fix: FIX }),
    })
    // A route has nothing to pass a request on to, and a guarded handler must not see it.
    if (!endpoint.takes(incoming)) return writeReply(res, { status: 404 })
    await serve(endpoint, incoming, res, (event, ctx) =>
      handler?.(event as Event, req, res, ctx as Context<Tx>),
    )
  }
  return Object.assign(route, { close: endpoint.close })
}

/** `openEmailWebhook` for any sender: `scheme` and `secret` are required. */
export function webhook<
  Event,
  S extends Schemas = NoSchemas,
  Tx = never,
  On extends string = never,
>(
  input: WebhookOptions<Args, Event, S, Tx, On> | Receiver<Args, Event, Tx>,
  handler?: NoInfer<GuardedHandler<Event, Tx>>,
): WebhookRoute {
  requireSender(input)
  return openEmailWebhook<Event, S, Tx, On>(input, handler)
}
