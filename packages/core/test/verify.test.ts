import { createHmac } from 'node:crypto'
import { parseEnv } from 'node:util'
import {
  signWebhook,
  verifyWebhookSignature,
  WEBHOOK_SIGNATURE_HEADERS,
  WebhookConfigError,
  WebhookSignatureError,
} from '@openemail-webhooks/core'
import { standardWebhooks, stripe } from '@openemail-webhooks/core/schemes'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { eventJson, failureOf, now, otherSecret, secret } from './deliver.ts'

const payload = eventJson()
const hex = (t, body = payload, key = secret) =>
  createHmac('sha256', key).update(`${t}.${body}`).digest('hex')
const verifyHeader = (value, options) =>
  verifyWebhookSignature({
    payload,
    secret,
    headers: { 'x-openemail-signature': value },
    ...options,
  })
const verifySigned = async (body, options) =>
  verifyWebhookSignature({
    payload: body,
    secret,
    headers: await signWebhook({ payload: body, secret }),
    ...options,
  })

const T = 1_800_000_000
const good = `t=${T},v1=${hex(T)}`
beforeEach(() => vi.setSystemTime(T * 1000))
afterEach(() => vi.useRealTimers())

test('signWebhook writes the documented headers', async () => {
  expect(await signWebhook({ payload, secret })).toEqual({
    [WEBHOOK_SIGNATURE_HEADERS.signature]: good,
    'X-OpenEmail-Event': 'email.bounced',
    'X-OpenEmail-Delivery': 'evt_1',
  })
})

test.each([
  ['a Headers', new Headers({ 'X-OpenEmail-Signature': good })],
  ['any case', { 'X-OPENEMAIL-signature': good }],
  ['CGI spelling', { HTTP_X_OPENEMAIL_SIGNATURE: good }],
  ['a list', { 'x-openemail-signature': [good, 'ignored'] }],
  ['a header named get', { get: 'x', 'x-openemail-signature': good }],
])('headers may be %s', async (_, headers) => {
  expect(await verifyWebhookSignature({ payload, secret, headers })).toEqual(JSON.parse(payload))
})

test('the payload may be any view of the bytes', async () => {
  const padded = new TextEncoder().encode(`xx${payload}xx`)
  for (const body of [
    Buffer.from(payload),
    padded.slice(2, -2).buffer,
    new DataView(padded.buffer, 2, payload.length),
  ]) {
    expect((await verifyHeader(good, { payload: body })).id).toBe('evt_1')
  }
})

test.each([
  ['blanks around pairs', ` t = ${T} , v1 = ${hex(T)} `],
  ['the last t counting', `t=1,${good}`],
  ['the good signature last', `t=${T},v1=${'0'.repeat(64)},v0=x,v1=${hex(T)}`],
  ['upper-case hex', `t=${T},v1=${hex(T).toUpperCase()}`],
  ['300 s old', `t=${T - 300},v1=${hex(T - 300)}`],
  ['300 s ahead', `t=${T + 300},v1=${hex(T + 300)}`],
])('accepts %s', async (_, value) => {
  expect((await verifyHeader(value)).id).toBe('evt_1')
})

test.each([
  [undefined, 'signature_missing', /no x-openemail-signature/],
  [`t=${T}`, 'signature_malformed', /no signature/],
  [`sha256=${hex(T)}`, 'signature_malformed', /unrelated product/],
  [`${good},${'x'.repeat(20_000)}`, 'signature_malformed', /no signature/],
  [`t=${T},v1=`, 'signature_mismatch', /check the secret/],
  [good.slice(0, -1), 'signature_mismatch', /check the secret/],
  [`${good}0`, 'signature_mismatch', /check the secret/],
  [`v1=${hex(T)}`, 'timestamp_malformed', /Unix seconds/],
  ...['NaN', '1e9', '-5', '1.5', ''].map((t) => [
    `t=${t},v1=${hex(t)}`,
    'timestamp_malformed',
    /Unix seconds/,
  ]),
  [`t=${T - 301},v1=${hex(T - 301)}`, 'timestamp_too_old', /301 s old.*clock/],
  [`t=${T + 301},v1=${hex(T + 301)}`, 'timestamp_in_future', /301 s ahead.*clock/],
  [`t=${T}000,v1=${hex(`${T}000`)}`, 'timestamp_in_milliseconds', /milliseconds/],
])('refusal %#', async (value, code, message) => {
  const error = await failureOf(verifyHeader(value))
  expect(error).toBeInstanceOf(WebhookSignatureError)
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) })
  for (const hidden of [secret, hex(T), 'evt_1']) expect(error.stack).not.toContain(hidden)
})

test('a tolerance of 0 turns the window off', async () => {
  expect((await verifyHeader(`t=1,v1=${hex(1)}`, { toleranceSeconds: 0 })).id).toBe('evt_1')
})

