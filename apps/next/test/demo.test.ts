import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { signWebhook } from '@openemail-webhooks/core'
import { available, findProgram } from '@openemail-webhooks/test-servers'
import { chromium } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'

const secret = 'the secret of the demo'
const folder = mkdtempSync(join(tmpdir(), 'demo-next-'))
const executablePath = findProgram('chromium')
let server: ReturnType<typeof spawn>
let url: string

beforeAll(async () => {
  server = spawn(
    process.execPath,
    ['node_modules/next/dist/bin/next', 'start', '-H', '127.0.0.1'],
    {
      cwd: join(import.meta.dirname, '..'),
      env: {
        PORT: '0',
        OPENEMAIL_WEBHOOK_SECRET: secret,
        DATABASE_FILE: join(folder, 'demo.db'),
        NEXT_TELEMETRY_DISABLED: '1',
      },
    },
  )
  let output = ''
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (data) => (output += data))
  await vi.waitFor(() => expect(output).toContain('Ready in'), 60_000)
  url = /http:\/\/127\.0\.0\.1:\d+/.exec(output)[0]
})

afterAll(async () => {
  if (server.kill('SIGKILL')) await once(server, 'exit')
  rmSync(folder, { recursive: true })
})

async function deliver(id: string, type: string, createdAt: unknown, data: unknown) {
  const body = JSON.stringify({ id, type, createdAt, data })
  const headers = await signWebhook({ payload: body, secret })
  const response = await fetch(`${url}/webhooks/openemail`, { method: 'POST', headers, body })
  expect(response.status).toBe(204)
}

const list = async () => (await fetch(`${url}/suppressions`)).json()
const check = (body: string) => fetch(`${url}/suppressions/check`, { method: 'POST', body })

test('the newest event about an address decides its reason, whatever the order', async () => {
  await deliver('evt_2', 'email.complained', '2026-03-02T09:30:00Z', {
    recipient: 'Sales@example.com',
  })
  await deliver('evt_1', 'email.bounced', '2026-03-01T17:00:00Z', {
    recipient: 'sales@example.com',
  })
  expect(await list()).toContainEqual({
    address: 'sales@example.com',
    reason: 'complained',
    createdAt: '2026-03-02T09:30:00.000Z',
  })
})

test('only bounces and complaints suppress an address', async () => {
  await deliver('evt_3', 'email.bounced', '2026-03-02T10:05:00Z', { recipient: 'gone@example.org' })
  await deliver('evt_4', 'email.delivered', '2026-03-02T10:12:00Z', {
    recipient: 'help@example.net',
  })
  expect(await (await check('{"address":"GONE@example.org"}')).json()).toEqual({ suppressed: true })
  expect(await (await check('{"address":"help@example.net"}')).json()).toEqual({
    suppressed: false,
  })
  for (const body of ['', 'null', '{"address":1}']) expect((await check(body)).status).toBe(400)
})

test('an event without a usable address is acknowledged, and suppresses nothing', async () => {
  const before = await list()
  await deliver('evt_5', 'email.bounced', undefined, null)
  await deliver('evt_6', 'email.bounced', '2026-03-02T10:40:00Z', { recipient: ['a@example.com'] })
  expect(await list()).toEqual(before)
})

test.skipIf(!available(executablePath, 'Chromium', 'install it, as `chromium` on PATH'))(
  'the page shows an event once, and its markup as text',
  async () => {
    const id = '<script>document.title="ran"</script>'
    const recipient = '<img src=x onerror=alert(1)>@example.com'
    for (const _ of [1, 2])
      await deliver(id, 'email.bounced', '2026-03-02T11:00:00Z', { recipient })

    const browser = await chromium.launch({
      executablePath,
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ],
    })
    onTestFinished(() => browser.close())
    const page = await browser.newPage()
    const surprises: unknown[] = []
    page.on('pageerror', (error) => surprises.push(error))
    page.on('console', (message) => surprises.push(message.text()))
    await page.goto(url)

    const cells = (name: string) =>
      page.getByRole('region', { name }).getByRole('cell').allTextContents()
    expect(await cells('Suppressed addresses')).toContain(recipient)
    expect((await cells('Latest events')).filter((text) => text === id)).toHaveLength(1)
    expect(await page.locator('main img, main script').count()).toBe(0)
    expect(await page.title()).toBe('Suppression list')
    expect(surprises).toEqual([])
    if (process.env.SCREENSHOT)
      await page.screenshot({ path: process.env.SCREENSHOT, fullPage: true })
  },
)
