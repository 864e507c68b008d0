import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { ReceiverConfig } from './plan.ts'
import { until } from './waiting.ts'

/** Receivers in processes of their own, under a supervisor that restarts any that die. */
export interface Fleet {
  /** The ports of those that are listening now. */
  ports(): number[]
  ready(): Promise<void>
  kill(index: number): void
  /** How many have died, killed or not. */
  deaths(): number
  /** The end of their stderr: as it was when one first exited by itself, if one did. */
  log(): string
  stop(): Promise<void>
}

export const RECEIVERS = 2
const LOG_LENGTH = 3000
const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href

export function startFleet(program: URL, config: ReceiverConfig): Fleet {
  const members: { child: ChildProcess; port?: number | undefined }[] = []
  let deaths = 0
  let log = ''
  let logAtFailure: string | undefined
  let stopping = false

  function launch(index: number): void {
    // Outside the repository, tsx leaves imports alone, and so the built packages run.
    const child = fork(program, [JSON.stringify(config)], {
      cwd: dirname(config.runLog),
      execArgv: [
        '--import',
        TSX,
        ...(config.heapMb ? [`--max-old-space-size=${config.heapMb}`] : []),
      ],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    })
    const member: (typeof members)[number] = { child }
    members[index] = member
    child.stderr?.on('data', (text) => {
      log = `${log}${text}`.slice(-LOG_LENGTH)
    })
    child.once('message', (port: number) => {
      member.port = port
    })
    child.once('close', (code) => {
      if (code) logAtFailure ??= log
    })
    child.once('exit', () => {
      if (stopping) return
      deaths++
      launch(index)
    })
  }
  for (let index = 0; index < RECEIVERS; index++) launch(index)

  const ports = (): number[] =>
    members.flatMap(({ child, port }) => (port && !child.killed ? [port] : []))

  return {
    ports,
    ready: () => until('the receivers listen', () => ports().length === RECEIVERS),
    kill: (index) => void members[index]?.child.kill('SIGKILL'),
    deaths: () => deaths,
    log: () => logAtFailure ?? log,
    async stop() {
      if (stopping) return
      stopping = true
      await Promise.all(members.map(({ child }) => child.kill('SIGKILL') && once(child, 'exit')))
    },
  }
}
