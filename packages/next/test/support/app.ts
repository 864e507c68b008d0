import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { promisify } from 'node:util'
import { signWebhook } from '@openemail-webhooks/core'
import { freePort } from '@openemail-webhooks/test-servers'
import { expect, vi } from 'vitest'
import { root, samplesIn } from '../../../../tools/e2e/src/samples.ts'

const SECRET = 'the secret of the fixture'
export const PATIENCE = { timeout: 50_000, interval: 50 }

export interface Variant {
  major: 15 | 16
  bundler: 'turbopack' | 'webpack'
  standalone?: boolean
  /** Runs the docs' serverless receiver as printed. Without it, one on SQLite stands in. */
  postgresUrl?: string
}

// Little is inherited: no secret, and no NODE_PATH through which a missing package could be found.
const environment = {
  PATH: process.env.PATH,
  HOME: process.env.HOME,
  NEXT_TELEMETRY_DISABLED: '1',
  NO_COLOR: '1',
  NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'loopback-only.cjs'))}`,
}

async function startServer(cwd: string, args: string[], DATABASE_URL?: string) {
  const port = await freePort()
  const settings = { HOSTNAME: '127.0.0.1', PORT: port, CRON_SECRET: 'cron', DATABASE_URL }
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...environment, ...settings, OPENEMAIL_WEBHOOK_SECRET: SECRET },
    // `next dev` has children, which a process group lets us stop along with it.
    detached: true,
  })
  const exited = once(child, 'exit')
  const server = {
    cwd,
    url: `http://127.0.0.1:${port}`,
    output: '',
    logged: (text: string) => vi.waitFor(() => expect(server.output).toContain(text), PATIENCE),
    async send(path: string, event: object, signing = {}) {
      const body = JSON.stringify(event)
      const signed = await signWebhook({ payload: body, secret: SECRET, ...signing })
      const headers = { ...signed, 'content-type': 'application/json' }
      return fetch(server.url + path, { method: 'POST', headers, body })
    },
    async stop() {
      if (child.exitCode === null && !child.signalCode) process.kill(-child.pid, 'SIGKILL')
      await exited
    },
  }
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (server.output += chunk))
  await server.logged('Ready in').catch(async (error) => {
    await server.stop()
    throw error
  })
  return server
}

/** Lays out an app from the fixture and the routes in docs/next.md, so that those are run as printed. */
export function createApp({ major, bundler, standalone, postgresUrl }: Variant) {
  const installed = join(root, `tools/next-${major}`)
  mkdirSync(join(installed, '.cache'), { recursive: true })
  const folder = mkdtempSync(join(installed, '.cache/app-'))
  const next = join(installed, 'node_modules/next/dist/bin/next')
  const bundlerFlags = bundler === (major === 15 ? 'webpack' : 'turbopack') ? [] : [`--${bundler}`]
  let deployed: string | undefined

  function write(file: string, text: string) {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), text)
  }

  function link(name: string) {
    const path = join(folder, 'node_modules', name)
    const source = realpathSync(join(root, 'tools/e2e/node_modules', name))
    mkdirSync(dirname(path), { recursive: true })
    symlinkSync(relative(dirname(path), source), path)
  }

  cpSync(join(import.meta.dirname, '../fixture'), folder, { recursive: true })
  if (major === 15) renameSync(join(folder, 'proxy.ts'), join(folder, 'middleware.ts'))
  for (const { file, code, given } of samplesIn('docs/next.md')) {
    if (!file || (file === 'lib/receiver.ts' && !postgresUrl)) continue
    const lib = relative(dirname(file), 'lib/given')
    write(file, `${given && `import { secretOf, suppress } from './${lib}'\n`}${code}`)
  }
  const config = {
    output: standalone ? 'standalone' : undefined,
    ...(major === 16 && { agentRules: false, experimental: { agentUpgrade: false } }),
  }
  write('next.config.mjs', `export default ${JSON.stringify(config)}`)
  write('tsconfig.json', JSON.stringify({ compilerOptions: { strict: true, target: 'ES2022' } }))

  // Copies, not links: like a user's, they see only the Next and the driver that the app has installed.
  for (const name of ['core', 'node', 'next', 'sqlite', 'postgres']) {
    for (const part of ['package.json', 'dist']) {
      const target = join(folder, 'node_modules/@openemail-webhooks', name, part)
      cpSync(join(root, 'packages', name, part), target, { recursive: true })
    }
  }
  if (postgresUrl) for (const name of ['pg', 'pg-boss', '@types/pg']) link(name)
  if (!process.getBuiltinModule('node:sqlite')) {
    link('better-sqlite3')
    // The one line that the docs ask for in this case.
    if (standalone && bundler === 'webpack')
      appendFileSync(join(folder, 'lib/given.ts'), "import 'better-sqlite3'\n")
  }

  return {
    folder,
    write,
    async build() {
      const args = [next, 'build', ...bundlerFlags]
      const { stdout, stderr } = await promisify(execFile)(process.execPath, args, {
        cwd: folder,
        env: environment,
      }).catch(({ message, stdout }) => Promise.reject(new Error(message + stdout)))
      return stdout + stderr
    },
    dev: () => startServer(folder, [next, 'dev', '-H', '127.0.0.1', ...bundlerFlags]),
    start() {
      if (!standalone) return startServer(folder, [next, 'start', '-H', '127.0.0.1'], postgresUrl)
      if (!deployed) {
        // As in a container image, the standalone folder is all that is left of the build.
        deployed = mkdtempSync(join(tmpdir(), 'next-standalone-'))
        cpSync(join(folder, '.next/standalone'), deployed, {
          recursive: true,
          verbatimSymlinks: true,
        })
        rmSync(folder, { recursive: true })
      }
      return startServer(join(deployed, relative(root, folder)), ['server.js'], postgresUrl)
    },
    remove() {
      for (const path of [folder, deployed ?? folder])
        rmSync(path, { recursive: true, force: true })
    },
  }
}

/** A new bounce, and the line that the fixture prints when it handles it. */
export function bounce(data = {}) {
  const id = crypto.randomUUID()
  const email = `${id}@example.com`
  const event = { id, type: 'email.bounced', createdAt: Date.now(), data: { email, ...data } }
  return { event, email, handled: `suppressed ${email}.` }
}
