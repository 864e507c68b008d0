// The program under test: an Express app, set up as a user would.
import { appendFileSync } from 'node:fs'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context, EventStore, Queue } from '@openemail-webhooks/core'
import { createReceiver, openEmailWebhook } from '@openemail-webhooks/express'
import express from 'express'
import { type Backend, NAME, type ReceiverConfig, SECRET, type Status } from './plan.ts'

interface Parts {
  store: EventStore<unknown>
  queue(): Promise<Queue>
  /** The write inside `ctx.once`. Redis has none. */
  write?(tx: never, id: string): unknown
}

const config: ReceiverConfig = JSON.parse(process.argv[2] as string)
const { address } = config

// Imported on demand, as restarts would otherwise spend most of their time loading drivers.
const PARTS: Record<Backend, () => Promise<Parts>> = {
  async sqlite() {
    const { sqliteQueue, sqliteStore } = await import('@openemail-webhooks/sqlite')
    return {
      store: sqliteStore(address),
      queue: async () => sqliteQueue(address),
      write(tx: ReturnType<typeof sqliteStore>['db'], id) {
        tx.prepare('INSERT INTO writes (id) VALUES (?)').run(id)
      },
    }
  },
  async postgres() {
    const { Pool } = await import('pg')
    const { postgresStore } = await import('@openemail-webhooks/postgres')
    return {
      store: postgresStore(new Pool({ connectionString: address })),
      async queue() {
        const { PgBoss } = await import('pg-boss')
        const { pgBossQueue } = await import('@openemail-webhooks/postgres/queue')
        return pgBossQueue(new PgBoss({ connectionString: address }))
      },
      write: (tx: import('pg').PoolClient, id) =>
        tx.query('INSERT INTO writes (id) VALUES ($1)', [id]),
    }
  },
  async redis() {
    const { Redis } = await import('ioredis')
    const { redisStore } = await import('@openemail-webhooks/redis')
    return {
      store: redisStore(new Redis(address)),
      async queue() {
        const { bullmqQueue } = await import('@openemail-webhooks/redis/queue')
        return bullmqQueue({ connection: { url: address } })
      },
    }
  },
}

const { store, queue, write } = await PARTS[config.backend]()
let emptyRuns = 0

async function handle({ data }: { data: unknown }, ctx: Context<unknown>): Promise<void> {
  const { workMs, poison } = data as { workMs?: number; poison?: boolean }
  if (workMs === undefined) {
    emptyRuns++
    return
  }
  appendFileSync(config.runLog, `start ${ctx.id}\n`)
  if (poison) process.kill(process.pid, 'SIGKILL')
  if (write) await ctx.once('write', (tx) => write(tx as never, ctx.id))
  // A kill during this wait leaves the write done and the event unhandled.
  await sleep(workMs)
  appendFileSync(config.runLog, `end ${ctx.id}\n`)
}

const options = {
  name: NAME,
  secret: SECRET,
  store,
  claimSeconds: config.claimSeconds,
  on: { '*': handle },
}
// The default schedule, sped up: a kill would otherwise put an event off for minutes.
const retryDelayMs = (): number => config.retryDelayMs ?? 200 + Math.random() * 2000
const worker = config.hasWorker !== false && { maxAttempts: config.maxAttempts, retryDelayMs }
const receiver =
  config.mode === 'inline'
    ? createReceiver(options)
    : createReceiver({ ...options, queue: await queue(), worker })

const server = express()
  .post('/', openEmailWebhook(receiver))
  .get('/stats', async (_, res) => res.json(await receiver.queue.stats()))
  .get('/dead', async (_, res) => res.json((await receiver.queue.list({ state: 'dead' })).jobs))
  .get('/status', (_, res) =>
    res.json({ rssBytes: process.memoryUsage.rss(), emptyRuns } satisfies Status),
  )
  .listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port))
process.on('disconnect', () => process.exit())
