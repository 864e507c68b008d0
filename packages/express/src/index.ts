import type { IncomingMessage, ServerResponse } from 'node:http'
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
import { nodeRequest, readNodeBody, serve } from '@openemail-webhooks/node/adapter'
import type { Request } from 'express'
import { isBare, isOnRoute } from './mount.ts'
import { watchErrors } from './watch-errors.ts'

export {
  memoryStore,
  NonRetryableError,
  WebhookConfigError,
  WebhookSignatureError,
} from '@openemail-webhooks/core'

declare global {
  namespace Express {
    interface Request {
      /** The verified event. It is set behind a guard, and nowhere else. */
      webhook: OpenEmailEvent
    }
  }
}

type Args = [req: Request<Record<string, string>>]

export interface WebhookMiddleware extends Pick<Endpoint, 'close'> {
  (req: IncomingMessage, res: ServerResponse, next: (error?: unknown) => void): void
}

const SOURCE = {
  fix: 'Put the webhook before express.json(), or use express.json({ verify: keepRawBody }).',
}

export const createReceiver: ReceiverFactory<Args> = createAnyReceiver as ReceiverFactory<Args>

/** Lets the webhook come after a parser: `app.use(express.json({ verify: keepRawBody }))`. */
export function keepRawBody(req: IncomingMessage, _res: ServerResponse, rawBody: Buffer): void {
  Object.assign(req, { rawBody })
}

/**
 * Express middleware that receives OpenEmail's webhooks. Without `on` it is a guard, and the next
 * handler finds the verified event in `req.webhook`.
 *
 * @example
 * app.use(openEmailWebhook({ path: '/webhooks', name: 'mail', store, on: { 'email.bounced': suppress } }))
 */
export function openEmailWebhook<
  Event = OpenEmailEvent,
  S extends Schemas = NoSchemas,
  Tx = never,
  On extends string = never,
>(input?: ReceiverOptions<Args, Event, S, Tx, On> | Receiver<Args, Event, Tx>): WebhookMiddleware {
  const endpoint = toEndpoint<Args>(input)

  function middleware(
    incoming: IncomingMessage,
    res: ServerResponse,
    next: (error?: unknown) => void,
  ) {
    const req = incoming as Args[0] & { _body?: boolean }
    const request = nodeRequest<Args>(req, [req], {
      url: req.originalUrl,
      routing: () => ({ path: req.baseUrl + req.path, prefix: req.baseUrl }),
      readBody: (limits) => readNodeBody(req, limits, SOURCE),
      isBare: () => isBare(req, middleware),
    })
    if (!endpoint.takes(request) && !(endpoint.isGuard && isOnRoute(req, middleware))) return next()

    const wasUnread = req.readable
    serve(endpoint, request, res, async (event) => {
      req.webhook = event as OpenEmailEvent
      if (wasUnread) req.body = event
      // A later parser steps aside on this flag in Express 4, and on an ended stream in Express 5.
      req._body = true
      if (req.readable && req.readableDidRead)
        await new Promise((resolve) => req.on('end', resolve).on('close', resolve))
      watchErrors(req)
      next()
    }).catch(next)
  }
  return Object.assign(middleware, { close: endpoint.close })
}

/** The same for any sender: `scheme` and `secret` are required. */
export function webhook<
  Event,
  S extends Schemas = NoSchemas,
  Tx = never,
  On extends string = never,
>(input: WebhookOptions<Args, Event, S, Tx, On> | Receiver<Args, Event, Tx>): WebhookMiddleware {
  requireSender(input)
  return openEmailWebhook<Event, S, Tx, On>(input)
}
