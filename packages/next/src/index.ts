// The App Router. It also runs on the edge runtime, so it imports nothing of Node.

import {
  type Context,
  createReceiver as createCoreReceiver,
  type OpenEmailEvent,
  type Receiver,
  WebhookConfigError,
} from '@openemail-webhooks/core'
import {
  type BodyLimits,
  type NoSchemas,
  type ReceiverFactory,
  type ReceiverOptions,
  readWebBody,
  requireHandlerOrOn,
  requireSender,
  type Schemas,
  toEndpoint,
  type WebhookOptions,
  type WebhookRequest,
} from '@openemail-webhooks/core/adapter'
import type { NextRequest } from 'next/server.js'

export {
  memoryStore,
  NonRetryableError,
  WebhookConfigError,
  WebhookSignatureError,
} from '@openemail-webhooks/core'

/** Only Next knows a route's parameters. To type them, annotate with its `RouteContext<'/path'>`. */
// biome-ignore lint/suspicious/noExplicitAny: it must fit every route, and accept that annotation
type Args = [request: NextRequest, context: { params: Promise<any> }]

/** Runs behind a guard, for verified events only. With a store, only a 2xx marks one handled. */
export type GuardedHandler<Event = OpenEmailEvent, Tx = never> = (
  event: Event,
  ...rest: [...Args, ctx: Context<Tx>]
) => Response | Promise<Response>

export type WebhookRoute = ((...args: Args) => Promise<Response>) & Pick<Receiver, 'close'>

export const createReceiver: ReceiverFactory<Args> = createCoreReceiver as ReceiverFactory<Args>

function readBody(request: Request, limits: BodyLimits): Promise<Uint8Array> {
  if (request.bodyUsed) {
    throw new WebhookConfigError(
      'raw_body_missing',
      'The body was read before it could be verified. Have the wrapper read request.clone().',
    )
  }
  return readWebBody(request, limits)
}

/**
 * A route handler that receives OpenEmail's webhooks. Give it `on`, or a handler to guard.
 *
 * @example
 * export const POST = openEmailWebhook({}, (event) => Response.json({ received: event.id }))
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

  async function route(...args: Args): Promise<Response> {
    const [request, context] = args
    const incoming: WebhookRequest<Args> = {
      method: request.method,
      url: request.url,
      header: (name) => request.headers.get(name) ?? undefined,
      readBody: (limits) => readBody(request, limits),
      args,
    }
    // A route has nothing to pass a request on to, and a guarded handler must not see it.
    if (!endpoint.takes(incoming)) return new Response(null, { status: 404 })

    let answer: Response | undefined
    const reply = await endpoint.receive(incoming, async (event, ctx) => {
      answer = await handler?.(event as Event, request, context, ctx as Context<Tx>)
      if (!answer?.status) throw new TypeError("A guard's handler must return a Response.")
      return answer.status
    })
    if (!reply) return answer as Response
    const response = new Response(reply.body, reply)
    // Otherwise the stalled client would keep its socket.
    if (reply.status === 408) response.headers.set('connection', 'close')
    return response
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
