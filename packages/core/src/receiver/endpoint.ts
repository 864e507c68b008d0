import { numberOption, requireOption } from '../errors.ts'
import { environment } from '../platform.ts'
import type { NamedQueue } from '../queue/queue.ts'
import { workerPolicy } from '../queue/retry-policy.ts'
import { within } from '../within.ts'
import { type Deliver, deliverer, receiverClosed } from './deliver.ts'
import { mounting } from './mounting.ts'
import type { AnyArgs, AnyOptions } from './options.ts'
import { pipeline } from './pipeline.ts'
import type { Next, Reply, WebhookRequest } from './request.ts'
import { type Settings, settingsFrom } from './settings.ts'
import { startWorker, type Worker } from './worker.ts'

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
   * Stops the worker; with `on`, later requests get 503. Running handlers get `graceMs` (default
   * 10,000) to finish, and queued ones are then aborted and handed back.
   */
  close(options?: { graceMs?: number }): Promise<void>
}

/** An endpoint with the parts that `createReceiver` builds on. */
export interface Assembly {
  endpoint: Endpoint<AnyArgs, unknown, unknown>
  settings: Settings
  deliver: Deliver
  queue: NamedQueue | undefined
  /** Starts a worker that `close` will stop. */
  start(untilIdle: boolean): Worker
  /** The long-lived worker, started if need be. */
  resident(): Worker
}

const GRACE_MS = 10_000
const HAND_BACK_MS = 3000

export function assemble(options: AnyOptions): Assembly {
  const settings = settingsFrom(options)
  const policy = workerPolicy(options.worker || undefined)
  const queue = options.queue?.open(settings.name as string)
  const deliverNow = deliverer(settings, queue)
  const hasResident = queue && options.worker !== false
  const workers = new Set<Worker>()
  let deliveries = 0
  let onIdle: (() => void) | undefined
  let current: Worker | undefined
  let closing: Promise<void> | undefined

  function start(untilIdle: boolean): Worker {
    if (closing) throw receiverClosed()
    const worker = startWorker(settings, policy, queue as NamedQueue, untilIdle)
    workers.add(worker)
    worker.done.then(() => workers.delete(worker))
    return worker
  }

  function resident(): Worker {
    if (current && workers.has(current)) return current
    current = start(false)
    // Hot reload builds a receiver again and never closes the old one, whose handlers are stale.
    if (environment('NODE_ENV') === 'development') {
      const slots = globalThis as Record<symbol, Worker | undefined>
      const slot = Symbol.for(`openemail-webhooks.worker.${settings.name}`)
      slots[slot]?.stop(GRACE_MS, HAND_BACK_MS)
      slots[slot] = current
    }
    return current
  }

  const deliver: Deliver = async (run) => {
    if (closing) throw receiverClosed()
    deliveries++
    try {
      return await deliverNow(run)
    } finally {
      if (--deliveries === 0) onIdle?.()
    }
  }

  async function close(graceMs: number): Promise<void> {
    // An inline handler may outlive its sender's connection, and so the server's own close.
    const idle = new Promise<void>((resolve) => {
      onIdle = resolve
      if (deliveries === 0) resolve()
    })
    await Promise.allSettled([
      within(graceMs, 'queue', idle),
      ...[...workers].map((worker) => worker.stop(graceMs, HAND_BACK_MS)),
    ])
    if (queue) await within(HAND_BACK_MS, 'queue', queue.close())
  }

  const endpoint: Assembly['endpoint'] = {
    isGuard: !options.on,
    remembers: !!options.store,
    path: options.path,
    takes: mounting(settings.scheme, options.path, !options.on),
    receive: pipeline(options, settings, deliver),
    close({ graceMs } = {}) {
      closing ??= close(numberOption('graceMs', graceMs, GRACE_MS, 0, 2e9))
      return closing
    },
  }
  if (hasResident && environment('NEXT_PHASE') !== 'phase-production-build') resident()
  return { endpoint, settings, deliver, queue, start, resident }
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
