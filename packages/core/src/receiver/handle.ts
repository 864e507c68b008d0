import { type ErrorCode, WebhookError } from '../errors.ts'
import type { Job } from '../queue/queue.ts'
import type { Payload } from '../signature/scheme.ts'
import { type Claim, type Interrupter, NO_CLAIM, once } from '../store/once.ts'
import type { Patience } from '../within.ts'
import type { StandardSchema } from './handlers.ts'
import { handlerFailed } from './outcome.ts'
import type { AnyHandler, Settings } from './settings.ts'

/** One run of a verified event. */
export interface Run {
  job: Job
  payload: Payload
  attempt: number
  patience: Patience
  interrupter?: Interrupter
  /** Called when the handler has succeeded, before that is recorded. */
  onWorkDone?: (() => void) | undefined
}

// What `ctx` itself raises. Any other error of ours from inside a handler, such as a refused
// signature, is the handler's failure, and must not turn into a 400.
const KEEPS_ITS_MEANING: ErrorCode[] = [
  'not_retryable',
  'step_invalid',
  'store_unavailable',
  'claim_lost',
]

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

class HandlerContext {
  readonly #claim: Claim
  declare readonly id: string
  declare readonly type: string
  declare readonly tenant: string | undefined
  declare readonly rawBody: Uint8Array
  declare readonly attempt: number
  declare readonly idempotencyKey: string
  declare readonly once: Claim['step']

  constructor({ job, attempt }: Run, claim: Claim) {
    this.#claim = claim
    this.id = job.id
    this.type = job.type
    this.tenant = job.tenant
    this.rawBody = job.body
    this.attempt = attempt
    this.idempotencyKey = job.key
    this.once = claim.step
  }

  // Made on first use: most handlers never look, and a signal is costly.
  get signal(): AbortSignal {
    return this.#claim.signal()
  }
}

/** Validates the event and runs the handler, unless it has already run. Every way in ends here. */
export async function handle(
  settings: Settings,
  run: Run,
  handler: AnyHandler,
): Promise<'handled' | 'duplicate'> {
  const work = async (claim: Claim): Promise<void> => {
    const schema = settings.schemaFor(run.job.type)
    const event = schema ? await validated(schema, run.payload, settings.scheme.bare) : run.payload
    const ctx = new HandlerContext(run, claim)
    try {
      await handler(event, ctx)
    } catch (error) {
      throw error instanceof WebhookError && KEEPS_ITS_MEANING.includes(error.code)
        ? error
        : handlerFailed(error)
    }
    run.onWorkDone?.()
  }
  if (!settings.store) {
    await work(NO_CLAIM)
    return 'handled'
  }
  const state = await once(
    settings.store,
    settings,
    run.job.key,
    run.patience,
    work,
    run.interrupter,
  )
  if (state === 'busy')
    throw new WebhookError(
      'event_in_flight',
      'Another copy is being handled. This one can be tried again.',
    )
  return state === 'claimed' ? 'handled' : 'duplicate'
}
