import { strict as assert } from 'node:assert'
import type { EventFilter, Receiver } from '@openemail-webhooks/core'
import { eventually, sleep } from '../check.ts'
import {
  AWKWARD_STRINGS,
  accept,
  bodyOf,
  numbered,
  post,
  type StartReceiver,
} from '../deliveries.ts'

/** The ids of every page, in order. */
async function idsOf({ history }: Receiver, filter: EventFilter, limit = 3): Promise<string[]> {
  const ids: string[] = []
  let cursor: string | undefined
  do {
    const page = await history.list({ ...filter, limit, cursor })
    assert.ok(page.events.length <= limit, 'The page is over its limit.')
    ids.push(...page.events.map(({ id }) => id))
    cursor = page.nextCursor
  } while (cursor)
  return ids
}

export const HISTORY: Record<string, (start: StartReceiver) => Promise<void>> = {
  async 'an event shows its bytes, its deliveries, and each run with its causes'(start) {
    let runs = 0
    const receiver = await start({}, () => {
      const cause = Object.assign(new Error('duplicate key'), { code: '23505' })
      if (++runs === 1) throw new TypeError('Failed query', { cause })
    })
    const startedAt = Date.now()
    await post(receiver, { id: 'e' })
    const failed = await receiver.history.show('e')
    assert.deepEqual(
      [failed?.state, failed?.lastError],
      ['failed', 'handler_failed: Failed query Caused by: duplicate key'],
    )
    await accept(receiver, ['e'])
    await accept(receiver, ['e'])

    const event = await receiver.history.show('e', { tenant: 'tenant' })
    assert.ok(event?.body && event.receivedAt)
    assert.deepEqual(
      [event.state, event.type, event.deliveries, event.attempts, event.lastError],
      ['handled', 'email.sent', 3, 2, undefined],
    )
    assert.deepEqual(Buffer.from(event.body), bodyOf({ id: 'e' }))
    assert.ok(Math.abs(Number(event.receivedAt) - startedAt) < 60_000)
    const [first, second, ...more] = event.runs
    assert.deepEqual(
      [first?.outcome, second?.outcome, second?.error, more],
      ['failed', 'handled', undefined, []],
    )
    assert.deepEqual([first?.error?.name, first?.error?.cause?.code], ['TypeError', '23505'])
    assert.match(first?.error?.cause?.stack ?? '', /duplicate key\n {4}at /)
    assert.ok(
      Number(first?.durationMs) >= 0 && Number(first?.startedAt) <= Number(second?.startedAt),
    )
    assert.equal(await receiver.history.show('e', { tenant: 'other' }), undefined)
  },

  async 'every field of the filter narrows the list, newest first'(start) {
    const receiver = await start({
      on: { 'email.*': ({ id }) => assert.ok(id !== '3', 'No user 42') },
    })
    const types = ['email.sent', 'email.bounced', 'emails', 'email.sent', 'email_x', 'email.sent']
    for (const [index, type] of types.entries()) {
      const data = { to: index % 3 ? 'Ünal@Example.com' : '100%_x' }
      await post(receiver, { id: String(index), type, data }, index % 2 ? 'odd' : 'even')
      await sleep(3)
    }
    const middle = (await receiver.history.show('2'))?.receivedAt
    const cases: [EventFilter, string][] = [
      [{}, '543210'],
      [{ id: '2' }, '2'],
      [{ id: ['0', '4', '4', 'none'] }, '40'],
      [{ id: [] }, ''],
      [{ type: 'email.sent' }, '530'],
      [{ type: 'email.*' }, '5310'],
      [{ type: 'email_*' }, '4'],
      [{ type: 'EMAIL.*' }, ''],
      [{ type: '*' }, '543210'],
      [{ tenant: 'odd' }, '531'],
      [{ state: 'ignored' }, '42'],
      [{ state: 'dead' }, ''],
      [{ since: middle }, '5432'],
      [{ until: middle }, '10'],
      [{ cause: 'handler_failed: No user #' }, '3'],
      [{ text: 'üNAL@example.COM' }, '5421'],
      [{ text: '0%_X' }, '30'],
      [{ text: '.*' }, ''],
      [{ type: 'email.*', tenant: 'odd', state: 'handled', since: middle, text: 'nal' }, '5'],
      [{ id: ['1', '3', '4'], tenant: 'odd', state: 'failed' }, '3'],
    ]
    for (const [filter, ids] of cases)
      assert.equal((await idsOf(receiver, filter)).join(''), ids, JSON.stringify(filter))
  },

  async 'events that came at once are each listed once, and can all be replayed'(start) {
    const replayed = new Set<string>()
    const handler = (_: unknown, ctx: { id: string; replay: number }): unknown =>
      ctx.replay === 1 && replayed.add(ctx.id)
    const [one, other] = [await start({}, handler), await start({}, handler)]
    const ids = numbered(600)
    for (let at = 0; at < ids.length; at += 200)
      await Promise.all([
        accept(one, ids.slice(at, at + 100)),
        accept(other, ids.slice(at + 100, at + 200)),
      ])
    for (const filter of [{}, { text: 'EVT_' }])
      assert.deepEqual((await idsOf(one, filter, 70)).sort(), ids.sort())
    assert.equal(await one.history.replay({}), 600)
    await eventually('all have run again', () => replayed.size === 600)
  },

  async 'any string is an id, a type, a tenant or an error'(start) {
    const receiver = await start({}, ({ id }) => Promise.reject(new Error(id)))
    for (const text of AWKWARD_STRINGS) await post(receiver, { id: text, type: text }, text)
    for (const text of AWKWARD_STRINGS) {
      for (const field of ['id', 'type', 'tenant']) {
        const { events } = await receiver.history.list({ [field]: text })
        assert.deepEqual(
          events.map(({ id, type, tenant }) => [id, type, tenant]),
          [[text, text, text]],
        )
        assert.ok(events[0]?.lastError?.includes(text.slice(0, 100)))
      }
    }
    assert.equal((await idsOf(receiver, { type: `${'x'.repeat(5000)}*` })).length, 2)
  },

  async 'a replay runs finished events again, under the same key unless it is fresh'(start) {
    const seen: [number, string][] = []
    const receiver = await start({}, (_, ctx) => seen.push([ctx.replay, ctx.idempotencyKey]))
    await accept(receiver, ['e'])
    assert.equal(await receiver.history.replay({ id: 'e' }, { dryRun: true }), 1)
    for (const fresh of [false, true, false])
      assert.equal(await receiver.history.replay({ id: 'e' }, { fresh }), 1)
    const [own, , renewed] = seen.map(([, key]) => key)
    assert.notEqual(own, renewed)
    assert.deepEqual(seen, [
      [0, own],
      [1, own],
      [2, renewed],
      [3, renewed],
    ])
    const event = await receiver.history.show('e')
    assert.deepEqual(
      event?.runs.map(({ replay }) => replay),
      [0, 1, 2, 3],
    )
  },

  async 'an event that came before its handler runs on a redelivery or a replay'(start) {
    const early = await start({ on: {} })
    await accept(early, ['redelivered', 'replayed'])
    assert.equal(await early.history.replay({ state: 'ignored' }), 0)
    const seen: string[] = []
    const later = await start({}, ({ id }) => seen.push(id))
    await accept(later, ['redelivered'])
    assert.equal(await later.history.replay({ state: 'ignored' }), 1)
    await accept(later, ['redelivered', 'replayed'])
    assert.deepEqual(seen, ['redelivered', 'replayed'])
  },

  async 'an erased event loses its bytes and errors, and still deduplicates'(start) {
    let runs = 0
    const receiver = await start({}, ({ id }) =>
      assert.ok(++runs > 1 && id !== 'bad', 'ada@example.com'),
    )
    for (const id of ['good', 'good', 'bad']) await post(receiver, { id, data: 'ada@example.com' })
    await accept(receiver, ['other'])
    const { history } = receiver
    assert.equal(await history.erase({ text: 'ADA@' }, { dryRun: true }), 2)
    assert.equal(await history.erase({ text: 'ADA@' }), 2)
    for (const id of ['good', 'bad']) {
      const event = await history.show(id)
      assert.ok(event?.runs.length && !event.body && !JSON.stringify(event).includes('ada@'))
    }
    assert.ok((await history.show('other'))?.body)
    assert.deepEqual(
      [await history.erase({ id: 'good' }), await history.replay({ id: 'good' })],
      [0, 0],
    )
    assert.deepEqual(await idsOf(receiver, { cause: 'handler_failed: #' }), [])
    await accept(receiver, ['good'])
    assert.equal(runs, 4)
  },

  async 'with history off, no body and no error is kept'(start) {
    const on = { 'email.sent': ({ id }: { id: string }) => assert.ok(id !== 'bad', 'private') }
    const receiver = await start({ history: false, on })
    for (const id of ['good', 'bad']) await post(receiver, { id })
    await post(receiver, { id: 'unknown', type: 'other' })
    for (const [id, state] of Object.entries({
      good: 'handled',
      bad: 'failed',
      unknown: 'ignored',
    })) {
      const event = await receiver.history.show(id)
      assert.deepEqual([event?.state, event?.body], [state, undefined])
      assert.ok(!JSON.stringify(event).includes('private'))
    }
  },

  async 'history is pruned unasked, and an expired event still shows as handled'(start) {
    for (const [id, history] of Object.entries({ old: { days: 0 }, large: { maxBytes: 1 } })) {
      let runs = 0
      const receiver = await start({ history }, () => runs++)
      await accept(receiver, [id])
      await eventually('it is pruned', async () => (await idsOf(receiver, {})).length === 0)
      const event = await receiver.history.show(id, { tenant: 'tenant' })
      assert.deepEqual([event?.state, event?.body, event?.runs], ['handled', undefined, []])
      await accept(receiver, [id])
      assert.equal(runs, 1)
      await receiver.close()
    }
  },
}
