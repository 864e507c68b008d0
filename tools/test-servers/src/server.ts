import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, openSync, readFileSync } from 'node:fs'
import type { Socket } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

export interface TestServer {
  url: string
  port: number
  /** Ends the server and deletes its data. */
  stop(): Promise<void>
  /** SIGKILL, for every process of the server. Its data stays. */
  kill(): Promise<void>
  /** Starts it again, on the same port and data. Resolves once it serves. */
  start(): Promise<void>
  /** Its connections stay open, and nothing answers. */
  freeze(): void
  thaw(): void
}

export interface ServerSpec {
  url: string
  port: number
  /** Holds the data and the log. It is deleted at the end. */
  folder: string
  program: string
  args: string[]
  user?: { uid: number; gid: number } | undefined
  /** The signal, without SIG, that ends it at once and leaves no shared memory behind. */
  quitSignal: string
  /** What its log says once it serves. */
  readyLine: RegExp
}

const START_TIMEOUT_MS = 60_000

// Is told the server's current pid, and cleans up when its input closes. That happens however
// the test process ends, SIGKILL included.
const JANITOR = `
  while read -r line; do pid=$line; done
  if [ -n "$pid" ]; then
    kill -CONT $pid $(pgrep -P $pid)
    kill -$2 $pid
    while ps -o stat= -p $pid | grep -qv Z; do sleep 0.05; done
  fi
  rm -rf "$1"`

export async function runServer(spec: ServerSpec): Promise<TestServer> {
  const { url, port, folder, program } = spec
  const logPath = join(folder, 'server.log')
  const janitor = spawn('sh', ['-c', JANITOR, 'janitor', folder, spec.quitSignal], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  const janitorDone = once(janitor, 'exit')
  janitor.unref()
  ;(janitor.stdin as Socket).unref()
  let running: ChildProcess | undefined

  // Each Postgres backend leads a process group of its own, so they are signalled one by one.
  function signalAll(signal: NodeJS.Signals): void {
    if (!running) return
    // Stopped first, so that it starts no child that the list would miss.
    running.kill('SIGSTOP')
    const children = spawnSync('pgrep', ['-P', `${running.pid}`], { encoding: 'utf8' })
    if (children.error) throw children.error
    for (const pid of children.stdout.match(/\d+/g) ?? []) {
      try {
        process.kill(Number(pid), signal)
      } catch {
        // It has just exited.
      }
    }
    running.kill(signal)
  }

  function launch(): void {
    const log = openSync(logPath, 'w')
    running = spawn(program, spec.args, { cwd: folder, stdio: ['ignore', log, log], ...spec.user })
    closeSync(log)
    running.unref()
    janitor.stdin.write(`${running.pid}\n`)
    running.on('exit', () => {
      running = undefined
      if (janitor.stdin.writable) janitor.stdin.write('\n')
    })
  }

  const server: TestServer = {
    url,
    port,
    async start() {
      const giveUpAt = Date.now() + START_TIMEOUT_MS
      if (!running) launch()
      for (;;) {
        await sleep(20)
        const log = readFileSync(logPath, 'utf8')
        if (running && spec.readyLine.test(log)) return
        // Just after a kill, Postgres can find its old backends still exiting.
        const mayPass = running || log.includes('is still in use')
        if (!mayPass || Date.now() > giveUpAt) throw new Error(`${program} did not start:\n${log}`)
        if (!running) launch()
      }
    },
    async kill() {
      if (!running) return
      const exited = once(running, 'exit')
      running.ref()
      signalAll('SIGKILL')
      await exited
    },
    freeze: () => signalAll('SIGSTOP'),
    thaw: () => signalAll('SIGCONT'),
    async stop() {
      janitor.ref()
      janitor.stdin.end()
      await janitorDone
    },
  }

  try {
    await server.start()
  } catch (error) {
    await server.stop()
    throw error
  }
  return server
}
