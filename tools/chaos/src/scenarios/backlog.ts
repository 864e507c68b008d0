import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { keyOf } from '@openemail-webhooks/core/backend'
import { sqliteStore } from '@openemail-webhooks/sqlite'
import { unless } from '../audit.ts'
import { RECEIVERS } from '../fleet.ts'
import { MODES, type Mode, NAME, type Status } from '../plan.ts'
import { percentile, type Scenario } from '../scenario.ts'
import { bodyOf, deliveries, isAck, TYPE } from '../sender.ts'
import type { Service, Stage } from '../stage.ts'
import { inLanes, PATIENCE_MS, until } from '../waiting.ts'

const ROUNDS = 3
const SAMPLE_GAP_MS = 200

interface Sample {
  runs: number
  rssBytes: number
}

/** Straight into the store: over HTTP, filling it would take longer than all the other trials. */
async function fill(path: string, count: number): Promise<void> {
  const records = sqliteStore(path).open(NAME, { mustBeDurable: true })
  await inLanes(1024, Array(count).keys(), async (n) => {
    const id = `evt_${n}`
    const key = await keyOf(NAME, undefined, id)
    await records.enqueue({
      key,
      id,
      type: TYPE,
      tenant: undefined,
      body: Buffer.from(bodyOf(id, {})),
    })
  })
}

/** Follows the receivers' progress and the largest one's memory, until done or stuck. */
async function watchDrain({ get }: Service, count: number): Promise<Sample[]> {
  const samples: Sample[] = []
  let runs = 0
  for (let movedAt = Date.now(); runs < count && Date.now() - movedAt < PATIENCE_MS; ) {
    await sleep(SAMPLE_GAP_MS)
    const replies = Array.from({ length: RECEIVERS }, (_, index) => get<Status>('/status', index))
    const statuses = (await Promise.all(replies)).filter((status) => status !== undefined)
    const total = statuses.reduce((sum, { emptyRuns }) => sum + emptyRuns, 0)
    if (total > runs) movedAt = Date.now()
    runs = total
    samples.push({ runs, rssBytes: Math.max(...statuses.map(({ rssBytes }) => rssBytes)) })
  }
  return samples
}

async function acceptMs({ sender, isIdle }: Service, prefix: string, count: number) {
  const events = await deliveries(prefix, count, {})
  const startedAt = performance.now()
  await inLanes(64, events, async (event) => {
    const answer = await sender.post(event)
    if (!isAck(answer)) throw new Error(`A new event was answered ${answer.status}.`)
  })
  const ms = performance.now() - startedAt
  await until('the queue is empty', isIdle)
  return ms
}

/** Accepting on the file that holds the backlog's ids, in turns with a new file. */
async function compareAccept(stage: Stage, mode: Mode, burst: number): Promise<string> {
  const [full, empty] = await Promise.all([
    stage.serve({ mode }),
    stage.serve({ mode, address: join(stage.folder, `empty-${mode}.db`) }),
  ])
  const rounds: { fullMs: number; emptyMs: number }[] = []
  for (let round = 0; round <= ROUNDS; round++) {
    const fullMs = await acceptMs(full, `${mode}_${round}`, burst)
    const emptyMs = await acceptMs(empty, `${mode}_${round}`, burst)
    // The first round only warms up.
    if (round > 0) rounds.push({ fullMs, emptyMs })
  }
  await Promise.all([full.fleet.stop(), empty.fleet.stop()])
  const [onFull = 0, onEmpty = 0] = (['fullMs', 'emptyMs'] as const).map((side) => {
    const times = rounds.map((round) => round[side])
    return Math.round((burst * 1000) / percentile(times, 0.5))
  })
  return `${mode} accept ${onFull}/s against ${onEmpty}/s on a new file (${(onEmpty / onFull).toFixed(2)}x the time)`
}

/** Memory while a large backlog is worked off, then accept speed with all its ids stored. */
export const backlog: Scenario = {
  name: 'backlog',
  backends: ['sqlite'],
  modes: ['queued'],
  width: 1,
  async prepare(stage, { size }) {
    await fill(stage.database.url, size.backlog)
    const service = await stage.serve({ claimSeconds: 30 })
    return async () => {
      const samples = await watchDrain(service, size.backlog)
      await until('the queue is empty', service.isIdle)
      await service.fleet.stop()

      const runs = samples.at(-1)?.runs
      const megabytes = [0.25, 0.5, 0.75, 1].map((share) => {
        const sample = samples.find(({ runs }) => runs >= size.backlog * share)
        return Math.round((sample?.rssBytes ?? Number.NaN) / 1e6)
      })
      const figures = [`${runs} handled`, `RSS at each quarter ${megabytes.join(', ')} MB`]
      for (const mode of MODES) figures.push(await compareAccept(stage, mode, size.burst))
      return {
        figures,
        violations: unless(runs === size.backlog, `${runs} runs for ${size.backlog} events`),
      }
    }
  },
}
