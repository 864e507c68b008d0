import { memoryStore } from '@openemail-webhooks/core'
import { storeSuite } from '@openemail-webhooks/testing/suites'
import { expect, test } from 'vitest'

const shared = memoryStore()
for (const { name, run } of storeSuite(() => shared)) test.concurrent(name, run)

test('past its size it forgets the oldest handled ids, and never a live claim', async () => {
  const store = memoryStore({ maxEntries: 3 })
  await store.claim('live', 't', 60_000)
  for (const key of 'abcdefg') {
    await store.claim(key, 't', 60_000)
    await store.complete(key, 't', 60_000)
  }
  const states = await Promise.all(['live', ...'cdefg'].map((key) => store.claim(key, 'u', 60_000)))
  expect(states).toEqual(['busy', 'claimed', 'claimed', 'handled', 'handled', 'handled'])
})
