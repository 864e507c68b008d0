import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { signWebhook } from '@openemail-webhooks/core'
import { freePort, hasPostgres, startPostgres } from '@openemail-webhooks/test-servers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { root, samplesIn } from '../src/samples.ts'

const secret = 'recipe-secret'
const data = { to: 'é@example.com' }
const body = JSON.stringify({ id: 'evt_1', type: 'email.bounced', data }, null, 2)

const recipe = (file) =>
  samplesIn('docs/nestjs-and-lambda.md').find((sample) => sample.file === file).code

/** Runs a module in an empty folder, against the built packages. */
function run(source, env) {
  const cwd = mkdtempSync(join(tmpdir(), 'recipe-'))
  symlinkSync(join(root, 'tools/e2e/node_modules'), join(cwd, 'node_modules'))
  const child = spawn(process.execPath, ['--input-type=module', '--eval', source], {
    cwd,
    env: { ...process.env, OPENEMAIL_WEBHOOK_SECRET: secret, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const closed = once(child, 'close')
  onTestFinished(async () => {
    child.kill()
    await closed
    rmSync(cwd, { recursive: true })
  })
  return child
}

// Decorators are applied by hand, so that Node runs the module as it is.
const NEST_APP = `
  import { Body, Controller, Module, Post } from '@nestjs/common'
  const added = []
  class Suppressions { add(data) { added.push(data) } }
  class Echo { echo(body) { return { body, added } } }
  Body()(Echo.prototype, 'echo', 0)
  Post('echo')(Echo.prototype, 'echo', Object.getOwnPropertyDescriptor(Echo.prototype, 'echo'))
  Controller()(Echo)
  class AppModule {}
  Module({ providers: [Suppressions], controllers: [Echo] })(AppModule)
`

test.each([
  ['before the parsers', (code) => code],
  [
    'after the parsers, with rawBody',
    (code) =>
      code
        .replace('(AppModule)', '(AppModule, { rawBody: true })')
        .replace('app.use(', "app.useBodyParser('json').use("),
  ],
])('NestJS, %s: a provider gets the event once, and controllers work', async (_, vary) => {
  const port = await freePort()
  run(NEST_APP + vary(recipe('main.ts')), { PORT: String(port) })
  const post = (path, headers) =>
    fetch(`http://127.0.0.1:${port}${path}`, {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json', ...headers },
    })
  await vi.waitFor(() => post('/echo'), 50_000)

  const statuses = []
  for (const key of ['forged', secret, secret]) {
    const headers = await signWebhook({ payload: body, secret: key })
    statuses.push((await post('/webhooks/openemail', headers)).status)
  }
  expect(statuses).toEqual([400, 204, 204])
  expect(await (await post('/echo')).json()).toEqual({ body: JSON.parse(body), added: [data] })
})

test.skipIf(!hasPostgres())('Lambda: both payload formats, and one run', async () => {
  const postgres = await startPostgres()
  onTestFinished(() => postgres.stop())
  const path = '/webhooks/openemail'
  const headers = await signWebhook({ payload: body, secret })
  const invocations = [
    { httpMethod: 'POST', path, headers, body: `${body} ` },
    { httpMethod: 'POST', path, headers, body },
    {
      version: '2.0',
      rawPath: path,
      requestContext: { http: { method: 'POST' } },
      headers,
      body: Buffer.from(body).toString('base64'),
      isBase64Encoded: true,
    },
  ]
  const { stdout } = run(
    `const added = [], statuses = [], suppress = (data) => added.push(data)
    ${recipe('lambda.ts')}
    for (const event of ${JSON.stringify(invocations)})
      statuses.push((await handler(event, {})).statusCode)
    console.log(JSON.stringify({ statuses, added }))
    await pool.end()`,
    { DATABASE_URL: postgres.url },
  )
  expect(JSON.parse(await text(stdout))).toEqual({ statuses: [400, 204, 204], added: [data] })
})
