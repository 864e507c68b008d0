import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { Worker } from 'node:worker_threads'
import { verifyWebhookSignature } from '@openemail-webhooks/core'
import {
  github,
  nextmail,
  openEmail,
  shopify,
  standardWebhooks,
  stripe,
} from '@openemail-webhooks/core/schemes'
import { createSender } from '@openemail-webhooks/sender'
import { Webhook } from 'standardwebhooks'
import Stripe from 'stripe'
import { getGlobalDispatcher, ProxyAgent, setGlobalDispatcher } from 'undici'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  certificate,
  event,
  hasOpenssl,
  listen,
  localSender,
  secret,
  secretOf,
  until,
} from './support.ts'

const schemes = { github, nextmail, openEmail, shopify, standardWebhooks, stripe }

const deliverTo = ({ url }, options = {}, extra = {}) =>
  localSender(options).deliver({ url, secret, event, ...extra })

function setEnv(name, value) {
  vi.stubEnv(name, value)
  onTestFinished(() => void vi.unstubAllEnvs())
}

describe('signatures', () => {
  const secrets = [secret, secretOf('second')]

  test.each([
    ['standardWebhooks', (key, { body, headers }) => new Webhook(key).verify(body, headers)],
    [
      'stripe',
      (key, { body, headers }) =>
        Stripe.webhooks.constructEvent(body, headers['stripe-signature'], key),
    ],
  ])("the vendor's package verifies %s, under each secret", async (name, verify) => {
    const site = await listen()
    await deliverTo(site, { scheme: schemes[name] }, { secret: secrets })
    for (const key of secrets) expect(verify(key, site.requests[0])).toEqual(event)
    expect(() => verify(secretOf('other'), site.requests[0])).toThrow(/signature/)
  })

  test.each(['openEmail', 'nextmail', 'github', 'shopify'])('we verify %s', async (name) => {
    const site = await listen()
    const scheme = schemes[name]
    await deliverTo(site, { scheme }, { secret: secrets })
    const [{ body, headers }] = site.requests
    expect(await verifyWebhookSignature({ scheme, secret, payload: body, headers })).toEqual(event)
  })
})

describe.skipIf(!hasOpenssl())('TLS', () => {
  test('delivers under a narrow allowance, and keeps the connection', async () => {
    const tls = certificate()
    const site = await listen((res) => res.end('thanks'), tls)
    const sender = localSender({ ca: tls.cert })
    for (let i = 0; i < 10; i++) {
      const result = await sender.deliver({ url: `${site.url}?a=1#b`, secret, event })
      expect(result).toMatchObject({ ok: true, status: 200, reply: 'thanks' })
    }
    expect(site.requests[9]).toMatchObject({
      url: '/in?a=1',
      headers: { host: `hooks.test:${site.port}`, 'content-type': 'application/json' },
    })
    expect(site.sockets.length).toBeLessThanOrEqual(2)
  })

  test('refuses an unknown issuer, whatever the environment says', async () => {
    setEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0')
    const site = await listen(undefined, certificate())
    expect((await deliverTo(site)).message).toContain('SELF_SIGNED')
    expect(site.requests).toEqual([])
  })

  test.each(['other.test', '127.0.0.1'])('refuses the certificate for %s', async (host) => {
    const tls = certificate()
    const { port } = await listen(undefined, tls)
    const result = await deliverTo({ url: `https://${host}:${port}/` }, { ca: tls.cert })
    expect(result.message).toContain('ALTNAME_INVALID')
  })

  test('ignores proxies in the environment and the global dispatcher', async () => {
    const tls = certificate()
    const [site, proxy] = [await listen(undefined, tls), await listen()]
    const proxyUrl = `http://127.0.0.1:${proxy.port}`
    for (const name of ['HTTPS_PROXY', 'https_proxy', 'HTTP_PROXY']) setEnv(name, proxyUrl)
    for (const name of ['NO_PROXY', 'no_proxy']) setEnv(name, '')
    const before = getGlobalDispatcher()
    setGlobalDispatcher(new ProxyAgent(proxyUrl))
    onTestFinished(() => setGlobalDispatcher(before))
    expect(await deliverTo(site, { ca: tls.cert })).toMatchObject({ ok: true })
    expect(proxy.sockets).toEqual([])
  })
})