test.each([
  [{ payload: JSON.parse(payload) }, 'raw_body_missing'],
  [{ payload: undefined }, 'raw_body_missing'],
  ...[undefined, '', ' \n', [], [undefined, ' ']].map((empty) => [
    { secret: empty },
    'secret_missing',
  ]),
  [{ secret: Buffer.from(secret) }, 'secret_invalid'],
  ...[Number.NaN, -1, '300'].map((toleranceSeconds) => [{ toleranceSeconds }, 'option_invalid']),
  [{ headers: undefined }, 'option_invalid'],
])('%j is a configuration error', async (options, code) => {
  const error = await failureOf(verifyHeader(`t=${T},v1=${hex(T, payload, '')}`, options))
  expect(error).toBeInstanceOf(WebhookConfigError)
  expect(error).not.toBeInstanceOf(WebhookSignatureError)
  expect(error.code).toBe(code)
})

test.each([
  ['', 'payload_not_json'],
  ['{"private": ', 'payload_not_json'],
  ['null', 'payload_not_object'],
  ['7', 'payload_not_object'],
])('the signed body %j is no event', async (body, code) => {
  const error = await failureOf(verifySigned(body))
  expect([error.code, error.cause]).toEqual([code, undefined])
})

test.each(['[{"a":1}]', '{"type":"a"}'])('the signed body %s verifies with no id', async (body) => {
  expect(await verifySigned(body)).toEqual(JSON.parse(body))
})

describe('hints', () => {
  test.each([
    [`"${secret}"`, /quotes/],
    [`'${secret}'`, /quotes/],
    ['sk_live_abc', /API key/],
  ])('the secret %s', async (wrong, hint) => {
    expect((await failureOf(verifyHeader(good, { secret: wrong }))).hint).toMatch(hint)
  })

  test("another sender's header", async () => {
    const headers = await signWebhook({ payload, secret, scheme: stripe })
    expect((await failureOf(verifyWebhookSignature({ payload, secret, headers }))).hint).toMatch(
      /stripe scheme/,
    )
  })

  test('a truncated body', async () => {
    const headers = { 'x-openemail-signature': good, 'content-length': String(payload.length) }
    const error = await failureOf(
      verifyWebhookSignature({ payload: payload.slice(0, 10), secret, headers }),
    )
    expect(error).toMatchObject({
      code: 'body_truncated',
      message: expect.stringContaining(`10 of ${payload.length}`),
    })
  })

  test.each([
    ['whsec_not base64!', /base64/],
    ['whsec_', /base64/],
    ['whpk_c2hvcnQ=', /32 bytes/],
    [`"${secret}"`, /quotes/],
  ])('the Standard Webhooks secret %s', async (broken, message) => {
    const error = await failureOf(verifyHeader(good, { secret: broken, scheme: standardWebhooks }))
    expect(error).toMatchObject({ code: 'secret_invalid', message: expect.stringMatching(message) })
  })

  test('none where the cause cannot be told', async () => {
    expect(await failureOf(verifyHeader(good, { secret: otherSecret }))).toMatchObject({
      code: 'signature_mismatch',
      hint: undefined,
    })
  })
})

describe('input as people save it', () => {
  const event = { id: 'évt_1', type: 'email.sent', data: { name: 'Zoë 😀', path: 'a/b' } }
  const pretty = JSON.stringify(event, null, 2)

  test.each([
    ['indented', pretty],
    ['tabs', JSON.stringify(event, null, '\t')],
    ['CRLF', `${pretty.replaceAll('\n', '\r\n')}\r\n`],
    ['CR', pretty.replaceAll('\n', '\r')],
    ['a byte-order mark', `\ufeff${pretty}`],
    ['escapes', pretty.replace('ë', '\\u00EB').replace('/', '\\/')],
  ])('a body with %s', async (_, body) => {
    expect(await verifySigned(body)).toEqual(event)
    expect(await verifySigned(Buffer.from(body))).toEqual(event)
    const headers = await signWebhook({ payload: JSON.stringify(event), secret, timestamp: now() })
    expect((await failureOf(verifySigned(body, { headers }))).code).toBe('signature_mismatch')
  })

  test.each([
    `S=${secret}\r\n`,
    `S="${secret}"\n`,
    `S='${secret} '`,
    `export S=${secret} # the endpoint's\n`,
    `# note\r\nS = ${secret}  \r\n`,
    `S="${secret}\\n"`,
  ])('the .env file %j', async (file) => {
    expect((await verifyHeader(good, { secret: parseEnv(file).S })).id).toBe('evt_1')
  })

  test.each([`${secret}\n`, `${secret}\r\n`, `\ufeff${secret}`, ` ${secret}\u00a0`])(
    'the secret file %j',
    async (saved) => {
      expect((await verifyHeader(good, { secret: saved })).id).toBe('evt_1')
    },
  )
})
