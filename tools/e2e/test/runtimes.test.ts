import { generateKeyPairSync, randomBytes, randomUUID, sign } from 'node:crypto'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { request } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { signWebhook, verifyWebhookSignature } from '@openemail-webhooks/core'
import * as schemes from '@openemail-webhooks/core/schemes'
import { available, findProgram } from '@openemail-webhooks/test-servers'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { hosts, install } from './runtimes/hosts.ts'

const RUNTIMES = [
  ['bun', /^Bun/, 'micromamba install -c conda-forge bun'],
  ['deno', /^Deno/, 'micromamba install -c conda-forge deno'],
  ['workerd', /^Cloudflare-Workers/, 'npm install --global workerd'],
]

const { publicKey, privateKey } = generateKeyPairSync('ed25519')
const env = { OPENEMAIL_WEBHOOK_SECRET: 'from-the-environment' }
const bindings = {
  OPENEMAIL_WEBHOOK_SECRET_NEXT: 'from-a-binding',
  SENDER_SECRET: `whsec_${randomBytes(24).toString('base64')}`,
  PUBLIC_KEY: `whpk_${publicKey.export({ format: 'der', type: 'spki' }).subarray(-32).toString('base64')}`,
}
const { extendScheme: _, hmacScheme, ...senders } = schemes
const house = hmacScheme({
  signatureHeader: 'X-Signatur',
  signaturePrefix: 'sha256=',
  timestampHeader: 'X-Zeit',
})

const now = () => Math.floor(Date.now() / 1000)
const patiently = { timeout: 20_000 }

async function delivery({ type = 'email.sent', text = 'Grüße 👋', ...signing } = {}) {
  const id = randomUUID()
  const event = { id, event_id: id, type, data: { text } }
  const body = JSON.stringify(event, null, 2)
  const headers = await signWebhook({
    payload: body,
    secret: env.OPENEMAIL_WEBHOOK_SECRET,
    ...signing,
  })
  return { id, event, body, headers }
}

const altered = (sent) => ({ ...sent, body: sent.body.replace('Grüße', 'Grüsse') })
const chunked = (sent) => ({ ...sent, body: new Blob([sent.body]).stream(), duplex: 'half' })

let folder: string
let installed: Promise<void>
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'runtimes-'))
})
afterAll(() => folder && rm(folder, { recursive: true }))

