import { request as httpRequest, type IncomingHttpHeaders } from 'node:http'
import { request as httpsRequest } from 'node:https'
import { messageOf } from '@openemail-webhooks/core/backend'
import type { Target } from './input/target.ts'
import { conceal } from './output.ts'

export interface Delivery {
  headers: Record<string, string>
  body: string | Uint8Array
  /** Send the body in two pieces, parted at this byte. */
  splitAt?: number
}

export interface Answer {
  /** Where the delivery was sent. */
  url: URL
  /** 0 if there was no answer. */
  status: number
  headers: IncomingHttpHeaders
  /** The start of the body. */
  text: string
  ms: number
  /** Why there was no answer. */
  failure?: { kind: 'unreachable' | 'dropped' | 'timeout'; message: string }
}

// Waiting past the sender's deadline tells a slow receiver from one that never answers.
const EXTRA_WAIT_MS = 10_000
const MAX_TEXT_LENGTH = 65_536
const SPLIT_PAUSE_MS = 50

/** Posts as a sender does, following no redirect. Never rejects. */
export function post({ url, scheme, secret }: Target, delivery: Delivery): Promise<Answer> {
  const body = Buffer.from(delivery.body)
  const startedAt = performance.now()
  const waitMs = scheme.deadlineMs + EXTRA_WAIT_MS
  const answer: Answer = { url, status: 0, headers: {}, text: '', ms: 0 }

  return new Promise((resolve) => {
    // Unlike fetch, this hears a 413 that comes while the body is still being sent.
    const request = (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, {
      method: 'POST',
      agent: false,
      headers: {
        ...delivery.headers,
        'Content-Length': body.length,
        'User-Agent': 'openemail-webhooks',
        Connection: 'keep-alive',
      },
    })
    const timer = setTimeout(finish, waitMs, { kind: 'timeout', message: `waited ${waitMs} ms` })

    function finish(failure?: Answer['failure']): void {
      clearTimeout(timer)
      resolve({
        ...answer,
        text: conceal(answer.text, secret),
        ms: Math.round(performance.now() - startedAt),
        failure: answer.status ? undefined : failure,
      })
      request.destroy()
    }

    request.on('error', (error: NodeJS.ErrnoException) => {
      const dropped = error.code === 'ECONNRESET' || error.code === 'EPIPE'
      finish({ kind: dropped ? 'dropped' : 'unreachable', message: messageOf(error).trim() })
    })
    request.on('response', (response) => {
      answer.status = response.statusCode as number
      answer.headers = response.headers
      response.setEncoding('utf8').on('data', (chunk) => {
        answer.text += chunk
        if (answer.text.length > MAX_TEXT_LENGTH) finish()
      })
      response.on('close', () => finish())
    })

    const { splitAt } = delivery
    if (splitAt === undefined) return void request.end(body)
    request.write(body.subarray(0, splitAt), () =>
      setTimeout(() => request.end(body.subarray(splitAt)), SPLIT_PAUSE_MS),
    )
  })
}
