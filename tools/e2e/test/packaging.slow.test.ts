import { execFile } from 'node:child_process'
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { startProgram } from '../src/program.ts'
import { root, samplesIn } from '../src/samples.ts'
import { complaintsIn, writeFiles } from '../src/type-check.ts'

vi.setConfig({ testTimeout: 400_000, hookTimeout: 400_000 })

const SCOPE = '@openemail-webhooks/'
const secret = { OPENEMAIL_WEBHOOK_SECRET: 'your-signing-secret' }
// As in a user's shell: pnpm's own settings would confuse npm.
const env = Object.fromEntries(
  Object.entries({ ...process.env, ...secret }).filter(([name]) => !/^(npm_|NODE_PATH)/.test(name)),
)
const run = (cwd, program, ...args) =>
  promisify(execFile)(program, args, { cwd, env }).then(
    ({ stdout }) => stdout,
    (error) => expect.fail(`${error.message}\n${error.stdout}`),
  )

const names = readdirSync(join(root, 'packages'))
const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'))
const entries = names.flatMap((name) =>
  Object.keys(manifestOf(`packages/${name}`).exports ?? {}).map(
    (subpath) => name + subpath.slice(1),
  ),
)
const temp = mkdtempSync(join(tmpdir(), 'packaging-'))
const tarballOf = (name) =>
  join(temp, `openemail-webhooks-${name}-${manifestOf(`packages/${name}`).version}.tgz`)
const tool = (name) => join(root, 'tools/e2e/node_modules/.bin', name)

beforeAll(() =>
  run(
    root,
    'npx',
    '-y',
    'pnpm@10',
    '-r',
    '--filter',
    './packages/*',
    'pack',
    '--pack-destination',
    temp,
  ),
)
afterAll(() => rmSync(temp, { recursive: true, force: true }))

test.each(names)(
  'the %s tarball holds only what users need, and passes publint and attw',
  async (name) => {
    const files = (await run(temp, 'tar', '-tzf', tarballOf(name))).trim().split('\n')
    const isBuilt = (file) => /^package\/dist\/[\w-]+\.([cm]js|d\.[cm]ts)$/.test(file)
    expect(files.filter((file) => !isBuilt(file)).sort()).toEqual([
      'package/LICENSE',
      'package/README.md',
      'package/package.json',
    ])
    await run(temp, tool('publint'), '--strict', tarballOf(name))
    if (name !== 'cli') await run(temp, tool('attw'), tarballOf(name))
  },
)

test('the root package offers what its parts need', () => {
  const whole = manifestOf('.')
  for (const name of names) {
    const { dependencies = {}, peerDependencies = {} } = manifestOf(`packages/${name}`)
    expect(whole.dependencies).toMatchObject(
      Object.fromEntries(Object.entries(dependencies).filter(([key]) => !key.startsWith(SCOPE))),
    )
    expect(whole.peerDependencies).toMatchObject(peerDependencies)
  }
})

describe.each([
  ['the tarballs', SCOPE, () => names.map(tarballOf)],
  ['git', 'openemail-webhooks/', () => [`git+file://${root}`]],
])('installed from %s', (source, prefix, specs) => {
  const app = join(temp, source.replace(' ', '-'))

  beforeAll(async () => {
    writeFiles(app, { 'package.json': '{}' })
    await run(
      app,
      'npm',
      'install',
      '--legacy-peer-deps',
      '--prefer-offline',
      ...specs(),
      'express',
    )
    // The other peers come from the workspace, which spares a download of Next.js and a compile of SQLite.
    mkdirSync(join(app, 'node_modules/@types'), { recursive: true })
    for (const peer of [
      'better-sqlite3',
      'bullmq',
      'hono',
      'ioredis',
      'pg',
      'pg-boss',
      '@types/express',
    ]) {
      symlinkSync(
        realpathSync(join(root, 'tools/e2e/node_modules', peer)),
        join(app, 'node_modules', peer),
      )
    }
  })

  const quickstart = samplesIn('README.md')
    .find(({ file }) => file === 'server.mjs')
    .code.replaceAll(SCOPE, prefix)

  test("the README's quickstart runs, and the CLI reaches it", async () => {
    writeFiles(app, { 'server.mjs': quickstart })
    const server = await startProgram(app, ['server.mjs'], secret)
    onTestFinished(server.stop)
    const send = /^npx openemail-webhooks send .*/m.exec(
      readFileSync(join(root, 'README.md'), 'utf8'),
    )[0]
    expect(await run(app, 'sh', '-c', send.replace('http://localhost:3000', server.url))).toContain(
      '204',
    )
    await run(app, 'npx', 'openemail-webhooks', 'check', `${server.url}/webhooks/openemail`)
    expect(server.output().match(/^bounced /gm)).toHaveLength(1)
    const stats = await run(
      app,
      'npx',
      'openemail-webhooks',
      'queue',
      'stats',
      '--sqlite',
      'webhooks.db',
      '--name',
      'mail',
      '--json',
    )
    expect(JSON.parse(stats)).toMatchObject({ dead: 0 })
  })

  test('the quickstart is typed, as an ES module and as CommonJS', () => {
    const code = `${quickstart}\n// @ts-expect-error\nopenEmailWebhook({ on: {} })\napp.use((req) => req.webhook.id)`
    const compilerOptions = { strict: true, noEmit: true, skipLibCheck: true, module: 'nodenext' }
    writeFiles(app, {
      'a.mts': code,
      'b.cts': code,
      'tsconfig.json': JSON.stringify({ compilerOptions, files: ['a.mts', 'b.cts'] }),
    })
    expect(complaintsIn(app)).toBe('')
  })

  test('every entry has the same exports either way, and errors cross between the two', async () => {
    const script = `
      const assert = require('node:assert')
      ;(async () => {
        for (const entry of ${JSON.stringify(entries.map((entry) => prefix + entry))}) {
          assert.deepStrictEqual(Object.keys(require(entry)).sort(), Object.keys(await import(entry)).sort(), entry)
        }
        const [cjs, esm] = [require('${prefix}core'), await import('${prefix}core')]
        const error = await cjs.verifyWebhookSignature({ payload: '', headers: {}, secret: 's' }).catch((e) => e)
        console.log(cjs.WebhookError === esm.WebhookError, error instanceof esm.WebhookSignatureError, error instanceof esm.WebhookConfigError)
      })()`
    expect(await run(app, process.execPath, '-e', script)).toBe('false true false\n')
  })
})
