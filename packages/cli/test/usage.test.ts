import { verifyWebhookSignature } from '@openemail-webhooks/core'
import { beforeAll, describe, expect, test } from 'vitest'
import { cli, recorder, secret } from './helpers.ts'

const NAME = 'OPENEMAIL_WEBHOOK_SECRET'
const unset = { [NAME]: '' }

describe.concurrent('the secret', () => {
  async function expectSigned(args, options) {
    const { url, requests } = await recorder()
    expect((await cli(['send', url, ...args], options)).code).toBe(0)
    await verifyWebhookSignature({
      payload: requests[0].body,
      headers: requests[0].headers,
      secret,
    })
  }

  test.each([
    ['double quotes and CRLF', `A=1\r\n${NAME}="${secret}"\r\nB=2\r\n`],
    ['export and single quotes', `export ${NAME}='${secret}'`],
    ['a byte-order mark', `\ufeff${NAME}=${secret}\n`],
    ['comments', `# ${NAME}=old\n${NAME}=${secret} # it's new\n`],
    ['blanks', `\n  ${NAME} = ${secret}\t \n`],
    ['a comment that is not UTF-8', Buffer.from(`# clé\n${NAME}=${secret}`, 'latin1')],
  ])('is read from a .env file with %s', (_, text) =>
    expectSigned([], { env: unset, files: { '.env': text } }),
  )

  test('comes from the environment before the file', () =>
    expectSigned([], { files: { '.env': `${NAME}=other` } }))

  test('may have another name and another file', () =>
    expectSigned(['--secret-env', 'HOOK', '--dotenv', 'local.env'], {
      env: { [NAME]: 'other' },
      files: { 'local.env': `HOOK=${secret}` },
    }))
})

describe.concurrent('wrong usage exits with 2, names the fix and sends nothing', () => {
  let server
  beforeAll(async () => {
    server = await recorder()
  })
  const dotenv = (bytes) => ({ env: unset, files: { '.env': bytes } })

  test.each([
    [[], { env: unset }, `${NAME} is not set`],
    [[], dotenv(Buffer.from(`\ufeff${NAME}=${secret}`, 'utf16le')), 'UTF-8'],
    [[], dotenv(Buffer.from(`${NAME}=clé`, 'latin1')), 'is not UTF-8'],
    [['--secret-env', secret], {}, 'The variable that --secret-env names is not set'],
    [[`--secret=${secret}`], {}, "unknown option '--secret'"],
    [['--dotenv', 'missing'], {}, 'Cannot read the --dotenv file'],
    [['--scheme', 'paypal'], {}, 'openEmail, nextmail, stripe'],
    [['--copies', '0'], {}, 'from 1 to 1000'],
    [['--data', '-'], { input: `{ ${secret}` }, 'not valid JSON'],
    [['--data', '-'], { input: '{"n":12345678901234567890}' }, 'would round'],
    [['--body', '-', '--id', 'b'], { input: '{"id":"a"}' }, 'sent as it is'],
  ])('%#: %j', async (args, options, message) => {
    const { code, err } = await cli(['send', server.url, ...args], options)
    expect(err).toContain(message)
    expect([code, server.requests.length]).toEqual([2, 0])
  })

  test('as JSON too', async () => {
    const { code, json } = await cli(['check', 'localhost/webhooks', '--json'])
    expect([code, json]).toEqual([2, { ok: false, error: expect.stringContaining('whole URL') }])
  })

  test.each([
    [['check'], "missing required argument 'url'"],
    [['check', 'url', `--secret=${secret}`], "unknown option '--secret'"],
    [['queue'], 'Name a command.'],
  ])('as JSON when the arguments do not parse (%#)', async (args, message) => {
    const { code, json } = await cli([...args, '--json'])
    expect([code, json]).toEqual([2, { ok: false, error: expect.stringContaining(message) }])
  })
})

test.concurrent.each([
  '',
  'send',
  'check',
  'explain',
  'names',
  'history',
  'history replay',
  'queue',
  'queue retry',
  'reconcile',
])('%s --help has examples and the common options', async (command) => {
  const { code, out } = await cli([...command.split(' ').filter(Boolean), '--help'])
  expect(out).toMatch(/--scheme.*--secret-env.*--json.*Examples:\n {2}openemail-webhooks /s)
  expect(code).toBe(0)
})
