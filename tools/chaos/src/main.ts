import { parseArgs } from 'node:util'
import { messageOf } from '@openemail-webhooks/core/backend'
import { FULL, SMALL } from './plan.ts'
import { runChaos } from './run.ts'

const USAGE = 'Usage: pnpm chaos [--only redis,queued,kills] [--small] [--seed 1]'

const row = (...cells: string[]): void =>
  console.log(`| ${cells.map((cell, at) => cell.padEnd([15, 8, 6, 6][at] ?? 0)).join(' | ')} |`)

async function main(): Promise<boolean> {
  const { values } = parseArgs({
    options: {
      only: { type: 'string', multiple: true, default: [] },
      small: { type: 'boolean', default: false },
      seed: { type: 'string', default: '1' },
    },
  })
  const only = values.only.flatMap((words) => words.split(','))
  const results = runChaos({ size: values.small ? SMALL : FULL, seed: values.seed, only })

  const faults: string[] = []
  let trials = 0
  for await (const { scenario, backend, mode, figures, violations, log } of results) {
    if (trials++ === 0) {
      row('Scenario', 'Backend', 'Mode', 'Result', 'Measured')
      row('---', '---', '---', '---', '---')
    }
    row(scenario, backend, mode, violations.length > 0 ? 'BROKEN' : 'held', figures.join('; '))
    if (violations.length > 0)
      faults.push(`\n${scenario}, ${backend}, ${mode}: ${violations.join('; ')}\n${log}`)
  }
  if (trials === 0) throw new Error('No trial matches all of --only.')
  for (const fault of faults) console.error(fault)
  const seconds = Math.round(process.uptime())
  console.log(`\n${trials - faults.length} of ${trials} trials held, in ${seconds} s.`)
  return faults.length === 0
}

try {
  process.exitCode = (await main()) ? 0 : 1
} catch (error) {
  console.error(`${messageOf(error)}\n${USAGE}`)
  process.exit(2)
}
