import { strict as assert } from 'node:assert'
import { randomBytes, randomUUID } from 'node:crypto'
import type { Store } from '@openemail-webhooks/core'
import { type Check, eventually, gate, sleep } from './check.ts'
import { AWKWARD_STRINGS, post, testReceiver } from './deliveries.ts'

/** Gives a store. Two calls in one check must give stores on the same data, as two processes have. */
type CreateStore<Tx> = () => Store<Tx> | Promise<Store<Tx>>

/** How the suite writes through `ctx.once`, and counts those writes. */
export interface StepProbe<Tx> {
  write(tx: Tx, label: string): unknown
  count(label: string): number | Promise<number>
}

const LONG_MS = 600_000
const newKey = (): string => randomBytes(32).toString('hex')

function contractChecks<Tx>(create: CreateStore<Tx>): Check[] {
  /** A store, and a key in it that `token` has claimed. */
  async function claimed(
    leaseMs = LONG_MS,
  ): Promise<{ store: Store<Tx>; key: string; token: string }> {
    const held = { store: await create(), key: newKey(), token: randomUUID() }
    assert.equal(await held.store.claim(held.key, held.token, leaseMs), 'claimed')
    return held
  }

  return [
    {
      name: 'a key is claimed, then busy, then handled',
      async run() {
        const { store, key, token } = await claimed()
        assert.equal(await store.claim(key, randomUUID(), LONG_MS), 'busy')
        assert.equal(await store.complete(key, token, LONG_MS), true)
        assert.equal(await (await create()).claim(key, randomUUID(), LONG_MS), 'handled')
      },
    },
    {
      name: 'of 50 claims at once, one wins',
      async run() {
        const stores = [await create(), await create()]
        const key = newKey()
        const states = await Promise.all(
          stores.flatMap((store) =>
            Array.from({ length: 25 }, () => store.claim(key, randomUUID(), LONG_MS)),
          ),
        )
        assert.deepEqual(states.sort(), [...Array(49).fill('busy'), 'claimed'])
      },
    },
    {
      name: 'a released key can be claimed again, and a handled one cannot be released',
      async run() {
        const { store, key, token } = await claimed()
        await store.release(key, token)
        const next = randomUUID()
        assert.equal(await store.claim(key, next, LONG_MS), 'claimed')
        await store.complete(key, next, LONG_MS)
        await store.release(key, next)
        assert.equal(await store.extend(key, next, 1), false)
        assert.equal(await store.claim(key, randomUUID(), LONG_MS), 'handled')
      },
    },
    {
      name: 'a lapsed claim is taken over, and its old owner can change nothing',
      async run() {
        const { store, key, token } = await claimed(30)
        const next = randomUUID()
        await eventually(
          'the claim lapses',
          async () => (await store.claim(key, next, LONG_MS)) === 'claimed',
        )
        assert.equal(await store.extend(key, token, LONG_MS), false)
        assert.equal(await store.complete(key, token, LONG_MS), false)
        await store.release(key, token)
        assert.equal(await store.claim(key, randomUUID(), LONG_MS), 'busy')
        assert.equal(await store.complete(key, next, LONG_MS), true)
      },
    },
    {
      name: 'a renewed claim outlives its first lease',
      async run() {
        const { store, key, token } = await claimed(500)
        assert.equal(await store.extend(key, token, LONG_MS), true)
        await sleep(600)
        assert.equal(await store.claim(key, randomUUID(), LONG_MS), 'busy')
      },
    },
    {
      name: 'a handled key is forgotten after its time',
      async run() {
        const { store, key, token } = await claimed()
        await store.complete(key, token, 30)
        await eventually(
          'it is forgotten',
          async () => (await store.claim(key, randomUUID(), LONG_MS)) === 'claimed',
        )
      },
    },
  ]
}

