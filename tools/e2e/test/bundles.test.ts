import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'esbuild'
import { afterAll, describe, expect, test } from 'vitest'
import { root } from '../src/samples.ts'

const installed = join(root, 'tools/e2e/node_modules')
const temp = mkdtempSync(join(tmpdir(), 'bundles-'))
afterAll(() => rmSync(temp, { recursive: true, force: true }))

// Only the external packages are installed beside the bundle.
const external = Object.keys(manifestOf('.').peerDependencies)
mkdirSync(join(temp, 'node_modules'))
for (const name of external) symlinkSync(join(installed, name), join(temp, 'node_modules', name))

function manifestOf(folder) {
  return JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'))
}

const entries = readdirSync(join(root, 'packages')).flatMap((name) =>
  Object.keys(manifestOf(`packages/${name}`).exports ?? {}).map((path) => name + path.slice(1)),
)

const REQUIRE = `import { createRequire } from 'module'; const require = createRequire(import.meta.url);`
const PATHS = `import path, { dirname } from 'path'; import { fileURLToPath } from 'url';
  const __filename = fileURLToPath(import.meta.url); const __dirname = dirname(__filename);`

function appFrom(locate, loader) {
  const load = (entry, index) =>
    loader === 'import'
      ? `import * as entry${index} from ${JSON.stringify(locate(entry, 'mjs'))}`
      : `const entry${index} = require(${JSON.stringify(locate(entry, 'cjs'))})`
  const of = (entry) => `entry${entries.indexOf(entry)}`
  return `${entries.map(load).join('\n')}
    globalThis.everything = [${entries.map(of)}]
    const receiver = ${of('core')}.createReceiver({
      name: 'n', secret: 's', on: { '*'() {} },
      store: ${of('sqlite')}.sqliteStore(':memory:'),
    })
    ${of('testing')}.sendEvent(receiver, { secret: 's', type: 'email.bounced' })
      .then(({ status }) => console.log(status))`
}

describe.each([
  ['the packages', (entry) => `@openemail-webhooks/${entry}`],
  ['the root package', (entry, extension) => join(root, 'dist', `${entry}.${extension}`)],
])('every entry of %s, bundled by esbuild', (_, locate) => {
  describe.each(['import', 'require'])('through %s', (loader) => {
    test.each([
      ['CommonJS', 'cjs', ''],
      ['an ES module with a banner for require', 'esm', REQUIRE],
      ['an ES module with a banner for __dirname too', 'esm', REQUIRE + PATHS],
    ])('as %s, starts and opens SQLite', async (_, format, js) => {
      const outfile = join(temp, format === 'cjs' ? 'app.cjs' : 'app.mjs')
      await build({
        stdin: { contents: appFrom(locate, loader), resolveDir: join(root, 'tools/e2e') },
        bundle: true,
        platform: 'node',
        // Or the workspace's `paths` would lead to the sources.
        tsconfigRaw: {},
        format,
        banner: { js },
        external,
        outfile,
        logLevel: 'error',
      })
      expect(execFileSync(process.execPath, [outfile], { encoding: 'utf8' })).toMatch(/^204$/m)
    })
  })
})
