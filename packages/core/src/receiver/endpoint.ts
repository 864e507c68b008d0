import { numberOption, requireKnown, requireOption } from '../errors.ts'
import { createProcessor, type Processor } from '../processor/processor.ts'
import { GRACE_MS } from '../processor/workers.ts'
import { workerPolicy } from '../queue/worker-policy.ts'
import { classify } from '../run/failure.ts'
import { type Deliver, deliverer, delivererWithoutStore } from './deliver.ts'
import { handleStored } from './handle.ts'
import { mounting } from './mounting.ts'
import type { AnyArgs, AnyOptions } from './options.ts'
import { attemptOutcome, failedWith } from './outcome.ts'
import { pipeline } from './pipeline.ts'
import type { Next, Reply, WebhookRequest } from './request.ts'
import { type Settings, settingsFrom } from './settings.ts'

/** The part of a receiver that an adapter drives. */
export interface Endpoint<Args extends unknown[] = AnyArgs, Event = unknown, Tx = never> {
  /** There is no `on`, so `receive` needs the app's own handler. */
  readonly isGuard: boolean
  /** There is a store, so the app's answer decides whether an event counts as handled. */
  readonly remembers: boolean
  /** The `path` option, for frameworks that need a route. */
  readonly path: string | undefined
  /** Whether the request is this receiver's. If not, pass it on untouched. */
  takes(request: WebhookRequest<Args>): boolean
  /**
   * Resolves to the reply to write, or to nothing if `next` has answered.
   * It rejects only with what `next` threw, for the framework's own error handling.
   */
  receive(request: WebhookRequest<Args>, next?: Next<Event, Tx>): Promise<Reply | undefined>
  /**
   * Stops the worker; with a store, later requests get 503. Running handlers get `graceMs` (default
   * 10,000) to finish, and queued ones are then aborted and handed back.
   */
  close(options?: { graceMs?: number }): Promise<void>
}

/** An endpoint with the parts that `createReceiver` builds on. */
export interface Assembly {
  endpoint: Endpoint<AnyArgs, unknown, unknown>
  settings: Settings
  deliver: Deliver
  /** Undefined for a guard with no store. */
  processor: Processor | undefined
}

function processorFor(options: AnyOptions, settings: Settings): Processor | undefined {
  const { store, leaseMs, handlerTimeoutMs, keepMs, report } = settings
  const name = settings.name as string
  const policy = workerPolicy(options.worker === false ? {} : options.worker)
  return (
    store &&
    createProcessor({
      name,
      store,
      queue: options.queue,
      history: options.history,
      policy,
      leaseMs,
      handlerTimeoutMs,
      keepMs,
      perform: (event, tools) => handleStored(settings, event, tools),
      onAttempt(attempt) {
        if (attempt.ending.postponedMs === undefined) report(attemptOutcome(name, attempt))
      },
      onError: (error) =>
        report({ ...failedWith(classify(error)), source: 'worker', name, durationMs: 0 }),
    })
  )
}

export function assemble(options: AnyOptions): Assembly {
  const settings = settingsFrom(options)
  const processor = processorFor(options, settings)
  const deliver = processor
    ? deliverer(settings, processor, !!options.queue)
    : delivererWithoutStore(settings)

  const endpoint: Assembly['endpoint'] = {
    isGuard: !options.on,
    remembers: !!options.store,
    path: options.path,
    takes: mounting(settings.scheme, options.path, !options.on),
    receive: pipeline(options, settings, deliver),
    async close(limits = {}) {
      requireKnown('close', limits, ['graceMs'])
      await processor?.close(numberOption('graceMs', limits.graceMs, GRACE_MS, 0, 2e9))
    },
  }
  if (options.queue && options.worker !== false) processor?.stored?.workers.start()
  return { endpoint, settings, deliver, processor }
}

/** What every adapter does with its first argument: a receiver is used as it is. */
export function toEndpoint<Args extends unknown[]>(
  input: object = {},
): Endpoint<Args, unknown, unknown> {
  return 'receive' in Object(input)
    ? (input as Endpoint<Args, unknown, unknown>)
    : assemble(input).endpoint
}

/** What `webhook()` checks beyond `openEmailWebhook()`: it assumes no sender and no secret. */
export function requireSender(input: object = {}): void {
  requireOption(
    'receive' in Object(input) || ((input as AnyOptions).scheme && 'secret' in input),
    'webhook() needs `scheme` and `secret`.',
  )
}

/** For adapters that wrap a handler: with neither, an event has nowhere to go; with both, one never runs. */
export function requireHandlerOrOn({ isGuard }: { isGuard: boolean }, handler: unknown): void {
  requireOption(
    isGuard === (typeof handler === 'function'),
    'Pass either `on` or a handler as the second argument, and not both.',
  )
}
