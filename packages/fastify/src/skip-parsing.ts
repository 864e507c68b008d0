// Fastify parses by content type, with limits of its own, and would wait for ever on the stream
// that a guard has read. So the request looks bodiless until that step is over.

import type { FastifyReply, FastifyRequest } from 'fastify'

const NO_BODY = {
  'content-type': undefined,
  'content-length': undefined,
  'transfer-encoding': undefined,
}

const HIDDEN: unique symbol = Symbol('headers')
type Hiding = FastifyRequest & { [HIDDEN]?: FastifyRequest['headers'] }

export function skipParsing(request: Hiding, body: unknown): void {
  request[HIDDEN] ??= request.headers
  request.headers = NO_BODY
  request.body = body
}

export function restoreHeaders(request: Hiding, _: FastifyReply, done: () => void): void {
  const headers = request[HIDDEN]
  // What is assigned here is merged over the raw headers on every read, so assign it only if needed.
  if (headers)
    request.headers = (headers === request.raw.headers ? undefined : headers) as typeof headers
  done()
}
