import { poll } from '@openemail-webhooks/core/backend'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function consume(count, run, settle = async () => {}) {
  const due = Array.from({ length: count }, (_, id) => ({ id }))
  const source = {
    idleMs: 200,
    take: async (room) => due.splice(0, room),
    renew: async () => {},
    settle,
    watch: () => () => {},
  }
  const { signal } = new AbortController()
  return poll(source, run, {
    concurrency: 2,
    leaseMs: 30_000,
    signal,
    untilIdle: true,
    onError() {},
  })
}

test('a job whose work is done makes room for the next, up to twice the concurrency', async () => {
  const run = vi.fn((_, onWorkDone) => new Promise(() => onWorkDone()))
  consume(10, run)
  await vi.advanceTimersByTimeAsync(1000)
  expect(run).toHaveBeenCalledTimes(4)
})

test('work that ends after its job has left makes no room', async () => {
  const late = []
  const run = vi.fn(async ({ id }, onWorkDone) => {
    late.push(onWorkDone)
    return id < 2 ? { next: 'done' } : new Promise(() => {})
  })
  consume(10, run)
  await vi.advanceTimersByTimeAsync(1000)
  for (const onWorkDone of late.slice(0, 2)) onWorkDone()
  await vi.advanceTimersByTimeAsync(1000)
  expect(run).toHaveBeenCalledTimes(4)
})

test('a verdict is kept for as long as the backend is down', async () => {
  const backAt = Date.now() + 60_000
  const recorded = []
  const done = consume(
    1,
    async () => ({ next: 'wait', delayMs: 0 }),
    async (_, { next }) => {
      if (Date.now() < backAt) throw new Error('down')
      recorded.push(next)
    },
  )
  await vi.advanceTimersByTimeAsync(62_000)
  await done
  expect(recorded).toEqual(['wait'])
})
