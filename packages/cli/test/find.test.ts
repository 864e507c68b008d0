import { createReceiver, memoryStore } from '@openemail-webhooks/core'
import { expect, test, vi } from 'vitest'
import { findEvents } from '../src/events/find.ts'
import { secret } from './helpers.ts'

test('a text search goes on past pages that ran out of time', async ({ onTestFinished }) => {
  const receiver = createReceiver({
    secret,
    name: 'a',
    store: memoryStore(),
    onOutcome() {},
    on: { '*'() {} },
  })
  onTestFinished(() => receiver.close())
  const event = (n) => ({ id: `evt_${n}`, type: 'a', data: n % 1000 ? 'hay' : 'needle' })
  for (let n = 0; n <= 2000; n++) await receiver.backfill([event(n)])

  let now = performance.now()
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1001))
  onTestFinished(() => clock.mockRestore())
  const search = (limit) => findEvents(receiver, 'history', { text: 'needle' }, limit)
  expect((await receiver.history.list({ text: 'needle' })).events).toHaveLength(1)
  expect(await search(2)).toMatchObject({
    events: [{ id: 'evt_2000' }, { id: 'evt_1000' }],
    more: true,
  })
  expect(await search(50)).toMatchObject({ events: { length: 3 }, more: false })
})
