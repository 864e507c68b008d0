import { strict as assert } from 'node:assert'
import { once } from 'node:events'
import type { IncomingMessage } from 'node:http'
import { PassThrough } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { eventBody } from './client.ts'
import type { Cases } from './site.ts'

/** Does what Vercel's helpers do: reads the body, replays it, and parses it on demand. */
async function readAndReplay(req: IncomingMessage): Promise<void> {
  const body = await buffer(req)
  const replay = new PassThrough().end(body)
  const { on } = req
  Object.assign(req, {
    on: (event: string, listener: () => void) =>
      on.call(event === 'data' || event === 'end' ? replay : req, event, listener),
  })
  Object.defineProperty(req, 'body', {
    configurable: true,
    get: () => JSON.parse(body.toString()),
    set: (value) => Object.defineProperty(req, 'body', { value, writable: true }),
  })
}

export const hostCases: Cases = {
  async 'a body that the host has read, and replays to listeners, verifies'(start) {
    for (const guard of [undefined, () => 204]) {
      const site = await start({}, { guard, host: readAndReplay })
      await site.expect({}, 204)
      await site.expect({ body: eventBody('large', 'é'.repeat(450_000)) }, 204)
      await site.expect({ body: `\uFEFF${eventBody('mark')}` }, 204)
      await site.expect({ secret: 'other' }, 400, 'signature_mismatch')
    }
  },

  async 'when a wait lets the tracer take the body, the message names that'(start) {
    for (const event of ['data', 'end']) {
      const site = await start(
        {},
        {
          host: (req) =>
            once(
              req.on('data', () => {}),
              event,
            ),
        },
      )
      const { message = '' } = await site.expect({}, 500, 'raw_body_missing')
      assert.match(message, /parser.*tracer.*'data'.*async middleware/)
    }
  },
}

/** For middleware, which can get the request with no wait. Next.js waits before every route. */
export const tracerCases: Cases = {
  async 'a tracer that listens for the body does no harm'(start) {
    const site = await start({}, { host: (req) => void req.on('data', () => {}) })
    await site.expect({}, 204)
  },
}
