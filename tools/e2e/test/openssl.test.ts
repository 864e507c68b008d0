import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { available, findProgram } from '@openemail-webhooks/test-servers'
import { expect, onTestFinished, test } from 'vitest'
import { startProgram } from '../src/program.ts'
import { root, samplesIn } from '../src/samples.ts'
import { writeFiles } from '../src/type-check.ts'

const hasTools = available(
  findProgram('openssl') && findProgram('curl'),
  'openssl and curl',
  'apt-get install openssl curl',
)

test.skipIf(!hasTools).each([
  [
    'OpenEmail',
    'README.md',
    'docs/signature-mismatch.md',
    '/webhooks/openemail',
    'bounced evt_by_hand\n',
    400,
  ],
  ['the house style', 'docs/senders.md', 'docs/senders.md', '/hook', 'order b-1\n', 401],
])(
  "the docs' openssl recipe for %s is accepted by the docs' server",
  async (name, serverPage, recipePage, path, logged, refusal) => {
    const folder = join(root, 'tools/e2e/.cache/openssl', name)
    rmSync(folder, { recursive: true, force: true })
    writeFiles(folder, { 'server.mjs': samplesIn(serverPage).find(({ file }) => file).code })
    const secrets = (secret) => ({ OPENEMAIL_WEBHOOK_SECRET: secret, SECRET: secret })
    const server = await startProgram(folder, ['server.mjs'], secrets('right'))
    onTestFinished(server.stop)

    const { code } = samplesIn(recipePage).find((sample) => sample.code.includes('openssl dgst'))
    const send = (secret) =>
      execFileSync('sh', ['-c', code], {
        env: { PATH: process.env.PATH, URL: server.url + path, ...secrets(secret) },
        encoding: 'utf8',
      })
    expect(send('wrong')).toBe(`{"error":"signature_mismatch"}${refusal}\n`)
    expect([send('right'), send('right')]).toEqual(['204\n', '204\n'])
    await expect.poll(server.output, { timeout: 10_000 }).toContain(logged)
    expect(server.output().split(logged)).toHaveLength(2)
  },
)
