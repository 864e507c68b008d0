import { strict as assert } from 'node:assert'
import { randomUUID } from 'node:crypto'
import { eventually, gate, sleep } from '../check.ts'
import { AWKWARD_STRINGS, post, type StartReceiver } from '../deliveries.ts'

export const INLINE: Record<string, (start: StartReceiver) => Promise<void>> = {
  async '50 copies at once on two receivers run once: 503 while it runs, 204 after'(start) {
    const finish = gate()
    let runs = 0
    const handler = (): Promise<void> => {
      runs++
      return finish.opened
    }
    const receivers = [await start({}, handler), await start({}, handler)]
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

  async 'an event whose handler threw runs again'(start) {
    let runs = 0
    const receiver = await start({}, () => assert.ok(++runs > 1, 'NUL \u0000 and \ud800'))
    for (const status of [500, 204, 204]) assert.equal(await post(receiver, { id: 'e' }), status)
    assert.equal(runs, 2)
  },

  async 'a handler that outlives several claim periods is not run twice'(start) {
    const finish = gate()
    let runs = 0
    const receiver = await start({ claimSeconds: 1 }, () => ++runs > 1 || finish.opened)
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

  async 'any string is an id of its own'(start) {
    const seen: string[] = []
    const receiver = await start({}, (_, ctx) => seen.push(ctx.id))
    for (const id of [...AWKWARD_STRINGS, ...AWKWARD_STRINGS])
      assert.equal(await post(receiver, { id }), 204)
    assert.deepEqual(seen, AWKWARD_STRINGS)
  },

  async 'two names in one store each handle the event'(start) {
    let runs = 0
    for (const name of [randomUUID(), `${randomUUID()}: {é}/ \u0000'`])
      await post(await start({ name }, () => runs++), { id: 'e' })
    assert.equal(runs, 2)
  },
}
