import { createHmac } from 'node:crypto'
import { inspect } from 'node:util'
import { signWebhook } from '@openemail-webhooks/core'
import { standardWebhooks, stripe } from '@openemail-webhooks/core/schemes'
import { describe, expect, test } from 'vitest'
import { pastedHeaders } from '../src/explain/headers.ts'
import { cli, secret } from './helpers.ts'

const event = { id: 'evt_1', type: 'email.sent', data: { url: 'https://example.com/é' } }
const compact = JSON.stringify(event)
const pretty = JSON.stringify(event, null, 2)
const now = Math.floor(Date.now() / 1000)

const sign = (options) => signWebhook({ payload: compact, secret, timestamp: now, ...options })
const signedWith = (key, text = `${now}.${compact}`) => ({
  'X-OpenEmail-Signature': `t=${now},v1=${createHmac('sha256', key).update(text).digest('hex')}`,
})

async function explain(
  { body = compact, headers = sign(), args = [], env, dotenv = '' },
  json = ['--json'],
) {
  const files = { body, headers: JSON.stringify(await headers), '.env': dotenv }
  return cli(['explain', '--body', 'body', '--headers', 'headers', ...json, ...args], {
    env,
    files,
  })
}

describe.concurrent('explain', () => {
  const php = compact.replaceAll('/', '\\/').replace('é', '\\u00e9')
  const cut = {
    dotenv: `OPENEMAIL_WEBHOOK_SECRET=${secret}#rest`,
    headers: sign({ secret: `${secret}#rest` }),
  }
  test.each([
    ['reserialised_json', { body: pretty }],
    ['reserialised_json', { headers: sign({ payload: pretty }) }],
    ['reserialised_json', { headers: sign({ payload: php }) }],
    ['added_newline', { body: `${compact}\n` }],
    ['removed_newline', { headers: sign({ payload: `${compact}\n` }) }],
    [
      'changed_line_ends',
      { body: pretty.replaceAll('\n', '\r\n'), headers: sign({ payload: pretty }) },
    ],
    ['changed_encoding', { body: `\ufeff${compact}` }],
    ['changed_encoding', { body: Buffer.from(compact, 'latin1') }],
    ['quoted_secret', { env: { OPENEMAIL_WEBHOOK_SECRET: `"${secret}"` } }],
    ['quoted_secret', { headers: signedWith(`'${secret}'`) }],
    [
      'other_secret',
      { env: { OPENEMAIL_WEBHOOK_SECRET: 'old', OPENEMAIL_WEBHOOK_SECRET_NEXT: secret } },
    ],
    [
      'other_secret',
      { env: { OPENEMAIL_WEBHOOK_SECRET: 'old' }, dotenv: `OPENEMAIL_WEBHOOK_SECRET=${secret}` },
    ],
    ['other_scheme', { headers: sign({ scheme: stripe }) }],
    ['other_scheme', { headers: sign({ scheme: standardWebhooks }) }],
    ['other_scheme', { headers: signedWith(secret, compact) }],
    ['key_decoding', { headers: signedWith(Buffer.from(secret.slice(6), 'base64')) }],
    [
      'key_decoding',
      {
        headers: sign({ scheme: { ...standardWebhooks, key: undefined } }),
        args: ['--scheme', 'standard-webhooks'],
      },
    ],
    ['clock', { headers: sign({ timestamp: now - 3600 }) }],
    ['clock', { headers: sign({ timestamp: now + 3600 }) }],
    ['timestamp_in_milliseconds', { headers: sign({ timestamp: now * 1000 }) }],
    [
      'body_truncated',
      { body: compact.slice(0, 20), headers: { ...signedWith(secret), 'Content-Length': 90 } },
    ],
    ['unreadable_headers', { headers: { Host: 'example.com' } }],
    ['not_an_event', { body: '[]', headers: sign({ payload: '[]' }) }],
    ['not_an_event', { body: '{}', headers: sign({ payload: '{}' }) }],
    ['cut_secret', { ...cut, env: { OPENEMAIL_WEBHOOK_SECRET: '' } }],
    ['cut_secret', { ...cut, env: { OPENEMAIL_WEBHOOK_SECRET: secret } }],
    ['cut_secret unknown', { ...cut, headers: sign({ secret: 'unrelated' }) }],
    [
      'other_secret cut_secret',
      { ...cut, env: { OPENEMAIL_WEBHOOK_SECRET: 'old' }, dotenv: `NEXT_SECRET=${secret}#rest` },
    ],
    ['unknown', { ...cut, dotenv: `OPENEMAIL_WEBHOOK_SECRET=${secret} # a comment` }],
    ['unknown', { body: compact.replace('sent', 'lost') }],
    [
      'added_newline quoted_secret clock',
      { body: `${compact}\r\n`, headers: sign({ secret: `"${secret}"`, timestamp: 1 }) },
    ],
  ])('names %s (%#)', async (codes, capture) => {
    const { code, json } = await explain(capture)
    expect(json.causes.map((cause) => cause.code).join(' ')).toBe(codes)
    expect(code).toBe(1)
  })

  test('says plainly when it cannot tell', async () => {
    const { code, out } = await explain({ headers: sign({ secret: 'unrelated' }) }, [])
    expect(out).toMatch(/^Cannot tell why/)
    expect(code).toBe(1)
  })

  test('judges the clock as of --at', async () => {
    const headers = sign({ timestamp: Date.parse('2026-05-01T09:30:00Z') / 1000 })
    const { code, out } = await explain({ headers, args: ['--at', '2026-05-01T11:31+02:00'] }, [])
    expect(out).toMatch(/^This delivery verifies/)
    expect(code).toBe(0)
  })
})