function receiverChecks<Tx>(create: CreateStore<Tx>): Check[] {
  return [
    {
      name: '50 copies at once on two receivers run once: 503 while it runs, 204 after',
      async run() {
        const name = randomUUID()
        const finish = gate()
        let runs = 0
        const handler = (): Promise<void> => {
          runs++
          return finish.opened
        }
        const receivers = [
          testReceiver({ name, store: await create() }, handler),
          testReceiver({ name, store: await create() }, handler),
        ]
        const statuses: number[] = []
        const copies = receivers.flatMap((receiver) =>
          Array.from({ length: 25 }, async () => statuses.push(await post(receiver, { id: 'e' }))),
        )
        await eventually('the other copies are answered', () => statuses.length === 49)
        finish.open()
        await Promise.all(copies)
        assert.deepEqual(statuses, [...Array(49).fill(503), 204])
        for (const receiver of receivers) assert.equal(await post(receiver, { id: 'e' }), 204)
        assert.equal(runs, 1)
      },
    },
    {
      name: 'an event whose handler threw runs again',
      async run() {
        let runs = 0
        const receiver = testReceiver({ store: await create() }, () =>
          assert.ok(++runs > 1, 'NUL \u0000 and \ud800'),
        )
        for (const status of [500, 204, 204])
          assert.equal(await post(receiver, { id: 'e' }), status)
        assert.equal(runs, 2)
      },
    },
    {
      name: 'a handler that outlives several claim periods is not run twice',
      async run() {
        const finish = gate()
        let runs = 0
        const receiver = testReceiver(
          { store: await create(), claimSeconds: 1 },
          () => ++runs > 1 || finish.opened,
        )
        const first = post(receiver, { id: 'e' })
        await eventually('it runs', () => runs)
        for (let copy = 0; copy < 5; copy++) {
          await sleep(500)
          assert.equal(await post(receiver, { id: 'e' }), 503)
        }
        finish.open()
        assert.equal(await first, 204)
        assert.equal(runs, 1)
      },
    },
    {
      name: 'any string is an id of its own',
      async run() {
        const seen: string[] = []
        const receiver = testReceiver({ store: await create() }, (_, ctx) => seen.push(ctx.id))
        for (const id of [...AWKWARD_STRINGS, ...AWKWARD_STRINGS])
          assert.equal(await post(receiver, { id }), 204)
        assert.deepEqual(seen, AWKWARD_STRINGS)
      },
    },
    {
      name: 'two names in one store each handle the event',
      async run() {
        const store = await create()
        let runs = 0
        for (const name of [randomUUID(), randomUUID()])
          await post(
            testReceiver({ name, store }, () => runs++),
            { id: 'e' },
          )
        assert.equal(runs, 2)
      },
    },
  ]
}

function stepChecks<Tx>(create: CreateStore<Tx>, probe: StepProbe<Tx>): Check[] {
  return [
    {
      name: 'ctx.once writes once, while the work around it is repeated',
      async run() {
        const label = randomUUID()
        let runs = 0
        const receiver = testReceiver({ store: await create() }, async (_, ctx) => {
          await ctx.once('first', (tx) => probe.write(tx as Tx, label))
          assert.ok(++runs > 2, 'not yet')
          await ctx.once('second', (tx) => probe.write(tx as Tx, label))
        })
        for (const status of [500, 500, 204])
          assert.equal(await post(receiver, { id: 'e' }), status)
        assert.equal(await probe.count(label), 2)
      },
    },
    {
      name: 'a step that throws leaves nothing, and harms no step beside it',
      async run() {
        const [good, bad] = [randomUUID(), randomUUID()]
        const fail = (): never => assert.fail('the step failed')
        const receiver = testReceiver({ store: await create() }, (_, { id, once }) =>
          once('write', (tx) => {
            const written = probe.write(tx as Tx, id === '5' ? bad : good)
            if (id !== '5') return written
            return written instanceof Promise ? written.then(fail) : fail()
          }),
        )
        const ids = Array.from({ length: 10 }, (_, index) => String(index))
        assert.deepEqual(
          await Promise.all(ids.map((id) => post(receiver, { id }))),
          ids.map((id) => (id === '5' ? 500 : 204)),
        )
        assert.deepEqual([await probe.count(good), await probe.count(bad)], [9, 0])
      },
    },
    {
      name: 'a step survives a takeover, and the old owner can write no more',
      async run() {
        const store = await create()
        const [key, first, second] = [newKey(), newKey(), newKey()]
        const [old, next, label] = [randomUUID(), randomUUID(), randomUUID()]
        const write = (tx: Tx): unknown => probe.write(tx, label)
        await store.claim(key, old, LONG_MS)
        assert.equal(await store.step?.(key, old, first, write), true)
        await store.extend(key, old, 1)
        await eventually(
          'the claim lapses',
          async () => (await store.claim(key, next, LONG_MS)) === 'claimed',
        )
        assert.equal(await store.step?.(key, old, second, write), false)
        assert.equal(await store.step?.(key, next, first, write), true)
        assert.equal(await probe.count(label), 1)
      },
    },
  ]
}

/** What every store must do. Give `steps` for a store that offers `ctx.once`. */
export function storeSuite<Tx = never>(create: CreateStore<Tx>, steps?: StepProbe<Tx>): Check[] {
  return [
    ...contractChecks(create),
    ...receiverChecks(create),
    ...(steps ? stepChecks(create, steps) : []),
  ]
}
