import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { check, deliver, suppressions } from '../src/client.ts'
import { DEMOS, type Demo, startDemo } from '../src/start-demo.ts'

const patiently = { timeout: 20_000 }
const reasonFor = async (demo, recipient) =>
  (await suppressions(demo)).find(({ address }) => address === recipient)?.reason

describe.each(DEMOS)('%s', (name) => {
  let demo: Demo
  beforeAll(async () => {
    demo = await startDemo(name)
  })
  afterAll(() => demo?.stop())

  test.concurrent("passes the CLI's check", async ({ expect }) => {
    const { all, exitCode } = await execa(
      'node',
      ['packages/cli/dist/bin.mjs', 'check', `${demo.url}/webhooks/openemail`],
      { env: { OPENEMAIL_WEBHOOK_SECRET: demo.secret }, all: true, reject: false },
    )
    expect(exitCode, all).toBe(0)
  })

  test.concurrent('keeps the newest reason, whichever event arrives last', async ({ expect }) => {
    const send = (recipient, type, day) =>
      deliver(demo, { type, createdAt: `2027-01-0${day}T00:00:00Z`, data: { recipient } })
    await send('early@example.com', 'email.bounced', 1)
    await send('late@example.com', 'email.complained', 2)
    await expect.poll(() => reasonFor(demo, 'late@example.com'), patiently).toBe('complained')

    expect(await send('late@example.com', 'email.bounced', 1)).toBe(204)
    await send('early@example.com', 'email.complained', 2)
    await expect.poll(() => reasonFor(demo, 'early@example.com'), patiently).toBe('complained')
    expect(await reasonFor(demo, 'late@example.com')).toBe('complained')
  })

  test.concurrent('logs an event with no usable address as an error, and lists nothing', async ({
    expect,
  }) => {
    const unusable = [undefined, null, 'text', {}, { recipient: 7 }, { recipient: '' }]
    for (const [index, data] of unusable.entries()) {
      expect(await deliver(demo, { id: `evt_blank_${index}`, data })).toBe(204)
      await expect
        .poll(demo.output, patiently)
        .toMatch(new RegExp(`evt_blank_${index}.*no address in data.recipient`))
    }
    await deliver(demo, { createdAt: 'not a date', data: { recipient: 'undated@example.com' } })
    await expect.poll(() => reasonFor(demo, 'undated@example.com'), patiently).toBe('bounced')
    expect((await suppressions(demo)).filter(({ address }) => !address.includes('@'))).toEqual([])
  })

  test.concurrent('refuses a check with no address', async ({ expect }) => {
    expect((await check(demo, { not: 'text' })).status).toBe(400)
  })
})

test('the queued demo shuts down cleanly, and loses nothing it acknowledged', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'demo-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  const env = { DATABASE_FILE: join(folder, 'webhooks.db') }

  const first = await startDemo('koa', env)
  onTestFinished(first.stop)
  expect(await deliver(first, { data: { recipient: 'slow@example.com' } })).toBe(204)
  expect(await first.stop(), first.output()).toBe(0)

  const second = await startDemo('koa', env)
  onTestFinished(second.stop)
  await expect.poll(() => reasonFor(second, 'slow@example.com'), patiently).toBe('bounced')
})

/** Keeps a connection from ever falling idle: each request's end comes with the next one's start. */
async function keepBusy({ url }) {
  const start = 'GET /suppressions HTTP/1.1\r\nHost: demo\r\n'
  const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => {})
  socket.write(start)
  const traffic = setInterval(() => socket.write(`\r\n${start}`), 100)
  socket.on('close', () => clearInterval(traffic))
  await once(socket, 'data')
  return socket.resume()
}

test.concurrent.for(DEMOS)(
  '%s exits under keep-alive traffic',
  async (name, { expect, onTestFinished }) => {
    const demo = await startDemo(name)
    onTestFinished(demo.stop)
    const socket = await keepBusy(demo)
    onTestFinished(() => socket.destroy())
    // A demo that never exits is killed in the end, and then has no exit code.
    expect(await demo.stop(), demo.output()).toBe(0)
  },
)
