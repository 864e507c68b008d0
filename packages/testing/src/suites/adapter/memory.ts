import { strict as assert } from 'node:assert'
import type { IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { eventually, gate } from '../check.ts'
import { eventBody } from './client.ts'
import type { Cases, Site } from './site.ts'

const KiB = 1024
const MiB = 1024 * KiB

function liveHeapBytes(): number {
  setFlagsFromString('--expose-gc')
  runInNewContext('gc')()
  return process.memoryUsage().heapUsed
}

const refusals = (site: Site): number =>
  site.outcomes.filter(({ code }) => code === 'receiver_overloaded').length

const eventOf = (bytes: number): string => eventBody(crypto.randomUUID(), 'x'.repeat(bytes))

/** Sends forged requests that stop one byte short, and resolves once the server has read them. */
async function stall(site: Site, count: number, bytes: number) {
  const body = Buffer.alloc(bytes)
  const headers = { 'content-length': String(bytes + 1) }
  const requests = []
  for (let sent = 0; sent < count; sent++) {
    const request = await site.open({ headers })
    await Promise.race([new Promise((done) => request.req.write(body, done)), request.answer])
    requests.push(request)
  }
  return requests
}

export const memoryCases: Cases = {
  async 'a body in one-byte chunks takes memory near its size, and verifies'(start) {
    let incoming: IncomingMessage | undefined
    const site = await start({}, { host: (req) => (incoming = req) })
    // Loads whatever the framework loads on first use.
    await site.expect({}, 204)
    const headers = { 'content-length': undefined, 'transfer-encoding': 'chunked' }
    const text = eventOf(60_000)
    const wire = Buffer.from(text.replace(/./g, '1\r\n$&\r\n'))
    const before = liveHeapBytes()
    const { req, answer } = await site.open({ body: text, headers })
    req.flushHeaders()
    await eventually('the headers are sent', () => req.socket?.bytesWritten)
    const client = req.socket as Socket
    client.write(wire)
    await eventually(
      'all is read',
      () => incoming?.socket.bytesRead === client.bytesWritten && !incoming.readableLength,
    )
    // A web stream has a queue of its own to empty. Kept chunks would take 12 MB until the end.
    await eventually('no chunk is kept', () => liveHeapBytes() - before < 5 * MiB)
    req.end()
    assert.equal((await answer).status, 204)
  },

  async 'of two bodies in tiny chunks, one is read and the other is cut off'(start) {
    const site = await start()
    const headers = { 'content-length': undefined, 'transfer-encoding': 'chunked' }
    const wire = Buffer.from('1\r\nx\r\n'.repeat(500_000))
    const sockets: Socket[] = []
    for (const { req } of [await site.open({ headers }), await site.open({ headers })]) {
      req.flushHeaders()
      await eventually('the headers are sent', () => req.socket?.bytesWritten)
      sockets.push(req.socket as Socket)
    }
    for (const socket of sockets) socket.write(wire)
    await eventually('one is cut off', () => sockets.some(({ destroyed }) => destroyed))
    assert.equal(refusals(site), 1)
    assert.equal((await site.send()).status, 204)
  },

  async 'past the budget, stalled bodies get 503, whichever receiver has them'(start) {
    const [first, second] = [await start(), await start()]
    const [oldest] = await stall(first, 7, 4 * MiB)
    assert.equal(refusals(first), 0)
    await stall(second, 9, 4 * MiB)
    await eventually('only 48 MiB is held', () => refusals(first) + refusals(second) >= 4)
    const answer = await oldest?.answer
    assert.deepEqual([answer?.status, answer?.body], [503, '{"error":"receiver_overloaded"}'])
    assert.ok(answer?.headers['retry-after'])
    for (const bytes of [10, 4 * MiB])
      assert.equal((await first.send({ body: eventOf(bytes) })).status, 204)
  },

  async 'many small stalled bodies lock out neither a small delivery nor a large one'(start) {
    const site = await start()
    await stall(site, 280, 60 * KiB)
    await eventually('only 16 MiB is held', () => refusals(site) >= 24)
    for (const bytes of [10, 60 * KiB, 4 * MiB])
      assert.equal((await site.send({ body: eventOf(bytes) })).status, 204)
  },

  async 'a body counts until its signature is checked, and no longer'(start) {
    const lookup = gate()
    let lookups = 0
    const secret = (): Promise<string> => {
      lookups++
      return lookup.opened.then(() => 'another secret')
    }
    const site = await start({ secret, maxBodyBytes: 24 * MiB })
    const body = Buffer.alloc(20 * MiB)
    const [last, ...held] = await Promise.all([1, 2, 3].map(() => site.open({ body })))
    for (const { req } of held) req.end(body)
    await eventually('both are read', () => lookups === 2)
    last?.req.end(body)
    await eventually('the third is decided', () => refusals(site) || lookups === 3)
    // On a slow machine a lookup may have timed out first, which gives its share back.
    assert.ok(refusals(site) || site.outcomes.some(({ code }) => code === 'lookup_unavailable'))
    lookup.open()
    await Promise.all(held.map(({ answer }) => answer))
    assert.equal((await site.send({ body })).status, 400)
  },

  async 'every way out gives its share back'(start) {
    const body = Buffer.alloc(17 * MiB)
    const maxBodyBytes = 18 * MiB
    const site = await start({ maxBodyBytes })
    const failing = await start({ maxBodyBytes, secret: () => Promise.reject(new Error('down')) })
    // Three that kept their share would fill the pool.
    for (let round = 0; round < 3; round++) {
      await site.expect({ body, secret: 'other' }, 400, 'signature_mismatch')
      await site.expect({ body }, 400, 'payload_not_json')
      await failing.expect({ body }, 503, 'lookup_unavailable')
    }
  },

  async 'a `maxBodyBytes` above the budget works'(start) {
    const site = await start({ maxBodyBytes: 80 * MiB })
    await site.expect({ body: eventOf(66 * MiB) }, 204)
  },
}
