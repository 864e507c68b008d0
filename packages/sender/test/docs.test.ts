import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Webhook } from 'standardwebhooks'
import { expect, onTestFinished, test, vi } from 'vitest'
import { samplesIn } from '../../../tools/e2e/src/samples.ts'
import { listen, scratch, until } from './support.ts'

test('the example in docs/sending.md registers, sends and switches off', async () => {
  const folder = scratch()
  const home = process.cwd()
  process.chdir(folder)
  onTestFinished(() => {
    process.chdir(home)
    vi.unstubAllEnvs()
    vi.unstubAllGlobals()
  })
  const endpoints = new Map()
  vi.stubEnv('WEBHOOK_ALLOW', '127.0.0.1')
  vi.stubGlobal('endpoints', {
    find: async (id) => endpoints.get(id),
    save: async (id, endpoint) => endpoints.set(id, endpoint),
    switchOff: async (id) => endpoints.delete(id),
  })
  writeFileSync(
    join(folder, 'example.ts'),
    samplesIn('docs/sending.md').find(({ file }) => file).code,
  )
  const { sender, register, invoicePaid } = await import(join(folder, 'example.ts'))
  onTestFinished(() => sender.close())

  const site = await listen((res) => res.writeHead(site.requests.length > 1 ? 410 : 204).end())
  expect(await register('bad', 'ftp://127.0.0.1/')).toEqual({
    error: 'The URL must start with https://.',
  })
  const { secret } = await register('acme', `http://127.0.0.1:${site.port}/`)
  await invoicePaid('acme', 'in_1')
  await until(() => expect(site.requests).toHaveLength(1))
  const [{ body, headers }] = site.requests
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ data: { invoiceId: 'in_1' } })

  await invoicePaid('acme', 'in_2')
  await until(() => expect(endpoints.size).toBe(0))
})
