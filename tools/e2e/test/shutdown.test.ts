import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { Agent, request } from 'node:http'
import { join } from 'node:path'
import { signWebhook } from '@openemail-webhooks/core'
import { expect, onTestFinished, test } from 'vitest'
import { root, samplesIn } from '../src/samples.ts'

const secret = 'shutdown-secret'
const recipe = samplesIn('docs/production.md').find(({ code }) => code.includes('SIGTERM')).code

const APPS = {
  handlers: `const hook = openEmailWebhook({ secret, name: 'a', store: memoryStore(), on: { '*': work } })
    const app = express().post('/', hook)`,
  guard: `const hook = openEmailWebhook({ secret })
    const app = express().post('/', hook, (req, res) => work().then(() => res.sendStatus(204)))`,
}

/** Runs the recipe as printed, but for its grace. The app says when a handler starts. */
async function start(app, graceMs) {
  expect(recipe).toContain('graceMs = 10_000')
  const source = `
    import { memoryStore, openEmailWebhook } from '@openemail-webhooks/express'
    import express from 'express'
    const secret = '${secret}'
    const work = () => new Promise((done) => process.send('working', () => setTimeout(done, 300)))
    ${app}
    const server = app.listen(0, '127.0.0.1', () => process.send(server.address().port))
    ${recipe.replace('10_000', graceMs)}`
  const child = spawn(process.execPath, ['--input-type=module', '--eval', source], {
    cwd: join(root, 'tools/e2e'),
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })
  onTestFinished(() => child.kill('SIGKILL'))
  const [port] = await once(child, 'message')
  const agent = new Agent({ keepAlive: true, maxSockets: 1 })

  async function open() {
    const payload = JSON.stringify({ id: crypto.randomUUID(), type: 'email.sent' })
    const headers = await signWebhook({ payload, secret })
    const req = request({ host: '127.0.0.1', port, method: 'POST', headers, agent })
    return { req: req.on('error', () => {}), payload }
  }
  return { child, open, exited: once(child, 'exit') }
}

test.each(Object.keys(APPS))(
  '%s: it finishes its work, and exits under keep-alive traffic',
  async (name) => {
    // Longer than the test may take, so that the exit cannot be the deadline's.
    const { child, open, exited } = await start(APPS[name], 600_000)
    once(child, 'message').then(() => child.kill('SIGTERM'))
    const statuses = []
    for (;;) {
      const { req, payload } = await open()
      const [res] = await once(req.end(payload), 'response').catch(() => [])
      if (!res) break
      statuses.push(res.resume().statusCode)
    }
    expect(await exited).toEqual([0, null])
    expect(statuses[0]).toBe(204)
  },
)

test('a request that never ends is waited for no longer than the grace', async () => {
  const { child, open, exited } = await start(
    APPS.handlers.replace('{ secret,', '{ secret, bodyTimeoutSeconds: 600,'),
    200,
  )
  const { req } = await open()
  req.setHeader('expect', '100-continue').flushHeaders()
  await once(req, 'continue')
  child.kill('SIGTERM')
  expect(await exited).toEqual([0, null])
})
