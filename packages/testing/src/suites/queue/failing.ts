import { strict as assert } from 'node:assert'
import { NonRetryableError } from '@openemail-webhooks/core'
import { eventually } from '../check.ts'
import { accept, bodyOf, numbered, post } from '../deliveries.ts'
import { giveUp, reaches, type Scenario } from './scenario.ts'

export const FAILING: Record<string, Scenario> = {
  async 'a failing event is retried, then dead with its bytes and last error'(start) {
    const attempts: number[] = []
    const receiver = await start(
      { worker: { maxAttempts: 3, retryDelayMs: () => 20 } },
      (_, { attempt }) => {
        attempts.push(attempt)
        throw new Error(`try ${attempt}: \u0000 \ud800`)
      },
    )
    await accept(receiver, ['e'])
    await reaches(receiver, { dead: 1 })
    const job = await receiver.queue.show('e')
    assert.deepEqual(attempts, [1, 2, 3])
    assert.deepEqual(
      [job?.state, job?.attempts, job?.lastError],
      ['dead', 3, 'handler_failed: try 3: \u0000 \ud800'],
    )
    assert.deepEqual(Buffer.from(job?.body ?? []), bodyOf({ id: 'e' }))
  },

  async 'a retry waits out its gap, unless it is brought forward'(start) {
    const attempts: number[] = []
    const receiver = await start({ worker: { retryDelayMs: () => 3_600_000 } }, (_, { attempt }) =>
      assert.ok(attempts.push(attempt) > 1, 'not yet'),
    )
    await accept(receiver, ['e'])
    await eventually('it has failed', async () => (await receiver.queue.show('e'))?.lastError)
    await reaches(receiver, { waiting: 1 })
    await accept(receiver, ['e'])
    const job = await receiver.queue.show('e')
    assert.ok(Number(job?.runAt) > Date.now() + 3_000_000, 'The retry is due too soon.')
    assert.equal(await receiver.queue.retry({ id: 'e' }), 1)
    await reaches(receiver, {})
    assert.deepEqual(attempts, [1, 2])
  },

  async "a dead event is revived, with its attempts back, by the sender's replay or by retry"(
    start,
  ) {
    const attempts: number[] = []
    const receiver = await start({}, (_, { attempt }) => attempts.push(attempt) > 2 || giveUp())
    await accept(receiver, ['replayed', 'retried'])
    await reaches(receiver, { dead: 2 })
    await accept(receiver, ['replayed'])
    await reaches(receiver, { dead: 1 })
    assert.equal(await receiver.queue.retry({ state: 'dead' }), 1)
    await reaches(receiver, {})
    assert.deepEqual(attempts, [1, 1, 1, 1])
  },

  async 'a dead event that is redelivered runs with its corrected body'(start) {
    const receiver = await start({}, ({ data }) => data === 'right' || giveUp())
    await post(receiver, { id: 'e', data: 'wrong' })
    await reaches(receiver, { dead: 1 })
    await post(receiver, { id: 'e', data: 'right' })
    await reaches(receiver, {})
    assert.equal((await receiver.history.show('e'))?.state, 'handled')
  },

  async 'failures are grouped by cause, and one cause can be retried'(start) {
    let isMended = false
    const receiver = await start({ worker: { retryDelayMs: () => 3_600_000 } }, ({ id, type }) => {
      if (isMended) return
      if (type === 'a') throw new NonRetryableError(`No contact ${id} at ${id}@example.com`)
      throw new Error('Failed query', { cause: new Error(`timed out after ${id.length} ms`) })
    })
    for (const [index, id] of numbered(12).entries())
      await post(receiver, { id, type: index < 8 ? 'a' : 'b' })
    const { queue } = receiver
    const counted = async (filter = {}): Promise<string[]> =>
      (await queue.causes(filter)).map(({ count, cause }) => `${count} ${cause}`)
    await reaches(receiver, { dead: 8, waiting: 4 })
    await eventually('all have failed', async () => (await counted())[1]?.startsWith('4'))
    assert.deepEqual(await counted(), [
      '8 not_retryable: No contact # at #',
      '4 handler_failed: Failed query Caused by: timed out after # ms',
    ])
    assert.deepEqual(await counted({ text: 'EVT_1', state: 'dead' }), [
      '1 not_retryable: No contact # at #',
    ])
    assert.equal((await counted({ type: 'b' })).length, 1)

    const [largest] = await queue.causes()
    assert.ok(largest && largest.first <= largest.last)
    assert.deepEqual([largest.sample.id, largest.sample.state], ['evt_7', 'dead'])
    isMended = true
    assert.equal(await queue.retry({ cause: largest.cause }, { dryRun: true }), 8)
    assert.equal((await queue.stats()).dead, 8)
    assert.equal(await queue.retry({ cause: largest.cause }), 8)
    await reaches(receiver, { waiting: 4 })
    assert.equal((await counted()).length, 1)
  },
}
