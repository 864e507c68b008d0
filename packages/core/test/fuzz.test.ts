import {
  signWebhook,
  verifyWebhookSignature,
  WebhookSignatureError,
} from '@openemail-webhooks/core'
import * as builtIn from '@openemail-webhooks/core/schemes'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { platform, webPlatform } from '../src/platform.ts'
import { eventJson, failureOf, now, otherSecret, secret } from './deliver.ts'

// `pnpm fuzz` runs the same properties for longer. FUZZ_SEED picks other inputs.
const run = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 300),
}

const { hmacScheme, extendScheme: _, ...named } = builtIn
const schemes = {
  ...named,
  house: hmacScheme({
    signatureHeader: 'X-Signatur',
    signaturePrefix: 'sha256=',
    timestampHeader: 'X-Zeit',
  }),
}
const payload = eventJson({ event_id: 'Ev1', data: 'é😀' })
const pieces = fc.constantFrom(
  't=',
  'v1=',
  'v1,',
  'v1a,',
  'v0=',
  'sha256=',
  ',',
  ', ',
  ' ',
  '=',
  '.',
  '\0',
  'a'.repeat(64),
  `${'A'.repeat(43)}=`,
  `${'A'.repeat(86)}==`,
  String(now()),
)
const headerText = fc
  .array(fc.oneof(pieces, fc.string({ unit: 'binary', maxLength: 4 })), { maxLength: 12 })
  .map((parts) => parts.join(''))
const edits = fc.record({
  at: fc.nat(),
  remove: fc.nat(3),
  insert: fc.oneof(pieces, fc.string({ maxLength: 2 })),
})
const edit = (text, { at, remove, insert }) =>
  text.slice(0, at % text.length) + insert + text.slice((at % text.length) + remove)

describe.each(Object.entries(schemes))('%s', (_, scheme) => {
  const check = (body, headers, key = secret) =>
    failureOf(verifyWebhookSignature({ payload: body, headers, secret: key, scheme }))
  const signed = () => signWebhook({ payload, secret, scheme })

  test('what is signed verifies, under its own secret alone', async () => {
    const property = fc.asyncProperty(
      fc.string({ unit: 'binary', minLength: 1 }),
      fc.jsonValue(),
      async (id, data) => {
        const body = eventJson({ id, event_id: id, data })
        const headers = new Headers(await signWebhook({ payload: body, secret, scheme }))
        expect(await check(body, headers, [otherSecret, secret])).toBeUndefined()
        expect((await check(body, headers, otherSecret)).code).toBe('signature_mismatch')
      },
    )
    await fc.assert(property, run)
  })

  test('invented headers are refused, with our own error', async () => {
    const honest = await signWebhook({ payload, secret: otherSecret, scheme })
    const invented = fc.record(
      Object.fromEntries(
        Object.entries(honest).map(([name, value]) => [
          name,
          fc.oneof(headerText, fc.constant(value)),
        ]),
      ),
    )
    await fc.assert(
      fc.asyncProperty(
        invented,
        async (headers) =>
          void expect(await check(payload, headers)).toBeInstanceOf(WebhookSignatureError),
      ),
      run,
    )
  })

  test('any change to the body is refused', async () => {
    const headers = await signed()
    const property = fc.asyncProperty(edits, async (change) => {
      const body = edit(payload, change)
      fc.pre(body !== payload)
      expect((await check(body, headers)).code).toBe('signature_mismatch')
    })
    await fc.assert(property, run)
  })

  test('a changed header passes only if all that was signed is still in it', async () => {
    const headers = await signed()
    const all = (source) => Object.values(source).join('\n').toLowerCase()
    const signature = all(headers).match(/[\da-f]{64}|[\w+/]{43}=/)[0]
    const mustRemain = [
      signature,
      ...(scheme.timestamped ? all(headers).match(/\b\d{10}\b/) : []),
      ...(scheme === named.standardWebhooks ? ['evt_1'] : []),
    ]
    const property = fc.asyncProperty(
      fc.constantFrom(...Object.keys(headers)),
      edits,
      async (name, change) => {
        const changed = { ...headers, [name]: edit(headers[name], change) }
        const error = await check(payload, changed)
        if (error) expect(error).toBeInstanceOf(WebhookSignatureError)
        else for (const part of mustRemain) expect(all(changed)).toContain(part)
      },
    )
    await fc.assert(property, run)
  })

  test('every header sent twice still verifies', async () => {
    const twice = Object.entries(await signed()).map(([name, value]) => [
      name,
      `${value}, ${value}`,
    ])
    expect(await check(payload, Object.fromEntries(twice))).toBeUndefined()
  })

  // A parser that was quadratic would need hours here. `pnpm bench headers` shows the growth.
  test.each([',', ' ', ', ', '=', 'v1,', 't=1,v1=', '1'])(
    'a megabyte of %j is read',
    async (unit) => {
      const text = unit.repeat(1e6 / unit.length)
      expect(scheme.read(text, () => text).signatures.length).toBeLessThanOrEqual(text.length + 1)
      const headers = Object.fromEntries(Object.keys(await signed()).map((name) => [name, text]))
      expect((await check(payload, headers)).code).toBe('signature_malformed')
    },
  )
})

test('WebCrypto and node:crypto agree', async () => {
  expect(platform()).not.toBe(webPlatform)
  const property = fc.asyncProperty(
    fc.uint8Array({ minLength: 1, maxLength: 200 }),
    fc.string({ unit: 'binary' }),
    fc.uint8Array(),
    fc.constantFrom('hex', 'base64'),
    async (key, text, body, encoding) => {
      expect(await webPlatform.hmac(key)(text, body, encoding)).toBe(
        platform().hmac(key)(text, body, encoding),
      )
      expect(await webPlatform.sha256Hex(text)).toBe(platform().sha256Hex(text))
    },
  )
  await fc.assert(property, run)
})

test.each([platform(), webPlatform])(
  'a digest equals itself and nothing else (%#)',
  ({ equalInConstantTime }) => {
    const digests = fc
      .tuple(fc.uint8Array({ minLength: 32, maxLength: 32 }), fc.constantFrom('hex', 'base64'))
      .map(([bytes, encoding]) => Buffer.from(bytes).toString(encoding))
    const property = fc.property(
      digests,
      fc.nat(),
      fc.string({ unit: 'binary', maxLength: 1 }),
      (digest, at, insert) => {
        expect(equalInConstantTime(digest, digest)).toBe(true)
        for (const given of [
          edit(digest, { at, remove: 1, insert }),
          digest.slice(0, -1) + insert,
          `${digest} `,
        ]) {
          expect(equalInConstantTime(digest, given)).toBe(given === digest)
        }
      },
    )
    fc.assert(property, run)
  },
)
