import { createReceiver, memoryStore } from '@openemail-webhooks/core'
import { historySuite, queueSuite, storeSuite } from '@openemail-webhooks/testing/suites'
import { describe, expect, test } from 'vitest'
import { secret } from './deliver.ts'
import { storeQueue, ticketQueue } from './queues.ts'
import { fourCallStore } from './stores.ts'

const always = (value) => () => value

describe.concurrent.each(
  Object.entries({
    'a store in memory': [
      ...storeSuite(always(memoryStore())),
      ...historySuite(always(memoryStore())),
    ],
    'a four-call store': storeSuite(always(fourCallStore())),
    'a queue of tickets': queueSuite(always(ticketQueue())),
    'a queue with none': queueSuite(storeQueue, { hasTickets: false }),
  }),
)('%s', (_, checks) => {
  for (const { name, run } of checks) test(name, run)
})

test.each([
  ['drops', (sent) => sent.slice(1)],
  ['doubles', (sent) => [...sent, sent[0]]],
])('the suite catches a queue that %s a ticket', async (_, change) => {
  const checks = queueSuite(always(ticketQueue(change)))
  await expect(checks.find(({ name }) => name.startsWith('each ticket')).run()).rejects.toThrow()
})

test('past its size it forgets the oldest handled ids', async () => {
  const store = memoryStore({ maxEntries: 3 })
  const receiver = createReceiver({ secret, name: 'n', store, on: { '*'() {} } })
  const backfill = (ids) =>
    receiver.backfill(
      [...ids].map((id) => ({ id, type: 'a' })),
      { concurrency: 1 },
    )
  await backfill('abcdefg')
  expect(await backfill('efg')).toMatchObject({ duplicate: 3 })
  expect(await backfill('cd')).toMatchObject({ handled: 2 })
})
