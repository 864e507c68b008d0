// Fastify parses by content type, with limits of its own, and would wait for ever on the stream
// that a guard has read. So the request looks bodiless until that step is over.

import type { FastifyReply, FastifyRequest } from 'fastify'

const NO_BODY = {
  'content-type': undefined,
  'content-length': undefined,
  'transfer-encoding': undefined,
}

const hidden = new WeakMap<FastifyRequest, FastifyRequest['headers']>()

export function skipParsing(request: FastifyRequest, body: unknown): void {
  if (!hidden.has(request)) hidden.set(request, request.headers)
  request.headers = NO_BODY
  request.body = body
}

export function restoreHeaders(request: FastifyRequest, _: FastifyReply, done: () => void): void {
  const headers = hidden.get(request)
  if (headers) request.headers = headers
  done()
}
