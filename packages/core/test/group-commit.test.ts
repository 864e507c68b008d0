import { setImmediate as nextTurn } from 'node:timers/promises'
import { groupCommit } from '@openemail-webhooks/core/backend'
import { afterEach, expect, test, vi } from 'vitest'

const isOutage = (error) => error.message === 'down'
const upTo = (count) => Array.from({ length: count }, (_, index) => index)
afterEach(() => vi.useRealTimers())

test('waiting items share a commit, in order, and a lone item needs no timer', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  const commit = vi.fn((items) => items.map((item) => item * 2))
  const submit = groupCommit(commit, { isOutage })
  expect(await Promise.all([1, 2, 3].map(submit))).toEqual([2, 4, 6])
  expect(await submit(4)).toBe(8)
  expect(commit.mock.calls).toEqual([[[1, 2, 3]], [[4]]])
})

test('commits while every timer is faked', async () => {
  vi.useFakeTimers()
  const submit = groupCommit((items) => items, { isOutage })
  expect(await Promise.all([1, 2].map(submit))).toEqual([1, 2])
})

test('one bad item fails alone', async () => {
  const submit = groupCommit(
    async (items) => (items.includes(13) ? Promise.reject(new Error('bad')) : items),
    { isOutage },
  )
  const results = await Promise.all(upTo(40).map((item) => submit(item).catch(() => 'failed')))
  expect(results).toEqual(upTo(40).with(13, 'failed'))
})

test('an outage fails the batch in one try', async () => {
  const commit = vi.fn().mockRejectedValue(new Error('down'))
  const results = await Promise.allSettled(upTo(40).map(groupCommit(commit, { isOutage })))
  expect(results.filter(({ status }) => status === 'rejected')).toHaveLength(40)
  expect(commit).toHaveBeenCalledOnce()
})

test('a batch is bounded in bytes', async () => {
  const commit = vi.fn((items) => items)
  await Promise.all(upTo(5).map(groupCommit(commit, { isOutage, sizeOf: () => 5e6 })))
  expect(commit.mock.calls.map(([items]) => items.length)).toEqual([2, 2, 1])
})

test('a commit that hangs is given up, and later ones go through', async () => {
  vi.useFakeTimers()
  const submit = groupCommit(vi.fn((items) => items).mockReturnValueOnce(new Promise(() => {})), {
    isOutage,
  })
  const hung = submit(1).catch(({ message }) => message)
  while (vi.getTimerCount() === 0) await nextTurn()
  await vi.advanceTimersByTimeAsync(11_000)
  expect(await hung).toMatch(/did not answer/)
  vi.useRealTimers()
  expect(await submit(2)).toBe(2)
})

test('a remote database gets a second batch while the first is under way, and no third', async () => {
  const answers = []
  const commit = (items) => new Promise((resolve) => answers.push(() => resolve(items)))
  const write = groupCommit(commit, { isOutage: () => true, isRemote: true })
  const items = Array.from({ length: 200 }, (_, index) => index)
  const written = Promise.all(items.map(write))
  await new Promise((resolve) => setTimeout(resolve, 30))
  expect(answers).toHaveLength(2)
  for (const index of [1, 0, 2]) {
    await expect.poll(() => answers[index]).toBeDefined()
    answers[index]()
  }
  expect(await written).toEqual(items)
})
