import { strict as assert } from 'node:assert'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Readable } from 'node:stream'
import {
  type Context,
  type ErrorCode,
  memoryStore,
  type OpenEmailEvent,
  type Outcome,
} from '@openemail-webhooks/core'
import { eventually } from '../check.ts'
import { type Answer, type Delivery, open, SECRET, send } from './client.ts'

/** The app that one check needs. */
export interface AdapterApp {
  /** The first argument of the adapter's `openEmailWebhook`: options or a receiver. */
  options: object
  /**
   * `route`: mount it for every method on `/hook` and on `/tenants/:tenant`.
   * `app` (middleware only): mount it app-wide. Route `/hook` to `handler` if there is one, and
   * answer `POST /echo` with 200 and its text body.
   */
  mount: 'route' | 'app'
  /** Given for a guard. Call it with the verified event, answer with its status, and let it throw. */
  handler: ((event: unknown) => Promise<number>) | undefined
  /** If given, the guarded app streams what it returns as the body of its answer. */
  answerStream?: (() => Readable) | undefined
  /** If set, give the app an error handler that answers 200, where the framework has those. */
  hidesErrors?: boolean | undefined
}

export interface AdapterHarness {
  /** Builds the app. The suite serves it on a loopback port. */
  listener(app: AdapterApp): RequestListener | Promise<RequestListener>
  /** Reads the `:tenant` route parameter from what the adapter passes to `tenant` and `secret`. */
  tenantOf(...args: never[]): string | undefined | Promise<string | undefined>
  /** Whether it can be mounted app-wide, in front of other routes. */
  isMiddleware?: boolean
  /** Whether it reads Node's own request, which a host or a tracer may have touched first. */
  readsNodeRequest?: boolean
}

/** A running app, and what has happened in it. */
export interface Site {
  /** What reached the handler. A guard's has no `ctx`. */
  runs: { event: OpenEmailEvent; ctx?: Context }[]
  outcomes: Outcome[]
  open(delivery?: Delivery): ReturnType<typeof open>
  send(delivery?: Delivery): Promise<Answer>
  /** Sends, and asserts the status and the outcome's code. Resolves to both. */
  expect(delivery: Delivery, status: number, code?: ErrorCode): Promise<Answer & Outcome>
}

interface Setup extends Partial<Pick<AdapterApp, 'mount' | 'answerStream' | 'hidesErrors'>> {
  /** Sees each request before the app does. The app waits only if it returns a promise. */
  host?: (req: IncomingMessage) => unknown
  /** Makes it a guard, with this as the app's handler. */
  guard?: () => number | Promise<number>
  /** Changes the finished options, or turns them into a receiver. */
  finish?: (options: object) => object
}

/** Starts an app. Unless told otherwise it is inline, on a route, and records every event. */
type Start = (options?: object, setup?: Setup) => Promise<Site>

export type Cases = Record<string, (start: Start, harness: AdapterHarness) => Promise<void>>

export async function runCase(harness: AdapterHarness, check: Cases[string]): Promise<void> {
  const servers: Server[] = []

  const start: Start = async (
    overrides,
    { mount = 'route', guard, finish = (all: object) => all, host, ...app } = {},
  ) => {
    const runs: Site['runs'] = []
    const outcomes: Outcome[] = []
    const record = (event: unknown, ctx?: Context): number =>
      runs.push({ event: event as OpenEmailEvent, ctx })
    const options = finish({
      name: 'suite',
      secret: SECRET,
      onOutcome: (outcome: Outcome) => outcomes.push(outcome),
      ...(!guard && { store: memoryStore(), on: { '*': record } }),
      ...overrides,
    })
    const handler =
      guard &&
      (async (event: unknown) => {
        record(event)
        return guard()
      })
    const listener = await harness.listener({ options, mount, handler, ...app })
    const server = createServer(async (req, res) => {
      const hosting = host?.(req)
      if (hosting instanceof Promise) await hosting
      listener(req, res)
    })
    servers.push(server)
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const { port } = server.address() as AddressInfo

    return {
      runs,
      outcomes,
      open: (delivery = {}) => open(port, delivery),
      send: (delivery) => send(port, delivery),
      async expect(delivery, status, code) {
        const index = outcomes.length
        const answer = await send(port, delivery)
        assert.equal(answer.status, status, `${answer.status} ${answer.body}, not ${status}`)
        await eventually('the outcome is reported', () => outcomes[index])
        const outcome = outcomes[index] as Outcome
        assert.equal(outcome.code, code)
        return { ...outcome, ...answer }
      },
    }
  }

  try {
    await check(start, harness)
  } finally {
    for (const server of servers) server.close().closeAllConnections()
  }
}