for (const [name, agent, howToGet] of RUNTIMES) {
  describe.skipIf(!available(findProgram(name), name, howToGet))(name, () => {
    let server: { url: string; stop(): Promise<void> }
    beforeAll(async () => {
      installed ??= install(folder)
      await installed
      server = await hosts[name](folder, env, bindings)
    })
    afterAll(() => server?.stop())

    const get = async (path) => (await fetch(server.url + path)).json()
    const post = (path, sent) => fetch(server.url + path, { method: 'POST', ...sent })
    const statusOf = async (path, sent) => (await post(path, sent)).status
    const logOf = async ({ id }) =>
      (await get('/log')).filter((line) => line.startsWith(id)).map((line) => line.split(' ')[1])
    const open = (path, { headers, body }) =>
      request(server.url + path, {
        method: 'POST',
        agent: false,
        headers: { ...headers, 'content-length': Buffer.byteLength(body) },
      }).on('error', () => {})

    test('is the runtime that answers, and workerd has no Node globals', async () => {
      expect(await get('/runtime')).toEqual({
        agent: expect.stringMatching(agent),
        hasNodeGlobals: name !== 'workerd',
      })
    })

    describe.each(Object.entries({ ...senders, house }))('%s', (sender, scheme) => {
      const secret = bindings.SENDER_SECRET

      test('a guard passes a genuine event, and refuses an altered one', async () => {
        const sent = await delivery({ scheme, secret })
        expect(await (await post(`/guard/${sender}`, sent)).json()).toEqual({
          event: sent.event,
          readAgain: sent.event,
        })
        expect(await statusOf(`/guard/${sender}`, altered(sent))).toBe(
          sender === 'shopify' ? 401 : 400,
        )
      })

      test('core verifies what Node signs, and signs what Node verifies', async () => {
        const sent = await delivery({ scheme, secret })
        const headers = await (await post(`/core/${sender}`, sent)).json()
        expect(
          await verifyWebhookSignature({ scheme, secret, headers, payload: sent.body }),
        ).toEqual(sent.event)
      })
    })

    test('verifies Ed25519', async () => {
      const { id, body } = await delivery()
      const timestamp = String(now())
      const signature = sign(null, Buffer.from(`${id}.${timestamp}.${body}`), privateKey).toString(
        'base64',
      )
      const headers = {
        'webhook-id': id,
        'webhook-timestamp': timestamp,
        'webhook-signature': `v1a,${signature}`,
      }
      expect(await statusOf('/ed25519', { body, headers })).toBe(200)
      expect(await statusOf('/ed25519', altered({ body, headers }))).toBe(400)
    })

    test('finds a default secret in the bindings', async () => {
      expect(
        await statusOf(
          '/inline',
          await delivery({ secret: bindings.OPENEMAIL_WEBHOOK_SECRET_NEXT }),
        ),
      ).toBe(204)
    })

    test('runs 20 simultaneous copies once', async () => {
      const sent = await delivery()
      const statuses = await Promise.all(
        Array.from({ length: 20 }, () => statusOf('/inline', sent)),
      )
      expect(statuses.filter((status) => status !== 204 && status !== 503)).toEqual([])
      expect(await statusOf('/inline', sent)).toBe(204)
      expect(await logOf(sent)).toEqual(['done'])
    })

    test('runs an event again after its handler threw', async () => {
      const sent = await delivery({ type: 'email.failed' })
      expect([await statusOf('/inline', sent), await statusOf('/inline', sent)]).toEqual([500, 204])
      expect(await logOf(sent)).toEqual(['done'])
    })

    test('finishes a handler whose sender has hung up, and does not start it twice', async () => {
      const sent = await delivery({ type: 'email.queued' })
      const client = open('/inline', sent).end(sent.body)
      await expect.poll(() => logOf(sent), patiently).toEqual(['started'])
      client.socket.resetAndDestroy()
      // Time for the runtime to notice, and to cancel the request if it is going to.
      await sleep(200)
      expect(await statusOf('/inline', sent)).toBe(503)
      await post(`/release/${sent.id}`)
      await expect.poll(() => statusOf('/inline', sent), patiently).toBe(204)
      expect(await logOf(sent)).toEqual(['started', 'released', 'done'])
    })

    test.each([
      ['declared', (sent) => sent],
      ['chunked', chunked],
    ])('takes a %s body of 450 kB, and refuses one over the limit', async (_, framed) => {
      expect(await statusOf('/inline', framed(await delivery({ text: 'x'.repeat(450_000) })))).toBe(
        204,
      )
      expect(await statusOf('/inline', framed(await delivery({ text: 'x'.repeat(500_000) })))).toBe(
        413,
      )
    })

    test('answers 408 to a body that stalls', async () => {
      const client = open('/impatient', await delivery())
      client.write('{')
      const [response] = await once(client, 'response')
      client.destroy()
      expect(response.statusCode).toBe(408)
    })

    test.each([
      ['signature_mismatch', 400, { secret: 'forged' }, {}],
      ['timestamp_too_old', 400, { timestamp: now() - 3600 }, {}],
      ['signature_missing', 400, {}, { headers: {} }],
      ['method_not_allowed', 405, {}, { method: 'PUT' }],
    ])('refuses with %s', async (error, status, signing, change) => {
      const sent = await delivery(signing)
      const response = await post('/inline', { ...sent, ...change })
      expect([response.status, await response.json()]).toEqual([status, { error }])
      expect(await logOf(sent)).toEqual([])
    })
  })
}
