import { generateKeyPairSync, sign } from 'node:crypto'
import {
  createReceiver,
  memoryStore,
  signWebhook,
  verifyWebhookSignature,
} from '@openemail-webhooks/core'
import {
  github,
  hmacScheme,
  nextmail,
  shopify,
  slack,
  standardWebhooks,
} from '@openemail-webhooks/core/schemes'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { deliver, eventJson, failureOf, now, otherSecret, secret } from './deliver.ts'

function recording(scheme, patterns, options) {
  const seen = []
  const on = Object.fromEntries(
    patterns.map((pattern) => [
      pattern,
      (event, { id, type }) => seen.push({ pattern, id, type, event }),
    ]),
  )
  return {
    seen,
    receiver: createReceiver({
      scheme,
      secret,
      name: 'n',
      store: memoryStore(),
      on,
      onOutcome() {},
      ...options,
    }),
  }
}

test('GitHub routes by event and action, and hands over the payload unreshaped', async () => {
  const { seen, receiver } = recording(github, ['issues.opened', 'issues', 'push', '*'])
  const sent = [
    ['issues', { action: 'opened' }],
    ['issues', { action: 'closed' }],
    ['push', { ref: 'main' }],
    ['ping', { zen: 'z' }],
  ]
  for (const [index, [type, event]] of sent.entries())
    await deliver(receiver, { payload: JSON.stringify(event), type, id: `d${index}` })
  expect(seen).toEqual([
    { pattern: 'issues.opened', id: 'd0', type: 'issues.opened', event: sent[0][1] },
    { pattern: 'issues', id: 'd1', type: 'issues.closed', event: sent[1][1] },
    { pattern: 'push', id: 'd2', type: 'push', event: sent[2][1] },
    { pattern: '*', id: 'd3', type: 'ping', event: sent[3][1] },
  ])
})

test('GitHub may send a form, may send over 5 MiB, and must send a delivery id', async () => {
  const { seen, receiver } = recording(github, ['*'], {
    schemas: { push: z.object({ text: z.string() }) },
  })
  await deliver(receiver, {
    payload: new URLSearchParams({ payload: '{"text":"a+b é&","extra":1}' }).toString(),
    type: 'push',
  })
  expect(seen[0].event).toEqual({ text: 'a+b é&' })
  expect(
    (await deliver(receiver, { payload: JSON.stringify({ big: 'x'.repeat(6e6) }) })).status,
  ).toBe(204)
  expect(await deliver(receiver, { headers: { 'X-GitHub-Delivery': undefined } })).toMatchObject({
    status: 400,
    body: '{"error":"event_id_missing"}',
  })
})

test('Shopify routes by topic, and refuses with 401', async () => {
  const { seen, receiver } = recording(shopify, ['orders/*'])
  await deliver(receiver, { payload: '{"id":820982911946154508}', id: 'w1', type: 'orders/create' })
  expect(seen).toMatchObject([{ id: 'w1', type: 'orders/create' }])
  expect((await deliver(receiver, { secret: otherSecret })).status).toBe(401)
})

test("Slack's challenge is answered only once verified, as text", async () => {
  const { seen, receiver } = recording(slack, ['*'])
  const payload = '{"type":"url_verification","challenge":"<b>abc"}'
  expect(await deliver(receiver, { payload })).toEqual({
    status: 200,
    headers: { 'content-type': 'text/plain' },
    body: '<b>abc',
  })
  expect((await deliver(receiver, { payload, secret: otherSecret })).status).toBe(400)
  await deliver(receiver, {
    payload: '{"type":"event_callback","event_id":"Ev1","event":{"type":"app_mention"}}',
  })
  expect(seen).toMatchObject([{ id: 'Ev1', type: 'app_mention' }])
})

test('Nextmail has its own headers', async () => {
  expect(
    Object.keys(await signWebhook({ payload: eventJson(), secret, scheme: nextmail })),
  ).toEqual(['X-Webhook-Signature', 'X-Webhook-Event', 'X-Webhook-Delivery'])
})

test('an Ed25519 signature verifies beside an HMAC, and the public key forges nothing', async () => {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519')
  const raw = Buffer.from(publicKey.export({ format: 'jwk' }).x, 'base64url').toString('base64')
  const [payload, timestamp] = ['{"type":"a"}', now()]
  const forged = await signWebhook({
    payload,
    secret: `whsec_${raw}`,
    scheme: standardWebhooks,
    id: 'm',
    timestamp,
  })
  const verify = (headers) =>
    verifyWebhookSignature({ payload, headers, secret: `whpk_${raw}`, scheme: standardWebhooks })
  const v1a = sign(null, Buffer.from(`m.${timestamp}.${payload}`), privateKey).toString('base64')
  const headers = { ...forged, 'webhook-signature': `${forged['webhook-signature']} v1a,${v1a}` }

  expect(await verify(headers)).toEqual({ type: 'a' })
  expect((await failureOf(verify(forged))).code).toBe('signature_mismatch')
  expect((await failureOf(verify({ ...headers, 'webhook-id': 'other' }))).code).toBe(
    'signature_mismatch',
  )
  expect(
    (await failureOf(signWebhook({ payload, secret: `whpk_${raw}`, scheme: standardWebhooks })))
      .code,
  ).toBe('secret_invalid')
})

test('a house style brings its own type field and refusal status', async () => {
  const scheme = hmacScheme({
    signatureHeader: 'X-Signatur',
    signaturePrefix: 'sha256=',
    timestampHeader: 'X-Zeit',
    type: 'typ',
    refusalStatus: 401,
  })
  const { seen, receiver } = recording(scheme, ['bestellung.*'])
  const payload = '{"id":7,"typ":"bestellung.neu"}'
  expect((await deliver(receiver, { payload })).status).toBe(204)
  expect((await deliver(receiver, { payload, timestamp: now() - 400 })).status).toBe(401)
  expect(seen).toMatchObject([{ id: '7', type: 'bestellung.neu' }])
})

test.each([
  {},
  { signatureHeader: 'X-Sig: ' },
  { signatureHeader: 'X', encoding: 'base32' },
  { signatureHeader: 'X', refusalStatus: 200 },
  { signatureHeader: 'X', successStatus: 400 },
  { signatureHeader: 'X', timestampheader: 'T' },
  { signatureHeader: 'X', timestampHeader: 'T', signedPrefix: 'v0:' },
  { signatureHeader: 'X', id: { field: 'a' } },
  { signatureHeader: 'X', id: { header: 'A', field: 'a' } },
  { signatureHeader: 'X', type: ['a', 'b'] },
  { signatureHeader: 'X', type: null },
  undefined,
])('hmacScheme refuses %j', (options) => {
  expect(() => hmacScheme(options)).toThrow(expect.objectContaining({ code: 'option_invalid' }))
})
