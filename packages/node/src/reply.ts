import type { ServerResponse } from 'node:http'
import { finished } from 'node:stream/promises'
import { dropRest, type Reply } from '@openemail-webhooks/core/adapter'

const LINGER_MS = 2000

/** Await it before writing a failure: it drops what is left of the body, so the reply gets through. */
export async function discardBody(res: ServerResponse, { status }: Reply): Promise<void> {
  const { req } = res
  if (res.headersSent || req.complete !== false) return
  if (status === 408) return void res.setHeader('connection', 'close')
  dropRest(req)
  // Closing a socket with bytes unread resets it, and the client would lose the reply.
  if (!res.shouldKeepAlive)
    await finished(req, { signal: AbortSignal.timeout(LINGER_MS) }).catch(() => {})
}

/** Never rejects. It writes nothing over an answer that has begun. */
export async function writeReply(res: ServerResponse, reply: Reply): Promise<void> {
  if (reply.status >= 400) await discardBody(res, reply)
  if (res.headersSent) return
  res.statusCode = reply.status
  for (const name in reply.headers) res.setHeader(name, reply.headers[name] as string)
  res.end(reply.body)
}
