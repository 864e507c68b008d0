import type { ServerResponse } from 'node:http'
import type { Context } from '@openemail-webhooks/core'
import type { Endpoint, Reply, WebhookRequest } from '@openemail-webhooks/core/adapter'
import { refuseSuccess } from './refuse-success.ts'
import { writeReply } from './reply.ts'
import { watchAnswer } from './watch-answer.ts'
import { watchCut } from './watch-cut.ts'

const CUT =
  'The connection closed before the answer had ended. Do the work first, then answer in one piece.'

/**
 * Receives one request and answers it, unless a guard's `runApp` does. With a store, the app's
 * answer leaves only once the event is recorded: a copy sent right after it is then a duplicate,
 * and a serverless host does not freeze in between. Rejects only with what `runApp` threw.
 */
export async function serve<Args extends unknown[], Event, Tx>(
  endpoint: Endpoint<Args, Event, Tx>,
  request: WebhookRequest<Args>,
  res: ServerResponse,
  runApp: (event: Event, ctx: Context<Tx>) => unknown,
  write: (res: ServerResponse, reply: Reply) => unknown = writeReply,
): Promise<void> {
  let release: (() => void) | undefined
  let running: Promise<unknown> | undefined
  let reply: Reply | undefined
  let cut: Error | undefined
  try {
    reply = await endpoint.receive(
      request,
      (event, ctx) =>
        new Promise((resolve, reject) => {
          release = watchAnswer(res, endpoint.remembers, resolve)
          if (endpoint.remembers) {
            watchCut(res, () => {
              if (res.writableEnded) return
              cut ??= new Error(CUT)
              reject(cut)
            })
          }
          running = (async () => runApp(event, ctx))()
          running.catch(reject)
        }),
    )
    // The run has failed, so an answer that is held must not leave. The sender tries again.
    if (reply && running) return void res.destroy()
  } catch (error) {
    if (error !== cut) {
      refuseSuccess(res)
      throw error
    }
  } finally {
    release?.()
  }
  await (reply ? write(res, reply) : running)
}
