import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { JobState } from '@openemail-webhooks/core'
import type { Evidence } from './audit.ts'
import { type Database, startDatabase } from './database.ts'
import { type Fleet, startFleet } from './fleet.ts'
import type { Backend, Mode, ReceiverConfig } from './plan.ts'
import { createSender, isAck, type Sender } from './sender.ts'
import { until } from './waiting.ts'

/** Running receivers, with a sender aimed at them. */
export interface Service {
  fleet: Fleet
  sender: Sender
  /** Asks one receiver. Undefined if it cannot say just now. */
  get<Reply>(path: string, index?: number): Promise<Reply | undefined>
  /** Whether no work is owed. */
  isIdle(): Promise<boolean>
  /** Waits until no work is owed, and gathers what happened. */
  evidence(): Promise<Evidence>
}

/** One trial's database and processes. */
export interface Stage {
  folder: string
  database: Database
  serve(settings?: Partial<ReceiverConfig>): Promise<Service>
  /** The id of each run that has started so far. */
  started(): string[]
  log(): string
  close(): Promise<void>
}

export async function openStage(backend: Backend, mode: Mode, program: URL): Promise<Stage> {
  const folder = mkdtempSync(join(tmpdir(), 'chaos-'))
  const runLog = join(folder, 'runs.log')
  writeFileSync(runLog, '')
  const database = await startDatabase(backend, folder)
  const services: Service[] = []
  const logged = (word: string): string[] =>
    readFileSync(runLog, 'utf8')
      .split('\n')
      .filter((line) => line.startsWith(word))
      .map((line) => line.slice(word.length))

  async function serve(settings: Partial<ReceiverConfig> = {}): Promise<Service> {
    const defaults = { address: database.url, claimSeconds: 3, maxAttempts: 15 }
    const config = { backend, mode, runLog, ...defaults, ...settings }
    const fleet = startFleet(program, config)
    const sender = createSender(fleet)
    const service: Service = {
      fleet,
      sender,
      async get(path, index = 0) {
        const port = fleet.ports()[index]
        if (!port) return undefined
        return fetch(`http://127.0.0.1:${port}${path}`, { signal: AbortSignal.timeout(20_000) })
          .then((response) => response.json())
          .catch(() => undefined)
      },
      async isIdle() {
        if (config.mode === 'inline') return true
        const stats = await service.get<Record<JobState, number>>('/stats')
        return stats?.waiting === 0 && stats.running === 0
      },
      async evidence() {
        await until('the queue is empty', service.isIdle)
        return {
          acknowledged: sender.answers.filter(isAck).map(({ id }) => id),
          started: logged('start '),
          ended: logged('end '),
          written: await database.writes?.(),
        }
      },
    }
    services.push(service)
    await fleet.ready()
    return service
  }

  return {
    folder,
    database,
    serve,
    started: () => logged('start '),
    log: () => services.map(({ fleet }) => fleet.log()).join(''),
    async close() {
      for (const { fleet, sender } of services) {
        sender.close()
        await fleet.stop()
      }
      await database.stop()
      rmSync(folder, { recursive: true })
    },
  }
}
