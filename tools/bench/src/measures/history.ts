import { ok, strictEqual } from 'node:assert'
import {
  createReceiver,
  type EventStore,
  NonRetryableError,
  type Receiver,
} from '@openemail-webhooks/core'
import { sqliteQueue } from '@openemail-webhooks/sqlite'
import { compare, type Measure, perSecond, type Row } from '../compare.ts'
import { newEvent, SECRET } from '../events.ts'
import { type Backend, newStore, TITLES } from '../stores.ts'

const DEAD = 100_000
const TENANTS = 100
const TYPES = ['email.sent', 'email.opened', 'email.clicked', 'email.bounced']
const ERRORS = ['No contact', 'The CRM refused', 'Timed out on', 'Bad address in', 'Locked:']

const options = {
  name: 'bench',
  secret: SECRET,
  tenant: () => 'unused',
  history: { maxBytes: 1e12 },
  onOutcome() {},
}

function* events(count: number): Iterable<{ id: string; type: string }> {
  for (let made = 0; made < count; made++)
    yield { ...JSON.parse(newEvent(300)), type: TYPES[made % TYPES.length] }
}

/** Fills the store through its real paths. The oldest event is the only one of its type and tenant. */
async function fill(
  store: EventStore<unknown>,
  handled: number,
): Promise<Pick<Receiver, 'history' | 'queue' | 'backfill' | 'close'>> {
  const inline = createReceiver({ ...options, store, on: { '*': () => {} } })
  await inline.backfill([{ id: 'oldest', type: 'domain.verified' }], { tenant: 'rare' })
  let failures = 0
  const queued = createReceiver({
    ...options,
    store,
    queue: sqliteQueue(':memory:'),
    worker: false,
    on: {
      '*': ({ id }) => {
        throw new NonRetryableError(`${ERRORS[failures++ % ERRORS.length]} ${id}`)
      },
    },
  })
  for (let index = 0; index < TENANTS; index++) {
    const limits = { tenant: `tenant_${index}`, concurrency: 1000 }
    strictEqual((await inline.backfill(events(handled / TENANTS), limits)).failed.length, 0)
    strictEqual((await queued.backfill(events(DEAD / TENANTS), limits)).failed.length, 0)
    await queued.drain({ budgetMs: 600_000 })
  }
  strictEqual((await queued.queue.stats()).dead, DEAD)
  await inline.close()
  return queued
}

const msOf = async (call: () => Promise<unknown>): Promise<number> =>
  1000 / (await perSecond(1, call))

/** Each look-up of someone on call, beside the time that it is allowed. */
export const history = (backend: Backend): Measure =>
  async function* () {
    const handled = backend === 'redis' ? 10_000 : 900_000
    const { store, stop } = await newStore(backend)
    const receiver = await fill(store, handled)
    const { list, show } = receiver.history
    const until = new Date(Number((await show('oldest'))?.receivedAt) + 1000)
    const found = async (filter: object): Promise<void> => ok((await list(filter)).events.length)

    const timed = (what: string, budgetMs: number, sample: () => Promise<number>): Promise<Row> => {
      const name = `${what}, ${TITLES[backend]}, ${(handled + DEAD).toLocaleString('en')} kept`
      const label = { name, beside: 'the budget', unit: 'ms', target: 1, isCost: true }
      return compare(label, sample, () => budgetMs)
    }

    const lookUps: Record<string, () => Promise<unknown>> = {
      'Show by id': async () => ok((await show('oldest'))?.body),
      'First page by type': () => found({ type: 'email.bounced' }),
      'First page by a rare type': () => found({ type: 'domain.verified' }),
      'First page by a prefix': () => found({ type: 'email.*' }),
      'First page by a rare prefix': () => found({ type: 'domain.*' }),
      'First page by tenant': () => found({ tenant: 'tenant_3' }),
      'First page by a rare tenant': () => found({ tenant: 'rare' }),
      'First page by state': () => found({ state: 'dead' }),
      'First page by an absent state': () => list({ state: 'ignored' }),
      'First page by time': () => found({ until }),
      '`stats`': receiver.queue.stats,
    }
    for (const [what, call] of Object.entries(lookUps)) yield timed(what, 50, () => msOf(call))
    yield timed('`causes` of 100,000 dead', 1000, () =>
      msOf(async () => strictEqual((await receiver.queue.causes()).length, ERRORS.length)),
    )

    yield timed('Slowest delivery during a search', 50, async () => {
      let isSearching = true
      const searching = list({ text: 'nowhere' }).finally(() => {
        isSearching = false
      })
      const delivery = (): Promise<unknown> =>
        receiver.backfill(events(1), { tenant: 'live', concurrency: 1 })
      let slowest = 0
      while (isSearching) slowest = Math.max(slowest, await msOf(delivery))
      await searching
      return slowest
    })
    await receiver.close()
    await stop()
  }
