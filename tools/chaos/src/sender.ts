import { Agent, request } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { signWebhook } from '@openemail-webhooks/core'
import type { Fleet } from './fleet.ts'
import { SECRET } from './plan.ts'
import { PATIENCE_MS } from './waiting.ts'

export interface Delivery {
  id: string
  body: string
  headers: Record<string, string>
}

export interface Answer {
  id: string
  /** 0 if none came. */
  status: number
  sentAt: number
  ms: number
}

export interface Sender {
  /** One try, at the next receiver in turn. */
  post(delivery: Delivery): Promise<Answer>
  /** Tries until a 2xx, or until patience runs out. */
  deliver(delivery: Delivery): Promise<void>
  answers: Answer[]
  close(): void
}

export const TYPE = 'email.delivered'
// OpenEmail's own.
const DEADLINE_MS = 5000
const RETRY_GAP_MS = 300

export const isAck = ({ status }: Answer): boolean => status >= 200 && status < 300

/** With `workMs`, the handler logs its run, writes once, and waits. Without, it only counts. */
export const bodyOf = (
  id: string,
  data: { workMs?: number; poison?: boolean; rows?: object[] },
): string => JSON.stringify({ id, type: TYPE, createdAt: '2027-01-01T00:00:00Z', data })

export async function delivery(...event: Parameters<typeof bodyOf>): Promise<Delivery> {
  const body = bodyOf(...event)
  return { id: event[0], body, headers: await signWebhook({ payload: body, secret: SECRET }) }
}

export const deliveries = (
  prefix: string,
  count: number,
  data: Parameters<typeof bodyOf>[1],
): Promise<Delivery[]> =>
  Promise.all(Array.from({ length: count }, (_, n) => delivery(`${prefix}_${n}`, data)))

export function createSender(fleet: Fleet): Sender {
  // Idle sockets are dropped before the server would drop them, which would look like a failure.
  const agent = new Agent({ keepAlive: true, timeout: 2000 })
  const answers: Answer[] = []
  let turn = 0
  let closed = false

  function statusFor({ body, headers }: Delivery): Promise<number> {
    const ports = fleet.ports()
    const port = ports[turn++ % ports.length]
    if (!port) return Promise.resolve(0)
    return new Promise((resolve) => {
      const outgoing = request({ host: '127.0.0.1', port, method: 'POST', headers, agent })
      const deadline = setTimeout(() => outgoing.destroy(), DEADLINE_MS)
      outgoing.on('response', (response) => resolve(response.resume().statusCode ?? 0))
      outgoing.on('error', () => resolve(0))
      outgoing.on('close', () => clearTimeout(deadline))
      outgoing.end(body)
    })
  }

  async function post(sent: Delivery): Promise<Answer> {
    const sentAt = performance.now()
    const status = await statusFor(sent)
    const answer = { id: sent.id, status, sentAt, ms: performance.now() - sentAt }
    answers.push(answer)
    return answer
  }

  return {
    answers,
    post,
    async deliver(sent) {
      const giveUpAt = Date.now() + PATIENCE_MS
      while (!closed && !isAck(await post(sent)) && Date.now() < giveUpAt) await sleep(RETRY_GAP_MS)
    },
    close() {
      closed = true
      agent.destroy()
    },
  }
}
