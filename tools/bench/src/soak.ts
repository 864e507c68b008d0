// pnpm soak [minutes] keeps a queued SQLite receiver under steady load, and prints what should level off.

import { statSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { median } from './compare.ts'
import { start } from './contender.ts'
import { round } from './race.ts'
import { scratchPath } from './scratch.ts'

const EVENTS_A_SECOND = 2000
const minutes = Number(process.argv[2] ?? 10)

process.env.BENCH_LOOP_DELAY = '1'
const file = scratchPath()
const server = await start('sqlite.soak', file)
const mebibytes = (path: string): string => (statSync(path).size / 2 ** 20).toFixed(1)

console.log(
  '| Minute | Events handled | RSS, MiB | File, MiB | WAL, MiB | Loop delay p99, ms |\n|--:|--:|--:|--:|--:|--:|',
)
for (let minute = 1; minute <= minutes; minute++) {
  const delays: number[] = []
  for (const until = Date.now() + 60_000; Date.now() < until; ) {
    const [{ loopDelayMs }] = await Promise.all([
      round(server, { count: EVENTS_A_SECOND }),
      sleep(1000),
    ])
    delays.push(loopDelayMs)
  }
  const { count, rssMiB } = await server.report()
  console.log(
    `| ${minute} | ${count} | ${rssMiB.toFixed(0)} | ${mebibytes(file)} | ${mebibytes(`${file}-wal`)} | ${median(delays).toFixed(1)} |`,
  )
}
await server.stop()
