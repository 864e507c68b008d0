import { strict as assert } from 'node:assert'
import type { Leases } from '@openemail-webhooks/core/backend'
import { sleep } from '../check.ts'
import { claim, ending, LONG_MS, newEvent, takeOver, tryClaim } from './calls.ts'

/** Each call of `open` stands for another process. */
export const LEASES: Record<string, (open: () => Promise<Leases>) => Promise<void>> = {
  async 'a key is claimed, then busy, then handled'(open) {
    const [store, event] = [await open(), newEvent()]
    const held = await claim(store, event)
    assert.equal(await tryClaim(store, event), 'busy')
    assert.equal(await store.settle(ending(held, 'handled')), true)
    assert.equal(await tryClaim(await open(), event), 'handled')
    assert.equal(await store.stateOf(event.key), 'handled')
    assert.equal(await store.stateOf(newEvent().key), undefined)
  },

  async 'of 50 claims at once, one wins'(open) {
    const [stores, event] = [[await open(), await open()], newEvent()]
    const states = await Promise.all(
      stores.flatMap((store) => Array.from({ length: 25 }, () => tryClaim(store, event))),
    )
    assert.deepEqual(states.sort(), [...Array(49).fill('busy'), 'claimed'])
  },

  async 'a failed key can be claimed again, and a handled one stays handled'(open) {
    const [store, event] = [await open(), newEvent()]
    await store.settle(ending(await claim(store, event), 'failed'))
    const next = await claim(store, event)
    await store.settle(ending(next, 'handled'))
    await store.settle(ending(next, 'failed'))
    assert.equal(await store.renew(next, 1, false), false)
    assert.equal(await tryClaim(store, event), 'handled')
  },

  async 'a lapsed claim is taken over, and its old owner can change nothing'(open) {
    const [store, event] = [await open(), newEvent()]
    const old = await claim(store, event, 30)
    const next = await takeOver(store, event)
    assert.equal(await store.renew(old, LONG_MS, false), false)
    assert.equal(await store.settle(ending(old, 'handled')), false)
    await store.settle(ending(old, 'failed'))
    assert.equal(await tryClaim(store, event), 'busy')
    assert.equal(await store.settle(ending(next, 'handled')), true)
  },

  async 'a lapsed claim that nobody took is still its holder’s'(open) {
    const [store, event] = [await open(), newEvent()]
    const held = await claim(store, event, 10)
    await sleep(50)
    assert.equal(await store.settle(ending(held, 'handled')), true)
  },

  async 'a renewed claim outlives its first lease'(open) {
    const [store, event] = [await open(), newEvent()]
    assert.equal(await store.renew(await claim(store, event, 500), LONG_MS, false), true)
    await sleep(600)
    assert.equal(await tryClaim(store, event), 'busy')
  },
}
