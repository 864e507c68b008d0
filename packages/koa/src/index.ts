import {
  createReceiver as createAnyReceiver,
  type OpenEmailEvent,
  type Receiver,
} from '@openemail-webhooks/core'
import {
  type Endpoint,
  type NoSchemas,
  type ReceiverFactory,
  type ReceiverOptions,
  requireSender,
  type Schemas,
  toEndpoint,
  type WebhookOptions,
} from '@openemail-webhooks/core/adapter'
import {
  discardBody,
  nodeRequest,
  readNodeBody,
  refuseSuccess,
} from '@openemail-webhooks/node/adapter'
import type { Middleware, ParameterizedContext } from 'koa'
import { isOnRoute, refuseIfBypassable, routing } from './mount.ts'

export {
  memoryStore,
  NonRetryableError,
  WebhookConfigError,
  WebhookSignatureError,
} from '@openemail-webhooks/core'

declare module 'koa' {
  interface DefaultState {
    /** The verified event. It is set behind a guard, and nowhere else. */
    webhook: OpenEmailEvent
  }
}

type Args = [ctx: ParameterizedContext & { params: Record<string, string> }]

export type WebhookMiddleware<Event> = Middleware<{ webhook: Event }> & Pick<Endpoint, 'close'>

const fix = 'Put the webhook before the body parser, or use @koa/bodyparser, which keeps the body.'

export const createReceiver: ReceiverFactory<Args> = createAnyReceiver as ReceiverFactory<Args>

/**
 * Koa middleware that receives OpenEmail's webhooks. Without `on` it is a guard, and the next
 * middleware finds the verified event in `ctx.state.webhook`.
 *
 * @example
 * app.use(openEmailWebhook({ path: '/webhooks', name: 'mail', store, on: { 'email.bounced': suppress } }))
 */
export function openEmailWebhook<
  Event = OpenEmailEvent,
  S extends Schemas = NoSchemas,
  Tx = never,
  On extends string = never,
>(
  input?: ReceiverOptions<Args, Event, S, Tx, On> | Receiver<Args, Event, Tx>,
): WebhookMiddleware<Event> {
  const endpoint = toEndpoint<Args>(input)

  const middleware: Middleware<{ webhook: Event }> = async (ctx, next) => {
    const parsed = ctx.request as { body?: unknown; rawBody?: unknown }
    const request = nodeRequest(ctx.req, [ctx] as unknown as Args, {
      url: ctx.originalUrl,
      routing: () => routing(ctx),
      readBody: (limits) => readNodeBody(ctx.req, limits, { kept: parsed.rawBody, fix }),
      isBare: () => !isOnRoute(ctx, middleware),
    })
    if (!endpoint.takes(request) && !(endpoint.isGuard && isOnRoute(ctx, middleware))) return next()
    if (endpoint.isGuard) refuseIfBypassable(ctx, middleware)

    const wasUnread = ctx.req.readable
    const reply = await endpoint.receive(request, async (event) => {
      ctx.state.webhook = event as Event
      // A later parser steps aside once there is a body.
      if (wasUnread) parsed.body = event
      await next().catch((error) => {
        // Error handlers further up see a failure, and cannot turn it into a success.
        ctx.status = 500
        refuseSuccess(ctx.res)
        throw error
      })
      return ctx.status
    })
    if (!reply) return
    if (reply.status >= 400) await discardBody(ctx.res, reply)
    ctx.status = reply.status
    if (reply.headers) ctx.set(reply.headers)
    if (reply.body !== undefined) ctx.body = reply.body
  }
  return Object.assign(middleware, { close: endpoint.close })
}

/** The same for any sender: `scheme` and `secret` are required. */
export function webhook<
  Event,
  S extends Schemas = NoSchemas,
  Tx = never,
  On extends string = never,
>(
  input: WebhookOptions<Args, Event, S, Tx, On> | Receiver<Args, Event, Tx>,
): WebhookMiddleware<Event> {
  requireSender(input)
  return openEmailWebhook<Event, S, Tx, On>(input)
}
