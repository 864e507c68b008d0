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
  type Reply,
  requireSender,
  type Schemas,
  toEndpoint,
  type WebhookOptions,
  type WebhookRequest,
} from '@openemail-webhooks/core/adapter'
import {
  discardBody,
  nodeRequest,
  readNodeBody,
  refuseSuccess,
  serve,
} from '@openemail-webhooks/node/adapter'
import type { FastifyPluginAsync, FastifyReply, FastifyRequest } from 'fastify'
import { restoreHeaders, skipParsing } from './skip-parsing.ts'
import { answerEvenIfUnheard, failUnheardStream } from './unheard-answer.ts'

export {
  memoryStore,
  NonRetryableError,
  WebhookConfigError,
  WebhookSignatureError,
} from '@openemail-webhooks/core'

declare module 'fastify' {
  interface FastifyRequest {
    /** The verified event. It is set behind a guard, and nowhere else. */
    webhook: OpenEmailEvent
  }
}

type Args = [request: FastifyRequest<{ Params: Record<string, string> }>]

/** Loose, so that the hooks fit a route with any generics or type provider. */
type Hook = (...args: unknown[]) => void

export interface WebhookPlugin
  extends FastifyPluginAsync<{ prefix?: string }>,
    Pick<Endpoint, 'close'> {
  /**
   * Route options that mount it on one route. With `on` they are the whole route:
   * `app.post(url, hook.route)`. A guard is followed by yours: `app.post(url, hook.route, handler)`.
   */
  route: { preParsing: Hook; preValidation: Hook; onError: Hook; onSend?: Hook; handler: never }
}

const fix = 'Register the webhook before the plugin or hook that reads it.'

export const createReceiver: ReceiverFactory<Args> = createAnyReceiver as ReceiverFactory<Args>

function describe(request: FastifyRequest, isBare: boolean, prefix = ''): WebhookRequest<Args> {
  const { raw, rawBody: kept } = request as FastifyRequest & { rawBody?: unknown }
  return nodeRequest(raw, [request] as Args, {
    url: request.originalUrl,
    // The route's own URL counts too, whichever spelling led to it.
    routing: () => ({ path: request.routeOptions.url ?? request.url, prefix }),
    readBody: (limits) => readNodeBody(raw, limits, { kept, fix }),
    isBare: () => isBare,
  })
}

/** Through Fastify's reply, so that the app's hooks and headers apply. */
async function send(reply: FastifyReply, answer: Reply): Promise<void> {
  if (answer.status >= 400) await discardBody(reply.raw, answer)
  reply
    .code(answer.status)
    .headers(answer.headers ?? {})
    .send(answer.body)
}

/** An error handler may answer 200, and the event would then count as handled. */
function onError(request: FastifyRequest, reply: FastifyReply, _: Error, done: () => void): void {
  if (request.webhook) refuseSuccess(reply.raw)
  done()
}

/**
 * A Fastify plugin that receives OpenEmail's webhooks, and closes with the app. Without `on` it is
 * a guard, and the route's handler finds the verified event in `request.webhook`.
 *
 * @example
 * app.register(openEmailWebhook({ path: '/webhooks', name: 'mail', store, on: { 'email.bounced': suppress } }))
 */
export function openEmailWebhook<
  Event = OpenEmailEvent,
  S extends Schemas = NoSchemas,
  Tx = never,
  On extends string = never,
>(input?: ReceiverOptions<Args, Event, S, Tx, On> | Receiver<Args, Event, Tx>): WebhookPlugin {
  const endpoint = toEndpoint<Args>(input)
  const watchesStreams = endpoint.isGuard && endpoint.remembers

  function receive(
    described: WebhookRequest<Args>,
    reply: FastifyReply,
    done: (error?: Error) => void,
  ) {
    const runApp = (event: unknown): void => {
      reply.request.webhook = event as OpenEmailEvent
      skipParsing(reply.request, event)
      if (endpoint.remembers) answerEvenIfUnheard(reply)
      done()
    }
    serve(endpoint, described, reply.raw, runApp, (_, answer) => send(reply, answer)).catch(done)
  }

  const route = {
    preParsing: (request: FastifyRequest, reply: FastifyReply, _: unknown, done: () => void) =>
      receive(describe(request, false), reply, done),
    preValidation: restoreHeaders,
    onError,
    ...(watchesStreams && { onSend: failUnheardStream }),
    // Fastify wants a handler, though with `on` the hook above has always answered.
    ...(!endpoint.isGuard && { handler() {} }),
  } as WebhookPlugin['route']

  const plugin: FastifyPluginAsync<{ prefix?: string }> = async (app, { prefix = '' }) => {
    app.addHook('onClose', () => endpoint.close())
    if (!endpoint.isGuard && endpoint.path) return void app.all(prefix + endpoint.path, route)
    app.addHook('preValidation', restoreHeaders)
    app.addHook('onError', onError)
    if (watchesStreams) app.addHook('onSend', failUnheardStream)
    app.addHook('preParsing', (request, reply, _, done) => {
      const described = describe(request, true, app.prefix + prefix)
      if (endpoint.takes(described)) receive(described, reply, done)
      else done()
    })
  }
  // The hooks belong to the scope that registers the plugin, as with fastify-plugin.
  return Object.assign(plugin, {
    route,
    close: endpoint.close,
    [Symbol.for('skip-override')]: true,
  })
}

/** The same for any sender: `scheme` and `secret` are required. */
export function webhook<
  Event,
  S extends Schemas = NoSchemas,
  Tx = never,
  On extends string = never,
>(input: WebhookOptions<Args, Event, S, Tx, On> | Receiver<Args, Event, Tx>): WebhookPlugin {
  requireSender(input)
  return openEmailWebhook<Event, S, Tx, On>(input)
}
