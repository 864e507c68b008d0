import { createHash } from 'node:crypto'
import { messageOf } from '@openemail-webhooks/core/backend'
import { BACKENDS, type Backend, MODES, type Mode, type Size } from './plan.ts'
import type { Findings, Scenario } from './scenario.ts'
import { backlog } from './scenarios/backlog.ts'
import { copies } from './scenarios/copies.ts'
import { kills } from './scenarios/kills.ts'
import { large } from './scenarios/large.ts'
import { longFreeze, longStop } from './scenarios/long-outage.ts'
import { databaseKilled, downAtBoot, frozen } from './scenarios/outages.ts'
import { poison } from './scenarios/poison.ts'
import { slowHandler } from './scenarios/slow-handler.ts'
import { openStage } from './stage.ts'

export const SCENARIOS: Scenario[] = [
  kills,
  copies,
  downAtBoot,
  databaseKilled,
  frozen,
  longStop,
  longFreeze,
  slowHandler,
  poison,
  large,
  backlog,
]

export interface RunOptions {
  size: Size
  /** Fixes the order of deliveries and the places of kills. The processes' timing stays free. */
  seed: string
  /** Names of scenarios, backends and modes. Of a kind that is not named, all run. */
  only?: string[]
  /** The receiver to put under test. */
  program?: URL
}

interface Trial {
  backend: Backend
  mode: Mode
}

export interface Result extends Trial, Findings {
  scenario: string
  /** The end of the receivers' log, if a guarantee was broken. */
  log: string
}

const RECEIVER = new URL('./receiver.ts', import.meta.url)

function seeded(seed: string): () => number {
  let draws = 0
  return () => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32
}

/** A trial that cannot start or finish has broken a guarantee too. */
const failed = (error: unknown): Findings => ({ figures: [], violations: [messageOf(error)] })

async function prepare(
  scenario: Scenario,
  { backend, mode }: Trial,
  { size, seed, program = RECEIVER }: RunOptions,
): Promise<() => Promise<Result>> {
  const stage = await openStage(backend, mode, program)
  const random = seeded(`${seed} ${backend} ${mode}`)
  const trial = await scenario
    .prepare(stage, { size, mode, random })
    .catch((error) => async () => failed(error))
  return async () => {
    const findings = await trial().catch(failed)
    const log = findings.violations.length > 0 ? stage.log() : ''
    await stage.close()
    return { scenario: scenario.name, backend, mode, ...findings, log }
  }
}

/** Yields each trial's result. */
export async function* runChaos(options: RunOptions): AsyncGenerator<Result> {
  const { only = [] } = options
  const names = SCENARIOS.map(({ name }) => name)
  const known = [...names, ...BACKENDS, ...MODES]
  const unknown = only.find((word) => !known.includes(word))
  if (unknown !== undefined) throw new Error(`"${unknown}" is none of: ${known.join(', ')}.`)
  const chosen = (word: string, kind: readonly string[]): boolean =>
    only.includes(word) || !kind.some((other) => only.includes(other))

  for (const scenario of SCENARIOS.filter(({ name }) => chosen(name, names))) {
    const trials = (scenario.backends ?? BACKENDS)
      .flatMap((backend) => (scenario.modes ?? MODES).map((mode) => ({ backend, mode })))
      .filter(({ backend, mode }) => chosen(backend, BACKENDS) && chosen(mode, MODES))
    while (trials.length > 0) {
      const wave = trials.splice(0, scenario.width)
      const prepared = await Promise.all(wave.map((trial) => prepare(scenario, trial, options)))
      yield* await Promise.all(prepared.map((run) => run()))
    }
  }
}
