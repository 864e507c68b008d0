import type { OpenEmailEvent, Receiver } from '@openemail-webhooks/core'
import {
  dropRest,
  type Endpoint,
  type NoSchemas,
  type ReceiverOptions,
  requireSender,
  type Schemas,
  toEndpoint,
  type WebhookOptions,
  type WebhookRequest,
} from '@openemail-webhooks/core/adapter'
import type { Context, MiddlewareHandler, Next } from 'hono'
import { readBody } from './body.ts'
import { isBare, isOnRoute, routing } from './mount.ts'

type Args = [c: Context]

/** What a guard adds to `c.var`. With `app.use`, give it to `new Hono<{ Variables }>()`. */
export type WebhookVariables<Event = OpenEmailEvent> = { webhook: Event }

export type WebhookMiddleware<Event = OpenEmailEvent> = MiddlewareHandler<{
  Variables: WebhookVariables<Event>
}> &
  Pick<Endpoint, 'close'>

/** Runs the app's own handlers behind a guard, and resolves to the status of their answer. */
async function runApp(c: Context, next: Next, event: unknown): Promise<number> {
  c.set('webhook', event)
  // Hono resolves `next()` even when a handler threw, or gave no response.
  await next()
  if (c.error) throw c.error
  return c.finalized ? c.res.status : 500
}

/** Workers cancel a request whose client has left, and would cut its handler short. */
function outliveClient(c: Context, work: Promise<unknown>): void {
  try {
    // With no execution context the getter throws, which Node is spared on every request.
    if (!c.env?.incoming) c.executionCtx.waitUntil(work.catch(() => {}))
  } catch {}
}

/**
 * Receives OpenEmail webhooks. With `on` it answers the sender itself. Without, it is a guard,
 * and the next handler finds the verified event in `c.var.webhook`.
 *
 * @example
 * app.post('/webhooks/openemail', openEmailWebhook(), (c) => c.text(c.var.webhook.id))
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

  const middleware: MiddlewareHandler = async (c, next) => {
    const request: WebhookRequest<Args> = {
      method: c.req.method,
      url: c.req.path,
      header: (name) => c.req.header(name),
      readBody: (limits) => readBody(c, limits),
      args: [c],
      routing: () => routing(c),
      isBare: () => isBare(c),
      env: c.env,
    }
    if (!endpoint.takes(request) && !(endpoint.isGuard && isOnRoute(c))) return next()

    const receiving = endpoint.receive(request, (event) => runApp(c, next, event))
    outliveClient(c, receiving)
    try {
      const reply = await receiving
      if (!reply) return
      if (c.env?.incoming?.complete === false) dropRest(c.env.incoming)
      const response = c.newResponse(reply.body ?? null, reply.status as 200, reply.headers)
      // Once `onError` has answered, Hono ignores a response that is only returned.
      if (c.finalized) c.res = response
      return response
    } catch (error) {
      if (!c.error) throw error
      // `onError` has answered. A 2xx from it would tell the sender not to try again.
      if (c.res.ok) c.res = new Response(c.res.body, { status: 500, headers: c.res.headers })
    }
  }
  return Object.assign(middleware, { close: endpoint.close })
}

/**
 * `openEmailWebhook` for any sender: `scheme` and `secret` are required.
 *
 * @example
 * app.post('/webhooks/stripe', webhook({ scheme: stripe, secret: (c) => c.env.STRIPE_SECRET }), handler)
 */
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
