import { strict as assert } from 'node:assert'
import { randomBytes, randomUUID } from 'node:crypto'
import type { EventStore } from '@openemail-webhooks/core'
import {
  type Claim,
  FINISHED_STATES,
  type NewEvent,
  OWED_STATES,
  type Query,
  type Records,
  type Row,
  type Settlement,
} from '@openemail-webhooks/core/backend'
import { eventually, sleep } from '../check.ts'
import { claim, ending, LONG_MS, newEvent, tryClaim } from './calls.ts'

type Scenario = (
  records: Records,
  of: { store: EventStore<unknown>; name: string },
) => Promise<void>

const EVERYTHING: Query = {
  states: [...OWED_STATES, ...FINISHED_STATES],
  from: 0,
  to: Number.MAX_SAFE_INTEGER,
}
const QUIET = { hasLapsed: false, hasUnticketed: false, longestWaitMs: 0 }

const keysOf = (events: { key: string }[]): string[] => events.map(({ key }) => key)
const allRows = (records: Records): Promise<Row[]> => records.list(EVERYTHING, 'oldest', 10_000)

async function rowOf(records: Records, { id }: NewEvent): Promise<Row | undefined> {
  return (await records.list({ ...EVERYTHING, ids: [id] }, 'newest', 1))[0]
}

async function started(records: Records, event: NewEvent, leaseMs = LONG_MS): Promise<Claim> {
  assert.equal(await records.enqueue(event), 'added')
  return (await records.claim([event.key], randomUUID(), leaseMs))[0] as Claim
}

/** A new event that the queue has run once. */
async function settled(
  records: Records,
  state: Settlement['state'],
  fields: Partial<Settlement> = {},
  event: NewEvent = newEvent(),
): Promise<NewEvent> {
  await records.settle(ending(await started(records, event), state, fields))
  return event
}

async function pruneAll(records: Records, maxAgeMs: number, maxBytes: number): Promise<void> {
  while (await records.prune({ maxAgeMs, maxBytes }));
}