describe('answers', () => {
  test.each([301, 302, 303, 307, 308])('a %i is a failure, and not followed', async (status) => {
    const site = await listen((res) => res.writeHead(status, { location: '/elsewhere' }).end())
    expect(await deliverTo(site)).toMatchObject({ ok: false, code: 'redirected', status })
    expect(site.requests).toHaveLength(1)
  })

  test('a failure keeps the reply out of its message', async () => {
    const site = await listen((res, { body }) => res.writeHead(500).end(body))
    const result = await deliverTo(site)
    expect(result).toMatchObject({ code: 'status_not_2xx', reply: JSON.stringify(event) })
    expect(result.message).not.toContain('naïve')
  })

  test.each([
    ['120', 120_000],
    ['99999999999999999999', 3_600_000],
    ['Fri, 01 Jan 2100 00:00:00 GMT', 3_600_000],
    ['Thu, 01 Jan 2015 00:00:00 GMT', 0],
    ['-5', undefined],
    ['soon', undefined],
  ])('Retry-After: %s', async (value, retryAfterMs) => {
    const site = await listen((res) => res.writeHead(429, { 'retry-after': value }).end())
    expect(await deliverTo(site)).toMatchObject({ status: 429, retryAfterMs })
  })

  test('a reply without end is cut at the cap, and its status counts', async () => {
    const site = await listen((res) => {
      const pour = () => res.write('x'.repeat(100_000), (error) => error || setImmediate(pour))
      pour()
    })
    expect(await deliverTo(site)).toMatchObject({ ok: true, reply: 'x'.repeat(16_384) })
    await until(() => expect(site.sockets[0].destroyed).toBe(true))
  })

  test('a connection that breaks is a failure', async () => {
    const site = await listen((res) => res.destroy())
    expect(await deliverTo(site)).toMatchObject({ ok: false, code: 'connection_failed' })
  })

  test('every new connection is resolved and checked afresh', async () => {
    const site = await listen((res) => res.writeHead(204, { connection: 'close' }).end())
    const resolve = vi.fn(() => ['127.0.0.1'])
    const sender = localSender({ resolve })
    for (let i = 0; i < 3; i++) await sender.deliver({ url: site.url, secret, event })
    expect(site.sockets).toHaveLength(3)
    expect(resolve).toHaveBeenCalledTimes(3)
  })
})

// Linux answers on all of 127/8, and repeats after a second a handshake that found no room.
test.runIf(process.platform === 'linux')('a slow handshake is not given up', async () => {
  const gate = new Int32Array(new SharedArrayBuffer(4))
  const slow = new Worker(new URL('programs/held-server.mjs', import.meta.url), {
    workerData: gate,
  })
  const [port] = await once(slow, 'message')
  const broken = createServer((socket) => socket.destroy()).listen(port, '127.0.0.2')
  const crowd = [connect(port, '127.0.0.1'), connect(port, '127.0.0.1')]
  onTestFinished(async () => {
    for (const socket of crowd) socket.destroy()
    broken.close()
    await slow.terminate()
  })
  await Promise.all(crowd.map((socket) => once(socket, 'connect')))

  const addresses = ['127.0.0.1', '127.0.0.2']
  const options = { allow: addresses, resolve: () => addresses }
  const delivery = deliverTo({ url: `http://hooks.test:${port}/` }, options)
  setTimeout(() => Atomics.notify(gate, 0), 300)
  expect(await delivery).toMatchObject({ ok: true })
})

