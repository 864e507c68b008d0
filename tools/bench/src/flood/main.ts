// pnpm flood [--seconds 60] [adapter ...]

import { parseArgs } from 'node:util'
import { APPS } from './apps.ts'
import { buildNextApp } from './next-app.ts'
import type { Deliveries } from './traffic.ts'
import { faultsOf, runTrial } from './trial.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '60' } },
})
const known = Object.keys(APPS)
const names = positionals.length ? positionals : known
const seconds = Number(values.seconds)
if (!names.every((name) => known.includes(name)) || !(seconds >= 1 && seconds <= 600)) {
  console.error(`Usage: pnpm flood [--seconds 1 to 600] [${known.join(' | ')}] ...`)
  process.exit(2)
}

const show = ({ accepted, sent, slowestMs }: Deliveries): string =>
  `${accepted} of ${sent} (slowest ${slowestMs} ms)`

if (names.some((name) => name.startsWith('next'))) buildNextApp()
for (const name of names) {
  const faults = await runTrial(name, seconds).then(
    (trial) => {
      console.log(
        `${name}: RSS ${trial.idleRssMiB} MiB at rest, ${trial.peakRssMiB} MiB at peak.`,
        `Accepted at 1 KiB: ${show(trial.small)}; at 1 MiB: ${show(trial.large)}.`,
        `Forged, by status: ${JSON.stringify(trial.forged)}`,
      )
      return faultsOf(trial)
    },
    (error: Error) => [error.message],
  )
  for (const fault of faults) {
    console.error(`${name} failed: ${fault}`)
    process.exitCode = 1
  }
}
