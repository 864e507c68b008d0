import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cp, mkdir, realpath, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import { build } from 'esbuild'
import { root } from '../../src/samples.ts'

const run = promisify(execFile)

/** Fills an empty folder with the app, Hono, and our two packages as they would be published. */
export async function install(folder) {
  for (const name of ['core', 'hono']) {
    const tarball = join(folder, `${name}.tgz`)
    const target = join(folder, 'node_modules/@openemail-webhooks', name)
    await run('pnpm', ['pack', '--out', tarball], { cwd: join(root, 'packages', name) })
    await mkdir(target, { recursive: true })
    await run('tar', ['-xzf', tarball, '-C', target, '--strip-components=1'])
  }
  const hono = await realpath(join(root, 'tools/e2e/node_modules/hono'))
  await cp(hono, join(folder, 'node_modules/hono'), { recursive: true })
  await cp(join(import.meta.dirname, 'app.mjs'), join(folder, 'app.mjs'))
  await writeFile(join(folder, 'package.json'), '{}')
}

/** Starts a server that prints its port as a line of JSON. */
async function start(folder, [program, ...args], env) {
  const child = spawn(program, args, {
    cwd: folder,
    // Its own process group: npm's `workerd` is a script that starts the real program.
    detached: true,
    env: {
      PATH: process.env.PATH,
      HOME: folder,
      DENO_NO_UPDATE_CHECK: '1',
      DO_NOT_TRACK: '1',
      ...env,
    },
  })
  let errors = ''
  child.stderr.on('data', (chunk) => {
    errors += chunk
  })
  const closed = once(child, 'close')
  for await (const line of createInterface(child.stdout)) {
    return {
      url: `http://127.0.0.1:${JSON.parse(line).port}`,
      async stop() {
        process.kill(-child.pid, 'SIGKILL')
        await closed
      },
    }
  }
  await closed
  throw new Error(`${program} did not start:\n${errors}`)
}

const entry = (bindings, serve) => `
  import app from './app.mjs'
  const fetch = (request) => app.fetch(request, ${JSON.stringify(bindings)})
  const options = { hostname: '127.0.0.1', port: 0 }
  console.log(JSON.stringify({ port: ${serve} }))`

/** How each runtime serves the installed app. workerd has no environment, so it binds `env` too. */
export const hosts = {
  async bun(folder, env, bindings) {
    await writeFile(
      join(folder, 'bun.mjs'),
      entry(bindings, 'Bun.serve({ ...options, fetch }).port'),
    )
    return start(folder, ['bun', '--no-install', 'bun.mjs'], env)
  },

  async deno(folder, env, bindings) {
    await writeFile(
      join(folder, 'deno.mjs'),
      entry(bindings, 'Deno.serve({ ...options, onListen() {} }, fetch).addr.port'),
    )
    const permissions = [
      '--allow-net=127.0.0.1',
      '--allow-env=OPENEMAIL_WEBHOOK_SECRET,OPENEMAIL_WEBHOOK_SECRET_NEXT',
    ]
    return start(folder, ['deno', 'run', ...permissions, 'deno.mjs'], env)
  },

  async workerd(folder, env, bindings) {
    // On the neutral platform, an import of any Node module fails the bundle.
    await build({
      absWorkingDir: folder,
      entryPoints: ['app.mjs'],
      outfile: 'worker.js',
      bundle: true,
      platform: 'neutral',
    })
    const texts = Object.entries({ ...env, ...bindings }).map(
      ([name, text]) => `(name = "${name}", text = "${text}")`,
    )
    await writeFile(
      join(folder, 'config.capnp'),
      `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [(name = "app", worker = (
          modules = [(name = "worker.js", esModule = embed "worker.js")],
          compatibilityDate = "2025-01-01",
          bindings = [${texts}],
        ))],
        sockets = [(name = "http", address = "127.0.0.1:0", service = "app")],
      );`,
    )
    return start(folder, ['workerd', 'serve', '--control-fd=1', 'config.capnp'])
  },
}
