import { randomUUID } from 'node:crypto'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { execaCommand } from 'execa'
import getPort from 'get-port'
import { eventually } from './eventually.ts'

export const DEMOS = ['express', 'koa', 'hono', 'next'] as const
export type DemoName = (typeof DEMOS)[number]

export interface Demo {
  /** The origin, with no trailing slash. */
  url: string
  secret: string
  /** What the process has printed so far. */
  output(): string
  /** Sends SIGTERM and waits. Resolves to the exit code, or to nothing if a signal ended it. */
  stop(): Promise<number | undefined>
}

const START_MS = 60_000
// Well past the demos' own grace of ten seconds.
const STOP_MS = 30_000

/**
 * Runs a built demo's `start` script on a free port, and resolves once it answers.
 * Its database is temporary, unless `env` gives a `DATABASE_FILE`.
 */
export async function startDemo(name: DemoName, env: Record<string, string> = {}): Promise<Demo> {
  const cwd = join(import.meta.dirname, '../../../apps', name)
  const { scripts } = JSON.parse(await readFile(join(cwd, 'package.json'), 'utf8'))
  const folder = await mkdtemp(join(tmpdir(), `demo-${name}-`))
  const port = await getPort({ host: '127.0.0.1' })
  const secret = env.OPENEMAIL_WEBHOOK_SECRET ?? randomUUID()

  const child = execaCommand(scripts.start, {
    cwd,
    preferLocal: true,
    reject: false,
    forceKillAfterDelay: STOP_MS,
    all: true,
    env: {
      NODE_ENV: 'production',
      NEXT_TELEMETRY_DISABLED: '1',
      DATABASE_FILE: join(folder, 'webhooks.db'),
      ...env,
      PORT: String(port),
      OPENEMAIL_WEBHOOK_SECRET: secret,
    },
  })
  let output = ''
  let running = true
  child.all.on('data', (chunk) => {
    output += chunk
  })
  const ended = child.finally(() => {
    running = false
    return rm(folder, { recursive: true })
  })
  const demo: Demo = {
    url: `http://127.0.0.1:${port}`,
    secret,
    output: () => output,
    async stop() {
      child.kill()
      return (await ended).exitCode
    },
  }

  const answers = (): Promise<boolean> =>
    fetch(`${demo.url}/suppressions`, { signal: AbortSignal.timeout(START_MS) }).then(
      () => true,
      () => !running,
    )
  if ((await eventually(answers, START_MS)) && running) return demo
  await demo.stop()
  throw new Error(`The ${name} demo did not start. Is it built? It printed:\n${output}`)
}
