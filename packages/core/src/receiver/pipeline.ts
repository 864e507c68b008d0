import { classify, type Failure } from '../run/failure.ts'
import type { Ending } from '../run/run.ts'
import { identify, labelsOf, parsePayload } from '../signature/parse.ts'
import { authenticator } from './authenticate.ts'
import type { Deliver } from './deliver.ts'
import type { AnyOptions } from './options.ts'
import { failedWith, type Outcome, statusOf } from './outcome.ts'
import type { Next, Reply, WebhookRequest } from './request.ts'
import type { Settings } from './settings.ts'

export type Receive = (
  request: WebhookRequest,
  next?: Next<unknown, unknown>,
) => Promise<Reply | undefined>

/** How a request ended. `challenge` is the answer to a handshake. */
type Result = Ending & { challenge?: string }

/** Unlike a type that nobody asked for, no type at all means that the scheme looks in the wrong place. */
const UNTYPED: Partial<Outcome> = {
  code: 'handler_missing',
  message:
    "The event has no type, so no handler ran. Say where the type is, as in extendScheme(scheme, { type: 'event_type' }), or add a '*' handler.",
}

const COVERS_THE_APP =
  ' This guard covers the whole app: narrow it with `path`, or mount it on a route.'

/** The caller learns the code and nothing more. */
function failureReply(failure: Failure, refusalStatus: number | undefined): Reply {
  const status = statusOf(failure, refusalStatus)
  const headers: Record<string, string> = { 'content-type': 'application/json' }
  if (status === 405) headers.allow = 'POST'
  if (status === 503) headers['retry-after'] = '5'
  return { status, headers, body: `{"error":"${failure.code}"}` }
}

/** The way of every request: check headers, read bytes, verify, parse, deliver, reply. */
export function pipeline(options: AnyOptions, settings: Settings, deliver: Deliver): Receive {
  const { name, scheme, isGuard } = settings
  const authenticate = authenticator(options, settings)
  const success: Reply = { status: scheme.successStatus ?? 204 }
  // With no store nothing is deduplicated, so nothing needs an id.
  const identityOf = settings.store ? identify : labelsOf

  /** Writes into the outcome what it learns on the way. It never rejects. */
  async function take(
    request: WebhookRequest,
    app: Next<unknown, unknown> | undefined,
    outcome: Outcome,
  ): Promise<Result> {
    try {
      const { body, tenant, secretIndex, timeLeft } = await authenticate(request)
      outcome.secretIndex = secretIndex
      outcome.tenant = tenant

      const payload = parsePayload(scheme, body)
      const challenge = scheme.handshake?.(payload)
      if (challenge !== undefined) return { challenge }
      const { id, type } = identityOf(scheme, payload, body, request.header)
      outcome.id = id
      outcome.type = type

      const delivered = await deliver({ id, type, tenant, body, payload }, timeLeft, app)
      outcome.kind = delivered.kind
      if (delivered.kind === 'ignored' && !type) Object.assign(outcome, UNTYPED)
      return delivered
    } catch (error) {
      return { failure: classify(error) }
    }
  }

  function replyTo({ answer, failure, challenge }: Result): Reply | undefined {
    // Once the app has answered, its answer stands.
    if (answer?.status !== undefined) return undefined
    if (failure) return failureReply(failure, scheme.refusalStatus)
    if (challenge === undefined) return success
    return { status: 200, headers: { 'content-type': 'text/plain' }, body: challenge }
  }

  return async (request, next) => {
    const startedAt = performance.now()
    const outcome: Outcome = { kind: 'handshake', source: 'request', name, durationMs: 0 }
    const result = await take(request, isGuard ? (next ?? noApp) : undefined, outcome)
    const { answer, failure } = result
    const reply = replyTo(result)

    if (failure) Object.assign(outcome, failedWith(failure))
    if (failure?.fault === 'request' && isGuard && !options.path && request.isBare?.())
      outcome.message += COVERS_THE_APP
    outcome.status = reply?.status ?? answer?.status
    outcome.durationMs = performance.now() - startedAt
    settings.report(outcome)
    // What the app threw is for its framework's error handling.
    if (answer && reply && failure?.code === 'handler_failed') throw failure.error
    return reply
  }
}

function noApp(): never {
  throw new TypeError("A guard's `receive` needs the app's handler as its second argument.")
}