describe('the deadline', () => {
  test.each([
    ['never comes', () => {}],
    [
      'trickles',
      (res) => {
        const drip = setInterval(() => res.write('.'), 10)
        res.on('close', () => clearInterval(drip))
      },
    ],
  ])('ends an answer that %s', async (_how, answer) => {
    const site = await listen(answer)
    expect(await deliverTo(site, { timeoutMs: 300 })).toMatchObject({ code: 'timeout' })
    await until(() => expect(site.sockets[0].destroyed).toBe(true))
  })

  test('ends a handshake that stalls', async () => {
    const closed = vi.fn()
    const server = createServer((socket) => socket.on('close', closed).resume())
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void server.close())
    const url = `https://hooks.test:${server.address().port}/`
    expect(await deliverTo({ url }, { timeoutMs: 300 })).toMatchObject({ code: 'timeout' })
    await until(() => expect(closed).toHaveBeenCalled())
  })

  test('covers DNS, and nothing is sent afterwards', async () => {
    const site = await listen()
    let answer: (addresses: string[]) => void
    const resolve = () => new Promise((done) => (answer = done))
    const sender = localSender({ timeoutMs: 101, resolve })
    expect(await sender.deliver({ url: site.url, secret, event })).toMatchObject({
      code: 'timeout',
    })
    answer(['127.0.0.1'])
    await sender.close()
    await until(() => expect(site.sockets.every(({ destroyed }) => destroyed)).toBe(true))
    expect(site.requests).toEqual([])
  })
})

describe('mistakes in the call', () => {
  test('custom headers are sent', async () => {
    const site = await listen()
    await deliverTo(site, {}, { headers: { Authorization: 'Bearer x', 'User-Agent': 'Acme' } })
    expect(site.requests[0].headers).toMatchObject({
      authorization: 'Bearer x',
      'user-agent': 'Acme',
    })
  })

  test.each([
    ['standardWebhooks', 'Webhook-Signature'],
    ['standardWebhooks', 'WEBHOOK_ID'],
    ['standardWebhooks', 'webhook-timestamp'],
    ['standardWebhooks', 'Svix-Signature'],
    ['openEmail', 'x-openemail-signature'],
    ['openEmail', 'X-OPENEMAIL-DELIVERY'],
    ['stripe', 'sTRIPE-sIGNATURE'],
    ['stripe', 'Host'],
    ['stripe', 'Transfer-Encoding'],
  ])('%s refuses a custom %s', async (name, header) => {
    const site = await listen()
    const delivery = deliverTo(site, { scheme: schemes[name] }, { headers: { [header]: 'x' } })
    await expect(delivery).rejects.toThrow(`sets the ${header} header itself`)
    expect(site.sockets).toEqual([])
  })

  test.each([
    [{ headers: { 'x-a': 'one\r\nx-b: two' } }, 'option_invalid'],
    [{ headers: { 'x a': 'one' } }, 'option_invalid'],
    [{ headers: new Headers({ a: 'b' }) }, 'option_invalid'],
    [{ event: { type: 'a' } }, 'option_invalid'],
    [{ event: JSON.stringify(event) }, 'option_invalid'],
    [{ event: { ...event, data: 1n } }, 'option_invalid'],
    [{ secret: undefined }, 'secret_missing'],
    [{ secret: 'whsec_!' }, 'secret_invalid'],
  ])('rejects %o', async (extra, code) => {
    await expect(deliverTo(await listen(), {}, extra)).rejects.toMatchObject({ code })
  })

  test('options are checked at start-up', () => {
    expect(() => createSender({})).toThrow('Set scheme')
    expect(() => localSender({ timeoutMs: Number.NaN })).toThrow('Set timeoutMs')
    expect(() => localSender({ onAttempt() {} })).toThrow('Add a `queue`')
  })

  test('send needs a queue, and a closed sender says so', async () => {
    const sender = localSender()
    await expect(sender.send({ endpointId: 'a', event })).rejects.toThrow('has no `queue`')
    await sender.close()
    await expect(sender.deliver({ url: '', secret, event })).rejects.toMatchObject({
      code: 'sender_closed',
    })
  })
})