export const RECORDS: Record<string, Scenario> = {
  async 'an event is added once, claimed once, and then handled'(records, { store, name }) {
    const body = Buffer.from([0, 255, 13, 10, 0xc3])
    const event = newEvent({ tenant: 'acme', body })
    const results = await Promise.all([1, 2, 3].map(() => records.enqueue(event)))
    assert.deepEqual(results.sort(), ['added', 'owed', 'owed'])
    assert.ok((await store.names()).includes(name))

    const tokens = [randomUUID(), randomUUID()]
    const claims = await Promise.all(tokens.map((t) => records.claim([event.key], t, LONG_MS)))
    const [held, ...others] = claims.flat()
    assert.ok(held && others.length === 0)
    assert.deepEqual(Buffer.from(held.body), body)
    assert.deepEqual(
      [held.id, held.type, held.tenant, held.bytes, held.attempts, held.isOwed, held.wasHandled],
      [event.id, event.type, 'acme', 5, 0, true, false],
    )
    assert.ok(Math.abs(held.claimedAt - Date.now()) < 60_000)
    assert.equal(await records.enqueue(event), 'owed')
    await records.settle(ending(held, 'handled'))
    assert.equal(await records.enqueue(event), 'handled')
    assert.deepEqual(await records.claim([event.key], randomUUID(), LONG_MS), [])
    assert.equal((await rowOf(records, event))?.deliveries, 5)
  },

  async 'a claim and a settlement can be repeated when their answers are lost'(records) {
    const [queued, inline] = [newEvent(), newEvent()]
    const held = await started(records, queued)
    assert.deepEqual(keysOf(await records.claim([queued.key], held.token, LONG_MS)), [queued.key])
    for (const _ of [1, 2]) assert.equal(await records.settle(ending(held, 'handled')), true)
    const { token } = await claim(records, inline)
    assert.deepEqual(Object.keys(await records.accept(inline, token, LONG_MS)), ['claimed'])
  },

  async 'an event that runs inline is not owed, and one that was queued stays so'(records) {
    const [inline, queued] = [newEvent(), newEvent()]
    assert.equal((await claim(records, inline)).isOwed, false)
    assert.equal(await records.enqueue(inline), 'busy')
    await records.enqueue(queued)
    assert.equal((await claim(records, { ...queued, body: undefined })).isOwed, true)
    assert.equal((await records.bodies([queued.key]))[0]?.length, 2)
  },

  async 'what a settlement writes comes back with the next claim, once that is due'(records) {
    const progress = {
      attempts: 3,
      crashes: 2,
      lastError: 'e\\u0000',
      runs: '[1]',
      details: '["é"]',
    }
    const later = await settled(records, 'waiting', { delayMs: LONG_MS })
    const event = await settled(records, 'waiting', progress)
    const claims = await records.claim([later.key, event.key], randomUUID(), LONG_MS)
    assert.deepEqual(keysOf(claims), [event.key])
    assert.deepEqual({ ...claims[0], ...progress }, { ...claims[0] })
    assert.deepEqual({ ...(await records.runsOf(event.key)) }, { runs: '[1]', details: '["é"]' })
    assert.ok(Number((await rowOf(records, later))?.dueAt) > Date.now() + LONG_MS / 2)
  },

  async 'a redelivery starts a dead, failed or ignored event again, with its new body'(records) {
    for (const state of ['dead', 'failed', 'ignored'] as const) {
      const event = await settled(records, state)
      const again = await started(records, { ...event, type: 'new', body: Buffer.from('{"a":1}') })
      assert.deepEqual([again.attempts, again.type, again.bytes], [0, 'new', 7])
      assert.equal(String(Buffer.from((await records.bodies([event.key]))[0] ?? [])), '{"a":1}')
    }
  },

  async 'to ignore an event changes no record that exists'(records) {
    const [waiting, fresh] = [newEvent(), newEvent()]
    await records.enqueue(waiting)
    const handled = await settled(records, 'handled')
    for (const event of [waiting, handled, fresh]) await records.ignore(event)
    assert.deepEqual(
      (await allRows(records)).map(({ state, deliveries }) => `${state} ${deliveries}`),
      ['waiting 2', 'handled 2', 'ignored 1'],
    )
  },

  async 'a lapsed lease is found, and is settled by another only while it is lapsed'(records) {
    await started(records, newEvent())
    const [gone, back] = [await started(records, newEvent()), await started(records, newEvent())]
    assert.deepEqual({ ...(await records.survey()) }, QUIET)
    await Promise.all([records.renew(gone, 1, true), records.renew(back, 1, false)])
    await eventually('both lapse', async () => (await records.lapsed(10)).length === 2)
    assert.equal((await records.survey()).hasLapsed, true)
    assert.deepEqual(await records.claim([gone.key], randomUUID(), LONG_MS), [])

    await records.renew(back, LONG_MS, false)
    const [found, ...others] = await records.lapsed(10)
    assert.deepEqual([found?.token, found?.isStopping, others], [gone.token, true, []])
    const takeOver = (held: Claim): Promise<boolean> =>
      records.settle(ending(held, 'waiting', { ifLapsed: true }))
    assert.deepEqual(
      [await takeOver(back), await takeOver(gone), await takeOver(gone)],
      [false, true, false],
    )
    assert.equal(await records.settle(ending(gone, 'handled')), false)
    assert.equal((await records.claim([gone.key], randomUUID(), LONG_MS))[0]?.isStopping, false)
  },

  async 'due events are found by how long they have waited'(records) {
    await settled(records, 'waiting', { delayMs: LONG_MS })
    assert.deepEqual({ ...(await records.survey()) }, QUIET)
    const [first, second] = [newEvent(), newEvent()]
    await records.enqueue(first)
    await sleep(100)
    await records.enqueue(second)
    const due = await records.due(10)
    assert.deepEqual(keysOf(due), keysOf([first, second]))
    assert.deepEqual([due[0]?.bytes, due[0]?.crashes], [2, 0])
    assert.ok(Number(due[0]?.waitedMs) >= 90 && (await records.survey()).longestWaitMs >= 90)
    assert.deepEqual(await records.reissue({ waitedMs: LONG_MS }, 10), [])
    assert.deepEqual(await records.reissue('unticketed', 10), [])
    await sleep(10)
    assert.deepEqual(keysOf(await records.reissue({ waitedMs: 90 }, 1)), [first.key])
    assert.deepEqual(keysOf(await records.due(10)), keysOf([second, first]))
  },

  async 'events made due by hand get their tickets once, in order of arrival'(records) {
    const events: NewEvent[] = []
    for (const state of ['handled', 'dead', 'waiting', 'failed', 'ignored'] as const)
      events.push(await settled(records, state, { delayMs: LONG_MS, lastError: 'x', cause: 'x' }))
    const keys = keysOf(events).reverse()
    assert.equal(await records.change('retry', keys, ['waiting', 'dead']), 2)
    assert.equal(await records.change('replay', keys, FINISHED_STATES), 3)
    assert.deepEqual({ ...(await records.survey()) }, { ...QUIET, hasUnticketed: true })
    assert.deepEqual(await records.due(10), [])
    assert.deepEqual(await records.reissue({ waitedMs: 0 }, 10), [])

    const first = await records.reissue('unticketed', 2)
    const rest = await Promise.all([1, 2].map(() => records.reissue('unticketed', 10)))
    assert.deepEqual(keysOf([...first, ...rest.flat()]), keysOf(events))
    const claims = await records.claim(keysOf(events), randomUUID(), LONG_MS)
    assert.deepEqual(
      claims.map((held) => [held.attempts, held.replays, held.wasHandled, held.lastError]),
      [
        [0, 1, true, undefined],
        [0, 0, false, 'x'],
        [1, 0, false, 'x'],
        [0, 1, false, undefined],
        [0, 1, false, undefined],
      ],
    )
  },

  async 'a handled event stays a duplicate through its replay, which discard calls off'(records) {
    const event = await settled(records, 'handled')
    await records.change('replayFresh', [event.key], FINISHED_STATES)
    assert.deepEqual(
      [await records.enqueue(event), await tryClaim(records, event)],
      ['handled', 'handled'],
    )
    const [held] = await records.claim([event.key], randomUUID(), LONG_MS)
    assert.deepEqual([held?.replays, held?.generation], [1, 1])
    await records.settle(ending(held as Claim, 'dead', { lastError: 'x', cause: 'x' }))
    assert.equal(await records.change('discard', [event.key], ['waiting']), 0)
    assert.equal(await records.change('discard', [event.key], ['dead']), 1)
    const row = await rowOf(records, event)
    assert.deepEqual(
      [row?.state, row?.lastError, row?.cause, row?.bytes],
      ['handled', undefined, undefined, 2],
    )
    assert.deepEqual({ ...(await records.count()) }, { waiting: 0, running: 0, dead: 0 })
  },

  async 'jobs of format version 1 are adopted with their past, however often'(records) {
    const receivedAt = Date.now() - 86_400_000
    const past = {
      receivedAt,
      attempts: 4,
      lastError: 'e 1',
      cause: 'e #',
      isDead: false,
      delayMs: 0,
    }
    const handled = await settled(records, 'handled')
    const jobs = [
      { ...newEvent(), ...past },
      { ...newEvent(), ...past, delayMs: LONG_MS },
      { ...newEvent(), ...past, isDead: true },
      { ...newEvent(handled), ...past },
    ]
    for (const job of [...jobs, ...jobs]) await records.adopt(job)
    const rows = await allRows(records)
    assert.deepEqual(
      rows.map((row) => [row.state, row.attempts, row.cause]),
      [
        ['waiting', 4, 'e #'],
        ['waiting', 4, 'e #'],
        ['dead', 4, 'e #'],
        ['handled', 1, undefined],
      ],
    )
    assert.deepEqual({ ...(await records.count()) }, { waiting: 2, running: 0, dead: 1 })
    assert.equal(Math.floor(Number(rows[2]?.position) / 1000), receivedAt)
    assert.equal(new Set(rows.map(({ position }) => position)).size, 4)
    assert.deepEqual(keysOf(await records.reissue('unticketed', 10)), [jobs[0]?.key])
    assert.deepEqual(keysOf(await records.claim(keysOf(jobs), randomUUID(), LONG_MS)), [
      jobs[0]?.key,
    ])
  },

  async 'pruning by age takes finished events only, and their keys stay handled'(records) {
    const owed = [
      await settled(records, 'dead'),
      await settled(records, 'waiting'),
      await started(records, newEvent()),
    ]
    const handled = await settled(records, 'handled')
    const failedReplay = await settled(records, 'handled')
    await records.change('replay', [failedReplay.key], FINISHED_STATES)
    const [replay] = await records.claim([failedReplay.key], randomUUID(), LONG_MS)
    await records.settle(ending(replay as Claim, 'failed'))
    const failed = await settled(records, 'failed')
    await pruneAll(records, LONG_MS, 1e12)
    assert.equal((await allRows(records)).length, 6)

    await sleep(20)
    await pruneAll(records, 10, 1e12)
    assert.deepEqual(keysOf(await allRows(records)), keysOf(owed))
    assert.deepEqual({ ...(await records.count()) }, { waiting: 1, running: 1, dead: 1 })
    for (const event of [handled, failedReplay]) {
      await records.ignore(event)
      assert.deepEqual(
        [await records.enqueue(event), await tryClaim(records, event)],
        ['handled', 'handled'],
      )
      assert.equal(await records.stateOf(event.key), 'handled')
    }
    assert.equal(await records.stateOf(failed.key), undefined)
    assert.equal((await allRows(records)).length, 3)
  },

  async 'pruning by size takes the oldest, and no more than it must'(records) {
    const large = (): NewEvent => newEvent({ body: randomBytes(100_000) })
    const dead = await settled(records, 'dead', {}, large())
    const events: NewEvent[] = []
    for (let count = 0; count < 10; count++)
      events.push(await settled(records, 'handled', {}, large()))
    await pruneAll(records, LONG_MS, 490_000)
    assert.deepEqual(keysOf(await allRows(records)), keysOf([dead, ...events.slice(-4)]))

    // What is erased or runs again no longer counts.
    await records.change('erase', keysOf(events.slice(-2)), FINISHED_STATES)
    await records.change('replay', keysOf(events.slice(-3, -2)), FINISHED_STATES)
    await pruneAll(records, LONG_MS, 150_000)
    assert.equal((await allRows(records)).length, 5)
  },

  async 'a handled key is forgotten after its time'(records) {
    const event = await settled(records, 'handled', { keepMs: 30 })
    await eventually('it is forgotten', async () => {
      await pruneAll(records, 0, 0)
      return (await records.enqueue(event)) === 'added'
    })
  },
}
