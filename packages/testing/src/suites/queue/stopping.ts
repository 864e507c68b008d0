import { strict as assert } from 'node:assert'
import { eventually, gate } from '../check.ts'
import { accept, numbered, post } from '../deliveries.ts'
import { EMPTY, reaches, type Scenario } from './scenario.ts'

export const STOPPING: Record<string, Scenario> = {
  async 'close lets a short handler finish, and hands back a long one with no attempt spent'(
    start,
  ) {
    const started: string[] = []
    const closing = gate()
    const first = await start({}, ({ id }, { signal }) => {
      started.push(id)
      return id === 'short'
        ? closing.opened
        : new Promise((resolve) => signal.addEventListener('abort', resolve))
    })
    await accept(first, ['short', 'long'])
    await eventually('both run', () => started.length === 2)
    const closed = first.close({ graceMs: 500 })
    closing.open()
    await closed
    assert.equal(await post(first, { id: 'late' }), 503)
    const again: unknown[] = []
    await reaches(await start({}, ({ id }, { attempt }) => again.push([id, attempt])), {})
    assert.deepEqual(again, [['long', 1]])
  },

  async 'drain works what is due, then returns'(start) {
    let runs = 0
    const receiver = await start({ worker: false }, () => runs++)
    await accept(receiver, numbered(150))
    assert.deepEqual(await receiver.drain({ budgetMs: 40_000 }), { attempts: 150, idle: true })
    assert.equal(runs, 150)
    assert.deepEqual(await receiver.queue.stats(), EMPTY)
  },

  async 'drain hands back what outlasts its budget'(start) {
    const receiver = await start(
      { worker: false },
      (_, { signal }) => new Promise((resolve) => signal.addEventListener('abort', resolve)),
    )
    await accept(receiver, ['e'])
    assert.deepEqual(await receiver.drain({ budgetMs: 1000 }), { attempts: 0, idle: false })
    await reaches(receiver, { waiting: 1 })
    assert.equal((await receiver.queue.show('e'))?.attempts, 0)
  },
}
