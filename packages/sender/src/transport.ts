import { numberOption } from '@openemail-webhooks/core/backend'
import { Agent, type Dispatcher } from 'undici'
import { type ConnectOptions, guardedConnector } from './connect.ts'
import { createGuard, type GuardOptions } from './guard.ts'
import { type Answer, answered, type DeliveryResult, timedOut, unreached } from './result.ts'

export interface TransportOptions extends GuardOptions, ConnectOptions {
  /** How much of a reply is read. The status of a longer one still counts. Default: 16 KiB. */
  maxReplyBytes?: number | undefined
}

export interface Transport {
  timeoutMs: number
  /** One guarded POST. Never rejects. */
  post(
    url: string | URL,
    headers: Record<string, string>,
    body: Uint8Array,
  ): Promise<DeliveryResult>
  /** Waits for the exchanges under way. */
  close(): Promise<void>
}

export function createTransport(options: TransportOptions): Transport {
  const guard = createGuard(options)
  const { timeoutMs } = guard
  const maxReplyBytes = Math.floor(numberOption('maxReplyBytes', options.maxReplyBytes, 16_384, 0))
  // An agent of our own keeps connections alive, and knows of no proxy and follows no redirect.
  const agent = new Agent({
    connect: guardedConnector(guard, options),
    headersTimeout: 0,
    bodyTimeout: 0,
  })

  const post: Transport['post'] = (url, headers, body) =>
    new Promise((resolve) => {
      const startedAt = performance.now()
      const elapsed = (): number => performance.now() - startedAt
      const answer: Answer = { status: 0, retryAfter: undefined, reply: '' }
      const chunks: Buffer[] = []
      let size = 0
      let exchange: Dispatcher.DispatchController | undefined
      let late = false

      const hangUp = (): void => exchange?.abort(new Error('The sender hung up.'))
      const timer = setTimeout(() => {
        late = true
        resolve(timedOut(timeoutMs, elapsed()))
        hangUp()
      }, timeoutMs)

      function finish(): void {
        clearTimeout(timer)
        if (size > 0) answer.reply = Buffer.concat(chunks, Math.min(size, maxReplyBytes)).toString()
        resolve(answered(answer, elapsed()))
      }

      function fail(error: unknown): void {
        clearTimeout(timer)
        resolve(unreached(error, elapsed()))
      }

      try {
        const { origin, pathname, search } = guard.parse(url)
        agent.dispatch(
          { origin, path: pathname + search, method: 'POST', headers, body },
          {
            onRequestStart(controller) {
              exchange = controller
              // An attempt that was reported as timed out is not sent once its connection opens.
              if (late) hangUp()
            },
            onResponseStart(_controller, status, replyHeaders) {
              answer.status = status
              answer.retryAfter = replyHeaders['retry-after']
            },
            onResponseData(_controller, chunk) {
              chunks.push(chunk)
              size += chunk.length
              if (size <= maxReplyBytes) return
              finish()
              hangUp()
            },
            onResponseEnd: finish,
            onResponseError: (_controller, error) => fail(error),
          },
        )
      } catch (error) {
        fail(error)
      }
    })

  return { timeoutMs, post, close: () => agent.close() }
}
