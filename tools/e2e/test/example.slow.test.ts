import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { signEvent } from '@openemail-webhooks/testing'
import { build } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import cli from '../../../packages/cli/package.json' with { type: 'json' }
import { startProgram } from '../src/program.ts'
import { root, samplesIn } from '../src/samples.ts'
import { writeFiles } from '../src/type-check.ts'

const run = promisify(execFile)
const samples = ['docs/example.md', 'docs/testing.md'].flatMap(samplesIn)
const sample = (name) => samples.find(({ file }) => file === name).code
const UNIT_TESTS = ['app.test.ts', 'handlers.test.ts', 'retries.test.ts']

/** The reader's folder: the page's app, and their own code. It finds the built packages. */
function project(files = {}) {
  const cache = join(root, 'tools/e2e/.cache')
  mkdirSync(cache, { recursive: true })
  const cwd = mkdtempSync(join(cache, 'example-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  cpSync(join(import.meta.dirname, 'example'), cwd, { recursive: true })
  writeFiles(cwd, {
    'app.ts': `import { secretsOf, updateCrm } from './reader.ts'\n${sample('app.ts')}`,
    'tsconfig.json': '{}',
    ...files,
  })
  return cwd
}

/** Strips the types and leaves the packages outside, for Node or Jest to load. */
const compile = (cwd, entryPoints, format) =>
  build({
    absWorkingDir: cwd,
    entryPoints,
    format,
    bundle: true,
    packages: 'external',
    platform: 'node',
    outdir: '.',
    outExtension: { '.js': format === 'cjs' ? '.cjs' : '.mjs' },
  })

test('the complete receiver does what its page says', async () => {
  const cwd = project()
  const world = { secrets: { acme: ['old'], globex: ['other'] } }
  function change(changes) {
    // Renamed into place, so that the app never reads half a file.
    writeFiles(cwd, { 'next.json': JSON.stringify(Object.assign(world, changes)) })
    renameSync(join(cwd, 'next.json'), join(cwd, 'world.json'))
  }
  change({ crm: 'slow' })
  await compile(cwd, ['server.ts'], 'esm')
  const app = await startProgram(cwd, ['server.mjs'], {})
  onTestFinished(app.stop)

  const post = (path, request) => fetch(app.url + path, { method: 'POST', ...request })
  async function bounce(tenant, secret, id) {
    const data = { recipient: `${id}@${tenant}.test` }
    const signed = await signEvent({ secret, id, type: 'email.bounced', data })
    return (await post(`/webhooks/${tenant}`, signed)).status
  }
  const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 100 })
  const updated = () => [...app.output().matchAll(/^updated (.*)/gm)].map(([, to]) => to).sort()
  const suppressed = async () =>
    (await (await fetch(`${app.url}/suppressions`)).json()).map(({ recipient }) => recipient)

  const json = { headers: { 'content-type': 'application/json' }, body: '{"parsed":true}' }
  expect(await (await post('/echo', json)).json()).toEqual({ parsed: true })

  // The sender is answered while the slow work is still held up. Ids are scoped by tenant.
  const copies = await Promise.all([1, 2, 3].map(() => bounce('acme', 'old', 'evt_1')))
  expect(copies).toEqual([204, 204, 204])
  expect(await bounce('globex', 'other', 'evt_1')).toBe(204)
  expect(await bounce('globex', 'old', 'forged')).toBe(400)
  expect(await bounce('unknown', 'old', 'forged')).toBe(400)
  await eventually(suppressed).toEqual(['evt_1@acme.test', 'evt_1@globex.test'])
  expect(updated()).toEqual([])
  change({ crm: 'up' })
  await eventually(updated).toEqual(['evt_1@acme.test', 'evt_1@globex.test'])

  // One tenant rotates, with no restart.
  expect(await bounce('acme', 'new', 'evt_1')).toBe(400)
  change({ secrets: { ...world.secrets, acme: ['old', 'new'] } })
  expect(await bounce('acme', 'old', 'evt_1')).toBe(204)
  expect(await bounce('acme', 'new', 'evt_1')).toBe(204)
  change({ secrets: { ...world.secrets, acme: ['new'] } })
  expect(await bounce('acme', 'old', 'evt_1')).toBe(400)

  // An event fails after its write, and the page's commands find it and run it again.
  const [list, retry] = samples.find(({ language }) => language === 'sh').code.split('\n')
  const bin = join(root, 'packages/cli', cli.bin['openemail-webhooks'])
  const shell = async (line) =>
    (
      await run(
        'sh',
        ['-c', line.replace('npx openemail-webhooks', '"$0" "$1"'), process.execPath, bin],
        { cwd },
      )
    ).stdout
  change({ crm: 'refusing' })
  expect(await bounce('acme', 'new', 'evt_123')).toBe(204)
  await eventually(() => shell(list)).toMatch(/evt_123 +acme .* dead .*The CRM refused/)
  change({ crm: 'up' })
  await shell(retry)
  const all = ['evt_123@acme.test', 'evt_1@acme.test', 'evt_1@globex.test']
  await eventually(updated).toEqual(all)
  expect(await suppressed()).toEqual(all)
  expect(await shell(list)).not.toContain('evt_123')
})

/** The pages' unit tests, with the import of `test` changed as docs/testing.md says. */
function unitTests(importOfTest) {
  const tests = UNIT_TESTS.map((name) => [
    name,
    sample(name).replace("import { test } from 'node:test'", importOfTest),
  ])
  const world = { secrets: { acme: ['test-secret'] }, crm: 'up' }
  return { ...Object.fromEntries(tests), 'world.json': JSON.stringify(world) }
}

/** A runner that is left with an open handle never exits, and so fails here. */
async function expectToPass(cwd, runner, ...args) {
  const env = { PATH: process.env.PATH, DB_FILE: ':memory:' }
  const { stdout } = await run(process.execPath, [join(root, runner), ...args], {
    cwd,
    env,
    timeout: 50_000,
  })
  expect(JSON.parse(stdout)).toMatchObject({ numPassedTests: UNIT_TESTS.length, success: true })
}

test('the unit tests pass under Vitest', async () => {
  const cwd = project({
    ...unitTests("import { test } from 'vitest'"),
    'vitest.config.mjs': 'export default { test: { testTimeout: 40_000, maxWorkers: 1 } }',
  })
  await expectToPass(cwd, 'node_modules/vitest/vitest.mjs', 'run', '--reporter=json', '--silent')
})

test('the unit tests pass under Jest, as CommonJS', async () => {
  const cwd = project({
    ...unitTests(''),
    'jest.config.json': JSON.stringify({
      testMatch: ['**/*.test.cjs'],
      transform: {},
      testTimeout: 40_000,
    }),
  })
  await compile(cwd, UNIT_TESTS, 'cjs')
  await expectToPass(cwd, 'tools/e2e/node_modules/jest/bin/jest.js', '--runInBand', '--json')
})
