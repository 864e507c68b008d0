import { strict as assert } from 'node:assert'
import { randomUUID } from 'node:crypto'
import type { Leases, Records } from '@openemail-webhooks/core/backend'
import { post, type StartReceiver } from '../deliveries.ts'
import { claim, ending, newEvent, newKey, takeOver } from './calls.ts'

/** How the suite writes through `ctx.once`, and counts those writes. */
export interface StepProbe<Tx> {
  write(tx: Tx, label: string): unknown
  count(label: string): number | Promise<number>
}

type Scenario = (
  start: StartReceiver,
  probe: StepProbe<unknown>,
  open: () => Promise<Leases>,
) => Promise<void>

export const STEPS: Record<string, Scenario> = {
  async 'ctx.once writes once, while the work around it is repeated'(start, probe) {
    const label = randomUUID()
    let runs = 0
    const receiver = await start({}, async (_, ctx) => {
      await ctx.once('first', (tx) => probe.write(tx, label))
      assert.ok(++runs > 2, 'not yet')
      await ctx.once('second', (tx) => probe.write(tx, label))
    })
    for (const status of [500, 500, 204]) assert.equal(await post(receiver, { id: 'e' }), status)
    assert.equal(await probe.count(label), 2)
  },

  async 'a step that throws leaves nothing, and harms no step beside it'(start, probe) {
    const [good, bad] = [randomUUID(), randomUUID()]
    const fail = (): never => assert.fail('the step failed')
    const receiver = await start({}, (_, { id, once }) =>
      once('write', (tx) => {
        const written = probe.write(tx, id === '5' ? bad : good)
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

  async 'a step survives a takeover, and the old owner can write no more'(_, probe, open) {
    const [store, event, label] = [await open(), newEvent(), randomUUID()]
    const [first, second] = [newKey(), newKey()]
    const write = (tx: unknown): unknown => probe.write(tx, label)
    const old = await claim(store, event)
    assert.equal(await store.step?.(old, first, write), true)
    await store.renew(old, 1, false)
    const next = await takeOver(store, event)
    assert.equal(await store.step?.(old, second, write), false)
    assert.equal(await store.step?.(next, first, write), true)
    assert.equal(await probe.count(label), 1)
  },
}

export const REPLAYED_STEPS: Record<string, Scenario> = {
  async 'a replay skips committed steps, and a fresh one repeats them once'(start, probe) {
    const label = randomUUID()
    let isBroken = false
    const receiver = await start({}, async (_, ctx) => {
      await ctx.once('write', (tx) => probe.write(tx, label))
      assert.ok(!isBroken, 'after the step')
    })
    await post(receiver, { id: 'e' })
    assert.equal(await receiver.history.replay({ id: 'e' }), 1)
    assert.equal(await probe.count(label), 1)
    isBroken = true
    await receiver.history.replay({ id: 'e' }, { fresh: true })
    assert.equal(await probe.count(label), 2)
    isBroken = false
    await receiver.history.replay({ id: 'e' })
    assert.equal(await probe.count(label), 2)
    assert.equal((await receiver.history.show('e'))?.state, 'handled')
  },

  async 'the markers of an unhandled event outlive pruning and discarding'(_, probe, open) {
    const records = (await open()) as Records
    const [label, marker] = [randomUUID(), newKey()]
    const write = (tx: unknown): unknown => probe.write(tx, label)
    for (const state of ['failed', 'dead'] as const) {
      const event = newEvent()
      const first = await claim(records, event)
      await records.step?.(first, marker, write)
      await records.settle(ending(first, state))
      await records.change('discard', [event.key], ['dead'])
      while (await records.prune({ maxAgeMs: 0, maxBytes: 0 }));
      assert.deepEqual(await records.bodies([event.key]), [undefined])
      assert.equal(await records.stateOf(event.key), 'failed')
      assert.equal(await records.step?.(await claim(records, event), marker, write), true)
    }
    assert.equal(await probe.count(label), 2)
  },
}
