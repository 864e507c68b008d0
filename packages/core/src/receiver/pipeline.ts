import { identify, labelsOf, parsePayload } from '../signature/parse.ts'
import { authenticator } from './authenticate.ts'
import type { Deliver } from './deliver.ts'
import { eventKey } from './event-key.ts'
import { handle, type Run } from './handle.ts'
import type { AnyOptions } from './options.ts'
import { type Outcome, recordFailure } from './outcome.ts'
import type { Next, Reply, WebhookRequest } from './request.ts'
import type { Settings } from './settings.ts'

export type Receive = (
  request: WebhookRequest,
  next?: Next<unknown, unknown>,
) => Promise<Reply | undefined>

/** Unlike a type that nobody asked for, no type at all means that the scheme looks in the wrong place. */
const UNTYPED: Partial<Outcome> = {
  code: 'handler_missing',
  message:
    "The event has no type, so no handler ran. Say where the type is, as in extendScheme(scheme, { type: 'event_type' }), or add a '*' handler.",
}

/** The caller learns the code and nothing more. */
function failureReply(status: number, code: string | undefined): Reply {
  const headers: Record<string, string> = { 'content-type': 'application/json' }
  if (status === 405) headers.allow = 'POST'
  if (status === 503) headers['retry-after'] = '5'
  return { status, headers, body: `{"error":"${code}"}` }
}

/** The way of every request: check headers, read bytes, verify, parse, deliver, reply. */
export function pipeline(options: AnyOptions, settings: Settings, deliver: Deliver): Receive {
  const { name, scheme } = settings
  const authenticate = authenticator(options, settings)
  const success: Reply = { status: scheme.successStatus ?? 204 }
  // With no store nothing is deduplicated, so nothing needs an id.
  const identityOf = settings.store ? identify : labelsOf

  /** Resolves to the verified event, or to the answer to a handshake. */
  async function readEvent(request: WebhookRequest, outcome: Outcome): Promise<Run | string> {
    const { header } = request
    const { body, tenant, secretIndex, patience } = await authenticate(request)
    outcome.secretIndex = secretIndex
    outcome.tenant = tenant

    const payload = parsePayload(scheme, body)
    const challenge = scheme.handshake?.(payload)
    if (challenge !== undefined) return challenge
    const { id, type } = identityOf(scheme, payload, body, header)
    outcome.id = id
    outcome.type = type
    const key = await eventKey(settings, tenant, id, payload)
    return { job: { key, id, type, tenant, body }, payload, attempt: 1, patience }
  }

  return async (request, next) => {
    const startedAt = performance.now()
    const outcome: Outcome = { kind: 'handshake', source: 'request', name, durationMs: 0 }
    let reply: Reply | undefined
    let appStatus: number | undefined
    let appThrew = false
    try {
      const run = await readEvent(request, outcome)
      if (typeof run === 'string') {
        reply = { status: 200, headers: { 'content-type': 'text/plain' }, body: run }
      } else if (options.on) {
        outcome.kind = await deliver(run)
        if (outcome.kind === 'ignored' && !run.job.type) Object.assign(outcome, UNTYPED)
      } else {
        outcome.kind = await handle(settings, run, async (event, ctx) => {
          appThrew = true
          appStatus = await (next as Next<unknown, unknown>)(event, ctx)
          appThrew = false
          if (!(appStatus >= 200 && appStatus < 300))
            throw new Error(`The app answered ${appStatus}.`)
        })
      }
    } catch (error) {
      reply = failureReply(recordFailure(outcome, error, scheme.refusalStatus), outcome.code)
      if (!options.on && !options.path && outcome.kind === 'refused' && request.isBare?.()) {
        outcome.message +=
          ' This guard covers the whole app: narrow it with `path`, or mount it on a route.'
      }
    }
    // Once the app has answered, its answer stands.
    reply = appStatus === undefined ? (reply ?? success) : undefined
    const { code, error } = outcome
    outcome.status = reply?.status ?? appStatus
    outcome.durationMs = performance.now() - startedAt
    settings.report(outcome)
    if (appThrew && code === 'handler_failed') throw error
    return reply
  }
}
