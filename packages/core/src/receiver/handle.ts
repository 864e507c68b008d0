import { type ErrorCode, WebhookError } from '../errors.ts'
import { classify, handlerFailed } from '../run/failure.ts'
import type { Ending, RunTools } from '../run/run.ts'
import { parsePayload } from '../signature/parse.ts'
import type { Payload } from '../signature/scheme.ts'
import type { Incoming } from '../store/text.ts'
import type { Context, StandardSchema } from './handlers.ts'
import type { Next } from './request.ts'
import type { AnyHandler, Settings } from './settings.ts'

/** A verified event. */
export interface Verified extends Omit<Incoming, 'key'> {
  payload: Payload
}

// What `ctx` itself raises. Any other error of ours from inside a handler, such as a refused
// signature, is the handler's failure, and must not turn into a 400.
const KEEPS_ITS_MEANING: ErrorCode[] = [
  'not_retryable',
  'step_invalid',
  'store_unavailable',
  'claim_lost',
]

const HANDLED: Ending = {}

const blamed = (error: unknown): WebhookError =>
  error instanceof WebhookError && KEEPS_ITS_MEANING.includes(error.code)
    ? error
    : handlerFailed(error)

async function validated(
  schema: StandardSchema,
  payload: Payload,
  bare: boolean | undefined,
): Promise<unknown> {
  const result = await schema['~standard'].validate(bare ? payload : payload.data)
  if (!result.issues) return bare ? result.value : { ...payload, data: result.value }
  // A schema's messages may quote the payload, so only the places are named.
  const places = result.issues
    .slice(0, 5)
    .map(({ path = [] }) =>
      [bare ? 'event' : 'data', ...path.map((part) => String(Object(part).key ?? part))].join('.'),
    )
  throw new WebhookError(
    'schema_refused',
    `The schema refused ${places.join(', ')}. Fit it to what the sender sends.`,
  )
}

class HandlerContext implements Context<unknown> {
  readonly #tools: RunTools
  declare readonly id: string
  declare readonly type: string
  declare readonly tenant: string | undefined
  declare readonly rawBody: Uint8Array
  declare readonly attempt: number
  declare readonly replay: number
  declare readonly idempotencyKey: string
  declare readonly once: RunTools['step']
  declare readonly signal: AbortSignal

  // The signal is made on first use, and is an own property so that `{ ...ctx }` keeps it.
  static readonly #signal: PropertyDescriptor = {
    enumerable: true,
    get(this: HandlerContext) {
      return this.#tools.signal()
    },
  }

  constructor(event: Verified, tools: RunTools) {
    this.#tools = tools
    this.id = event.id
    this.type = event.type
    this.tenant = event.tenant
    this.rawBody = event.body
    this.attempt = tools.attempt
    this.replay = tools.replay
    this.idempotencyKey = tools.idempotencyKey
    this.once = tools.step
    Object.defineProperty(this, 'signal', HandlerContext.#signal)
  }
}

/** Validates the event and calls its handler. */
export async function callHandler(
  { schemaFor, scheme }: Settings,
  event: Verified,
  tools: RunTools,
  handler: AnyHandler,
): Promise<Ending> {
  const schema = schemaFor(event.type)
  const payload = schema ? await validated(schema, event.payload, scheme.bare) : event.payload
  try {
    await handler(payload, new HandlerContext(event, tools))
    return HANDLED
  } catch (error) {
    throw blamed(error)
  }
}

/** The same behind a guard. The ending has an answer if the app ran, with no status if it threw. */
export async function callApp(
  { schemaFor, scheme }: Settings,
  event: Verified,
  tools: RunTools,
  app: Next<unknown, unknown>,
): Promise<Ending> {
  const schema = schemaFor(event.type)
  const payload = schema ? await validated(schema, event.payload, scheme.bare) : event.payload
  try {
    const status = await app(payload, new HandlerContext(event, tools))
    if (status >= 200 && status < 300) return { answer: { status } }
    return { answer: { status }, failure: classify(new Error(`The app answered ${status}.`)) }
  } catch (error) {
    return { answer: {}, failure: classify(blamed(error)) }
  }
}

/** What the worker does with a stored event. */
export async function handleStored(
  settings: Settings,
  event: Incoming,
  tools: RunTools,
): Promise<Ending> {
  const handler = settings.handlerFor(event.type)
  // A replay from the CLI cannot know which types have handlers.
  if (!handler && tools.replay) return { isIgnored: true }
  // The event is for a queued receiver of the same name, as in a rolling deploy from one to the other.
  if (!handler && settings.isGuard) return { postponedMs: settings.leaseMs }
  if (!handler)
    throw new WebhookError(
      'handler_missing',
      "This worker's `on` has no handler for the type. Add one.",
    )
  const payload = parsePayload(settings.scheme, event.body)
  return callHandler(settings, { ...event, payload }, tools, handler)
}
