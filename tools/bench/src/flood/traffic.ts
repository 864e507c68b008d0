// What the trial sends to its own server, which is always on loopback.

import { once } from 'node:events'
import { request } from 'node:http'
import { connect } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { signWebhook } from '@openemail-webhooks/core'
import { SECRET } from './apps.ts'

export interface Target {
  port: number
  path: string
  /** Ends the traffic. */
  signal: AbortSignal
}

interface Kind {
  senders: number
  /** Each sender's rest between requests. The first requests are spread over as long. */
  restMs: number
  framing: string
  body: Buffer
}

const KiB = 1024
const MiB = 1024 * KiB
const CHUNKED = 'transfer-encoding: chunked'

const declared = (bytes: number): string => `content-length: ${bytes}`
const oneByteChunks = (count: number, end = ''): Buffer =>
  Buffer.from('1\r\nx\r\n'.repeat(count) + end)
const oneChunk = (bytes: number): Buffer =>
  Buffer.from(`${bytes.toString(16)}\r\n${'x'.repeat(bytes)}\r\n0\r\n\r\n`)

const kinds = (): Kind[] => [
  // Tiny chunks: whole, and stalled.
  { senders: 2, restMs: 1000, framing: CHUNKED, body: oneByteChunks(5e6, '0\r\n\r\n') },
  { senders: 100, restMs: 5000, framing: CHUNKED, body: oneByteChunks(20_000) },
  // Stalled one byte short: large, and small.
  { senders: 300, restMs: 15_000, framing: declared(5 * MiB), body: Buffer.alloc(5 * MiB - 1) },
  { senders: 500, restMs: 5000, framing: declared(60 * KiB), body: Buffer.alloc(60 * KiB - 1) },
  // Oversized: declared, and not.
  { senders: 2, restMs: 1000, framing: declared(32 * MiB), body: Buffer.alloc(32 * MiB) },
  { senders: 2, restMs: 1000, framing: CHUNKED, body: oneChunk(32 * MiB) },
]

const rest = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => {})

/** Resolves to the status of the answer, once all is sent, or to nothing if there was none. */
async function sendForged({ port, path, signal }: Target, kind: Kind): Promise<string | undefined> {
  const signed = await signWebhook({ payload: '', secret: 'not the secret' })
  if (signal.aborted) return
  const headers = Object.entries(signed).map(([name, value]) => `${name}: ${value}\r\n`)
  const socket = connect(port, '127.0.0.1').on('error', () => {})
  const hangUp = (): unknown => socket.destroy()
  signal.addEventListener('abort', hangUp)
  let status: string | undefined
  const closed = new Promise((resolve) => socket.on('close', resolve))
  const answered = new Promise((resolve) =>
    socket.on('data', (data) => {
      status ??= data.toString('latin1', 9, 12)
      resolve(status)
    }),
  )
  socket.write(
    `POST ${path} HTTP/1.1\r\nhost: localhost\r\n${headers.join('')}${kind.framing}\r\n\r\n`,
  )
  const sent = new Promise((resolve) => socket.write(kind.body, resolve))
  await Promise.race([closed, Promise.all([sent, answered])])
  signal.removeEventListener('abort', hangUp)
  hangUp()
  return status
}

/** Sends forged requests until the signal. Resolves to how often each status was the answer. */
export async function flood(target: Target): Promise<Record<string, number>> {
  const statuses: Record<string, number> = {}
  async function sender(kind: Kind, index: number): Promise<void> {
    await rest((kind.restMs * index) / kind.senders, target.signal)
    while (!target.signal.aborted) {
      const status = await sendForged(target, kind)
      if (status) statuses[status] = (statuses[status] ?? 0) + 1
      await rest(kind.restMs, target.signal)
    }
  }
  await Promise.all(
    kinds().flatMap((kind) => Array.from({ length: kind.senders }, (_, at) => sender(kind, at))),
  )
  return statuses
}

/** One signed delivery, on a new connection. Resolves to whether it was accepted. */
export async function deliver({ port, path }: Target, bytes: number): Promise<boolean> {
  const payload = JSON.stringify({ id: 'evt_1', type: 'email.sent', data: 'x'.repeat(bytes) })
  const headers = await signWebhook({ payload, secret: SECRET })
  const signal = AbortSignal.timeout(30_000)
  const req = request({
    host: '127.0.0.1',
    port,
    path,
    method: 'POST',
    headers,
    agent: false,
    signal,
  })
  req.on('error', () => {}).end(payload)
  const [res] = await once(req, 'response').catch(() => [])
  return res?.resume().statusCode === 204
}

export interface Deliveries {
  sent: number
  accepted: number
  slowestMs: number
}

/** Starts a delivery at every interval until the signal, and tries none again. */
export async function keepDelivering(
  target: Target,
  bytes: number,
  everyMs: number,
): Promise<Deliveries> {
  const tally = { sent: 0, accepted: 0, slowestMs: 0 }
  async function one(): Promise<void> {
    const startedAt = performance.now()
    tally.sent++
    if (await deliver(target, bytes)) tally.accepted++
    tally.slowestMs = Math.max(tally.slowestMs, Math.round(performance.now() - startedAt))
  }
  const running = []
  for (; !target.signal.aborted; await rest(everyMs, target.signal)) running.push(one())
  await Promise.all(running)
  return tally
}
