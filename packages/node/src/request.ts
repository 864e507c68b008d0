import type { IncomingMessage } from 'node:http'
import type { Endpoint, WebhookRequest } from '@openemail-webhooks/core/adapter'
import { readNodeBody } from './read-body.ts'

/** Describes Node's request to core. */
export function nodeRequest<Args extends unknown[]>(
  req: IncomingMessage,
  args: Args,
  overrides: Partial<WebhookRequest<Args>> = {},
): WebhookRequest<Args> {
  const { headers } = req
  return {
    method: req.method as string,
    url: req.url as string,
    // Node joins a repeated header, but serverless hosts also put numbers and lists here.
    header: (name) => headers[name]?.toString(),
    readBody: (limits) => readNodeBody(req, limits),
    args,
    ...overrides,
  }
}

/**
 * `endpoint.takes` for routers that nest. Their user may write `path` from any level of the
 * `prefix` that leads `path`, and a guard that missed one would let everything through.
 */
export function takesUnder<Args extends unknown[]>(
  endpoint: Endpoint<Args, unknown, unknown>,
  request: WebhookRequest<Args>,
  prefix: string,
  path: string,
): boolean {
  if (endpoint.takes(request)) return true
  if (!prefix || endpoint.path === undefined) return false
  let url = path
  // A prefix with a wildcard is as deep as the caller likes, so the work is bounded here.
  for (let levels = prefix.split('/', 32).length; levels > 0; levels--) {
    if (endpoint.takes({ ...request, url, relativeUrl: url })) return true
    url = url.replace(/^\/+[^/]*/, '')
  }
  return false
}
