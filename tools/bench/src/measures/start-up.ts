import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { buildSync } from 'esbuild'
import { compare, type Measure, perSecond, ROUNDS, rowOf } from '../compare.ts'
import { SECRET } from '../events.ts'

const cwd = join(import.meta.dirname, '../..')
export const CLI: string = join(cwd, '../../packages/cli/dist/bin.mjs')

export const runNode = (...args: string[]): string =>
  execFileSync(process.execPath, args, { cwd, encoding: 'utf8', maxBuffer: 1e9 })
export const wallMs =
  (...args: string[]) =>
  async (): Promise<number> =>
    1000 / (await perSecond(1, () => runNode(...args)))

/** Milliseconds that the code takes in a new process. */
const coldMs = (code: string) => (): number =>
  Number(
    runNode(
      '--input-type=module',
      '-e',
      `const at = performance.now(); ${code}; const ms = performance.now() - at; console.log(ms)`,
    ),
  )

export const coldStart: Measure = async function* () {
  const [ours, peer] = [
    "const m = await import('@openemail-webhooks/core')",
    "const m = await import('standardwebhooks')",
  ]
  const label = { beside: 'standardwebhooks', unit: 'ms', isCost: true }
  yield compare(
    { ...label, name: 'Cold import of core', target: 0.5 },
    coldMs(ours),
    coldMs(peer),
    ROUNDS * 4 + 1,
  )
  // We load node:crypto on first use, so this row counts what the one above leaves out.
  yield compare(
    { ...label, name: 'Cold import and first signature' },
    coldMs(`${ours}; await m.signWebhook({ payload: '{"id":"1"}', secret: '${SECRET}' })`),
    coldMs(`${peer}; new m.Webhook('${SECRET}').sign('1', new Date(), '{"id":"1"}')`),
    ROUNDS * 4 + 1,
  )
  yield compare(
    { name: 'CLI `--help`', beside: 'bare Node', unit: 'ms', target: 2, isCost: true },
    wallMs(CLI, '--help'),
    wallMs('-e', '0'),
    ROUNDS * 4 + 1,
  )
}

export const bundleSize: Measure = async function* () {
  const stdin = {
    contents: "export { openEmailWebhook } from '@openemail-webhooks/hono'",
    resolveDir: cwd,
  }
  const { outputFiles } = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['hono'],
    write: false,
    tsconfigRaw: {},
  })
  const kilobytes = gzipSync(outputFiles[0]?.contents as Uint8Array, { level: 9 }).length / 1000
  yield rowOf(
    {
      name: 'Hono adapter, bundled and gzipped',
      beside: 'the budget',
      unit: 'kB',
      target: 1,
      isCost: true,
    },
    [kilobytes],
    [6],
  )
}
