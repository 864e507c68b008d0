import { strict as assert } from 'node:assert'
import { randomUUID } from 'node:crypto'
import { eventually, gate, sleep } from '../check.ts'
import { AWKWARD_STRINGS, accept, numbered, post, type TestHandler } from '../deliveries.ts'
import { EMPTY, reaches, type Scenario } from './scenario.ts'

export const WORKING: Record<string, Scenario> = {
  async 'an event is stored before its 204, a worker that starts later runs it once'(start) {
    const front = await start({ worker: false })
    const body = Buffer.concat([
      Buffer.from('\ufeff{"id":"e","type":"t","data":"\\u0000'),
      Buffer.of(0xff),
      Buffer.from('"}\r\n'),
    ])
    assert.equal(await post(front, body), 204)
    assert.deepEqual(await front.queue.stats(), { ...EMPTY, waiting: 1 })
    const seen: unknown[] = []
    await start({}, (event, ctx) =>
      seen.push([event.id, ctx.tenant, ctx.attempt, Buffer.from(ctx.rawBody)]),
    )
    await reaches(front, {})
    assert.deepEqual(seen, [['e', 'tenant', 1, body]])
    assert.equal(await front.queue.show('e'), undefined)
    assert.equal((await front.history.show('e'))?.state, 'handled')
  },

  async 'copies make one job, and two workers run each event once'(start) {
    const front = await start({ worker: false })
    await accept(front, [...numbered(60), ...numbered(60)])
    assert.deepEqual(await front.queue.stats(), { ...EMPTY, waiting: 60 })
    const seen: string[] = []
    await Promise.all([1, 2].map(() => start({}, ({ id }) => seen.push(id))))
    await reaches(front, {})
    await accept(front, numbered(5))
    await reaches(front, {})
    assert.deepEqual(seen.sort(), numbered(60).sort())
  },

  async 'any string is an id, a type or a tenant'(start) {
    const front = await start({ worker: false })
    await Promise.all(
      AWKWARD_STRINGS.map(async (text) =>
        assert.equal(await post(front, { id: text, type: text }, text), 204),
      ),
    )
    for (const text of AWKWARD_STRINGS) {
      const { jobs } = await front.queue.list({ type: text, tenant: text })
      assert.deepEqual(
        jobs.map(({ id }) => id),
        [text],
      )
    }
    const seen: string[] = []
    await start({}, (_, { id, type, tenant }) =>
      seen.push(id === type && id === tenant ? id : 'mixed up'),
    )
    await reaches(front, {})
    assert.deepEqual(seen.sort(), [...AWKWARD_STRINGS].sort())
  },

  async 'two names do not see each other'(start) {
    const [one, other] = [
      await start({ worker: false }),
      await start({ name: `${randomUUID()}: {é}/ x` }),
    ]
    await accept(one, ['e'])
    await accept(other, ['e'])
    await reaches(other, {})
    assert.equal(await other.queue.discard({}), 0)
    assert.deepEqual(await one.queue.stats(), { ...EMPTY, waiting: 1 })
  },

  async 'no more handlers run at once than the concurrency'(start) {
    const finish = gate()
    let started = 0
    const receiver = await start({ worker: { concurrency: 3 } }, () => ++started && finish.opened)
    await accept(receiver, numbered(12))
    await reaches(receiver, { waiting: 9, running: 3 })
    await sleep(200)
    assert.equal(started, 3)
    assert.equal(
      (await receiver.queue.retry({ state: 'running' })) +
        (await receiver.queue.discard({ state: 'running' })),
      0,
    )
    finish.open()
    await reaches(receiver, {})
    assert.equal(started, 12)
  },

  async 'a handler that outlives several leases is started once, and spends no attempt'(start) {
    const attempts: number[] = []
    const slow: TestHandler = (_, ctx) => attempts.push(ctx.attempt) && sleep(3500)
    const options = { claimSeconds: 1.5, worker: { maxAttempts: 1 } }
    const receiver = await start(options, slow)
    await start(options, slow)
    await accept(receiver, ['e'])
    await reaches(receiver, {})
    assert.deepEqual(attempts, [1])
  },

  async 'a backfill of a handled event is a duplicate'(start) {
    const receiver = await start()
    await accept(receiver, ['e'])
    await reaches(receiver, {})
    const events = ['e', 'new'].map((id) => ({ id, type: 'email.sent' }))
    const { queued, duplicate } = await receiver.backfill(events, { tenant: 'tenant' })
    assert.deepEqual([queued, duplicate], [1, 1])
  },

  async 'new events do not wait behind a replay'(start) {
    const order: string[] = []
    const replaying = gate()
    const options = { worker: { concurrency: 5 } }
    const receiver = await start(options, ({ id }, { replay }) => {
      if (replay || id === 'new') order.push(id)
      return replay && replaying.opened
    })
    await accept(receiver, numbered(100))
    await reaches(receiver, {})
    assert.equal(await receiver.history.replay({ state: 'handled' }), 100)
    await eventually('the replay has begun', () => order.length === 5)
    await accept(receiver, ['new'])
    await sleep(1500)
    replaying.open()
    await reaches(receiver, {})
    assert.deepEqual([...order].sort(), [...numbered(100), 'new'].sort())
    assert.ok(order.indexOf('new') <= 20, `It ran after ${order.indexOf('new')} replays.`)
  },
}
