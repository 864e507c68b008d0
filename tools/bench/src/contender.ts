import { fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { type Load, type LoadResult, sendAll } from './load.ts'
import { scratchPath } from './scratch.ts'
import type { Report } from './server.ts'

/** A server under test, in a process of its own. */
export interface Contender {
  port: number
  report(): Promise<Report>
  /** Sends the requests, and fails unless the server then counts one event for each 2xx. */
  run(
    requests: Buffer[],
    load: Load,
  ): Promise<LoadResult & { cpuSeconds: number; secondsToFinish: number; loopDelayMs: number }>
  stop(): Promise<void>
}

/** `name` is a file in servers/ and one of its exports. `place` is a database's URL or file. */
export async function start(name: string, place: string = scratchPath()): Promise<Contender> {
  const execArgv = [
    ...process.execArgv,
    ...(process.env.BENCH_PROFILE
      ? [
          '--cpu-prof',
          `--cpu-prof-name=${name}.cpuprofile`,
          `--cpu-prof-dir=${process.env.BENCH_PROFILE}`,
        ]
      : []),
  ]
  const child = fork(join(import.meta.dirname, 'server.ts'), [name, place], {
    execArgv,
    env: { ...process.env, NODE_ENV: 'production' },
  })
  const exited = once(child, 'exit')
  const message = async <T>(): Promise<T> =>
    (
      await Promise.race([
        once(child, 'message'),
        exited.then(() => Promise.reject(new Error(`${name} exited.`))),
      ])
    )[0]
  const port = await message<number>()
  let expected = 0

  function report(): Promise<Report> {
    child.send(expected)
    return message()
  }

  return {
    port,
    report,
    async run(requests, load) {
      const before = await report()
      const startedAt = performance.now()
      const result = await sendAll(port, requests, load)
      if (!load.status) expected += requests.length
      const after = await report()
      if (after.count !== expected)
        throw new Error(`${name} gave ${expected} 2xx, and counts ${after.count} events.`)
      return {
        ...result,
        loopDelayMs: after.loopDelayMs,
        cpuSeconds: after.cpuSeconds - before.cpuSeconds,
        secondsToFinish: (performance.now() - startedAt) / 1000,
      }
    },
    async stop() {
      child.disconnect()
      await exited
    },
  }
}
