// Runs one contender. It sends its port, then answers each message with a report.

import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'

export interface App {
  listener: RequestListener
  /** Events stored; or, where there is a handler, events handled. */
  count(): number | Promise<number>
}

export type MakeApp = (place: string) => App | Promise<App>

export interface Report {
  count: number
  cpuSeconds: number
  rssMiB: number
  /** The 99th percentile since the last report. Only with BENCH_LOOP_DELAY set. */
  loopDelayMs: number
}

const [file, name] = (process.argv[2] as string).split('.')
const make: MakeApp = (await import(`./servers/${file}.ts`))[name as string]
const app = await make(process.argv[3] as string)
const delay = monitorEventLoopDelay({ resolution: 1 })
if (process.env.BENCH_LOOP_DELAY) delay.enable()

const server = createServer({ keepAliveTimeout: 120_000 }, app.listener)
server.listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port))

process.on('disconnect', () => process.exit())
process.on('message', async (expected: number) => {
  const giveUpAt = Date.now() + 60_000
  let count = await app.count()
  for (; count < expected && Date.now() < giveUpAt; count = await app.count()) await sleep(2)
  const { user, system } = process.cpuUsage()
  const report: Report = {
    count,
    cpuSeconds: (user + system) / 1e6,
    rssMiB: process.memoryUsage.rss() / 2 ** 20,
    loopDelayMs: delay.percentile(99) / 1e6,
  }
  delay.reset()
  process.send?.(report)
})
