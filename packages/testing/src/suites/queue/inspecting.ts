import { strict as assert } from 'node:assert'
import { accept, numbered, post } from '../deliveries.ts'
import { EMPTY, giveUp, reaches, type Scenario } from './scenario.ts'

export const INSPECTING: Record<string, Scenario> = {
  async 'list filters and pages, and discard takes only what matches'(start) {
    const worker = await start({}, giveUp)
    await accept(worker, ['dead'])
    await reaches(worker, { dead: 1 })
    await worker.close()
    const front = await start({ worker: false })
    const { queue } = front
    await Promise.all(
      numbered(12).map((id, index) =>
        post(front, { id, type: index < 8 ? 'a' : 'b' }, index % 2 ? 'odd' : 'even'),
      ),
    )

    const ids = async (filter: object): Promise<string[]> => {
      const found: string[] = []
      let cursor: string | undefined
      do {
        const page = await queue.list({ ...filter, limit: 5, cursor })
        assert.ok(page.jobs.length <= 5, 'The page is over its limit.')
        found.push(...page.jobs.map(({ id }) => id))
        cursor = page.nextCursor
      } while (cursor)
      return found.sort()
    }
    assert.deepEqual(await ids({}), ['dead', ...numbered(12)].sort())
    assert.deepEqual(await ids({ state: 'dead' }), ['dead'])
    assert.deepEqual(await ids({ state: 'waiting', type: 'a' }), numbered(8))
    assert.deepEqual(await ids({ type: 'b', tenant: 'odd' }), ['evt_11', 'evt_9'])
    assert.equal(await queue.show('evt_1', { tenant: 'even' }), undefined)
    assert.equal((await queue.show('evt_1', { tenant: 'odd' }))?.type, 'a')
    assert.equal(await queue.discard({ type: 'a' }), 8)
    assert.equal(await queue.discard({ id: 'dead' }), 1)
    assert.deepEqual(await queue.stats(), { ...EMPTY, waiting: 4 })
  },

  async 'a filter that is wrong is refused, and changes nothing'(start) {
    const receiver = await start({ worker: false })
    await accept(receiver, ['a', 'b'])
    const { queue, history } = receiver
    const misspelt = [
      { status: 'dead' },
      { state: 'dead', ids: ['a'] },
      { state: 'nope' },
      { id: 7 },
    ]
    const mistyped = [
      null,
      'a',
      ['a'],
      { since: '2027-01-01' },
      { until: new Date('?') },
      { text: '' },
    ]
    const missing = [
      undefined,
      { id: undefined },
      { state: 'waiting', tenant: undefined },
      { id: [undefined] },
    ]
    const refused = { code: 'option_invalid' }
    for (const filter of [...misspelt, ...mistyped] as never[])
      for (const read of [queue.list, queue.causes, history.list])
        await assert.rejects(read(filter), refused)
    for (const change of [queue.discard, queue.retry, history.replay, history.erase]) {
      for (const filter of [...misspelt, ...mistyped, ...missing, { dryRun: true }] as never[])
        await assert.rejects(change(filter), refused)
      for (const options of [{ dryrun: true }, { dryRun: 'yes' }, true] as never[])
        await assert.rejects(change({}, options), refused)
    }
    await assert.rejects(queue.show(undefined as never), refused)
    await assert.rejects(queue.list({ cursor: 'nonsense' }), refused)
    assert.deepEqual([await history.erase({}), await history.replay({})], [0, 0])
    assert.deepEqual(await queue.stats(), { ...EMPTY, waiting: 2 })
  },
}
