import { strictEqual } from 'node:assert'
import { createReceiver, type Receiver } from '@openemail-webhooks/core'
import { sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'
import { startRedis } from '@openemail-webhooks/test-servers'
import { Queue, Worker } from 'bullmq'
import { compare, type Measure, perSecond } from '../compare.ts'
import { KiB, newEvent, SECRET } from '../events.ts'
import { scratchPath } from '../scratch.ts'
import type { RecipeEvent } from '../servers/recipe.ts'
import { openPeer } from '../servers/sqlite.ts'
import { CLI, wallMs } from './start-up.ts'

const unit = 'events/s'
const options = { name: 'bench', secret: SECRET }

function* events(count: number, bytes: number = KiB): Iterable<RecipeEvent> {
  for (let made = 0; made < count; made++) yield JSON.parse(newEvent(bytes))
}

async function withBacklog(
  file: string,
  backlog: Iterable<RecipeEvent>,
  handler: () => unknown,
): Promise<Pick<Receiver, 'drain'>> {
  const receiver = createReceiver({
    ...options,
    store: sqliteStore(file),
    queue: sqliteQueue(file),
    worker: false,
    on: { '*': handler },
  })
  strictEqual((await receiver.backfill(backlog, { concurrency: 1000 })).failed.length, 0)
  return receiver
}

export const drain: Measure = async function* () {
  const count = 20_000
  const redis = await startRedis()
  const connection = { url: redis.url }

  async function ours(): Promise<number> {
    let handled = 0
    const receiver = await withBacklog(scratchPath(), events(count), () => handled++)
    const rate = await perSecond(count, () => receiver.drain({ budgetMs: 600_000 }))
    strictEqual(handled, count)
    return rate
  }

  async function peer(): Promise<number> {
    const queue = new Queue(crypto.randomUUID(), { connection })
    await queue.addBulk(
      [...events(count)].map((data) => ({ name: data.type, data, opts: { jobId: data.id } })),
    )
    const worker = new Worker(queue.name, async () => {}, { connection, concurrency: 100 })
    let handled = 0
    const rate = await perSecond(
      count,
      () =>
        new Promise((resolve) => worker.on('completed', () => ++handled === count && resolve(0))),
    )
    await worker.close()
    await queue.obliterate()
    await queue.close()
    return rate
  }

  yield compare(
    { name: 'Draining a backlog, SQLite', beside: 'BullMQ at concurrency 100', unit, target: 2 },
    ours,
    peer,
  ).finally(() => redis.stop())
}

export const backfill: Measure = async function* () {
  for (const count of [500, 5000]) {
    const receiver = createReceiver({
      ...options,
      store: sqliteStore(scratchPath()),
      on: { '*': () => {} },
    })
    const db = await openPeer(
      scratchPath(),
      'CREATE TABLE seen (id TEXT PRIMARY KEY) WITHOUT ROWID',
    )
    const [seen, mark] = [
      db.prepare('SELECT 1 FROM seen WHERE id = ?'),
      db.prepare('INSERT INTO seen VALUES (?)'),
    ]
    const timed = (work: (fetched: RecipeEvent[]) => unknown) => (): Promise<number> => {
      const fetched = [...events(count)]
      return perSecond(count, () => work(fetched))
    }
    yield compare(
      {
        name: `\`backfill\` of ${count} events, SQLite`,
        beside: 'a loop that checks and marks',
        unit,
        target: 1,
      },
      timed(async (fetched) => strictEqual((await receiver.backfill(fetched)).handled, count)),
      timed((fetched) => fetched.map(({ id }) => seen.get(id) ?? mark.run(id))),
    )
  }
}

export const queueList: Measure = async function* () {
  const [large, small] = [scratchPath(), scratchPath()]
  await withBacklog(large, events(1_000_000, 300), () => {})
  await withBacklog(small, events(100, 300), () => {})
  for (const filter of [[], ['--state', 'dead'], ['--type', 'matches.nothing']]) {
    const list = (file: string): (() => Promise<number>) =>
      wallMs(CLI, 'queue', 'list', '--sqlite', file, '--name', 'bench', '--json', ...filter)
    const name = `CLI \`${['queue list', ...filter].join(' ')}\`, a million rows`
    yield compare({ name, beside: '100 rows', unit: 'ms', isCost: true }, list(large), list(small))
  }
}
