import type { IncomingMessage } from 'node:http'
import type { WebhookRequest } from '@openemail-webhooks/core/adapter'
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