describe('pasted headers', () => {
  const name = 'X-OpenEmail-Signature'
  const value = 't=1,v1=ab'
  test.each(
    Object.entries({
      'raw HTTP': `POST / HTTP/1.1\r\nHost: a\r\n${name}: ${value}\r\n\r\n`,
      'curl -v': `* [HTTP/2] [1] [${name}: ${value}]\n> Host: a\n> ${name}: ${value}\r\n>\n} [9 bytes data]\n< HTTP/1.1 400\n< ${name}: no\n`,
      'copy as cURL': `curl 'http://a' \\\n  -H 'Host: a' \\\n  -H '${name}: ${value}' \\\n  --data-raw '{}'`,
      'copy as cURL for cmd': `curl ^"http://a^" ^\r\n  -H ^"Host: a^" ^\r\n  -H ^"${name}: ${value}^" ^\r\n`,
      'a log with times': `2026-05-01T09:30:00Z INFO host: a\n2026-05-01T09:30:00Z INFO ${name}: ${value}\n`,
      'docker compose logs': `web-1  | {\nweb-1  |   host: 'a',\nweb-1  |   '${name}': '${value}',\nweb-1  | }`,
      'one curl line': `curl -H "Host: a" -H "${name}: ${value}" -d @body`,
      'browser tools': `Request Headers\n:method\nPOST\n${name.toLowerCase()}\n${value}\nhost\na`,
      'browser tools, with colons': `host:\na\n${name}:\n${value}\n`,
      'a table': `Host\ta\n${name}\t${value}\n`,
      'a chat message': `“${name}”:\u00a0“${value}”,`,
      JSON: JSON.stringify({ headers: { [name]: [value] } }, null, 2),
      'a HAR entry': JSON.stringify({
        request: { headers: [{ name, value }] },
        response: { headers: [{ name, value: 'no' }] },
      }),
      pairs: JSON.stringify([[name, value]]),
      'console.log': inspect({ host: 'a', [name.toLowerCase()]: value, accept: '*/*' }),
      'a logged Headers': inspect(new Headers({ [name]: value })),
      CGI: `HTTP_HOST=a\nHTTP_X_OPENEMAIL_SIGNATURE=${value}\n`,
      'similar names': `Old-${name}: no\n${name}-Input: no\nVary: Host, ${name}\n${name}: ${value}`,
    }),
  )('%s', (_, text) => {
    const header = pastedHeaders(text)
    expect(header('x-openemail-signature')).toBe(value)
    expect(header('stripe-signature')).toBeUndefined()
  })

  test('an empty header does not take the next one as its value', () => {
    expect(pastedHeaders(`${name}:\nHost: a`)('x-openemail-signature')).toBe('')
  })
})
