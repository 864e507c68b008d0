import { expect, onTestFinished, test, vi } from 'vitest'
import { createLanes } from '../src/outbox/lanes.ts'

test('an endpoint that times out gets one attempt at a time, until one ends in time', async () => {
  const lanes = createLanes(3)
  const [running, line] = [0, 1].map(() => [0, 1, 2].map(() => lanes.enter('a')))
  for (const turn of running) turn.leave(true)
  const [probe, ...rest] = await Promise.all(line)
  for (const turn of rest) expect(turn).toHaveProperty('comeBackInMs')

  const next = lanes.enter('a')
  expect(next).toBeInstanceOf(Promise)
  probe.leave(false)
  for (const turn of [await next, lanes.enter('a'), lanes.enter('a')])
    expect(turn).toHaveProperty('leave')
})

test('a backlog is spread over as long as its lane has been full, up to five minutes', () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0)
  onTestFinished(() => now.mockRestore())
  const lanes = createLanes(1)
  lanes.enter('a')
  lanes.enter('a')
  for (const [fullForMs, spreadMs] of [
    [0, 250],
    [10_000, 10_000],
    [86_400_000, 300_000],
  ]) {
    now.mockReturnValue(fullForMs)
    const { comeBackInMs } = lanes.enter('a')
    expect(comeBackInMs).toBeGreaterThanOrEqual(spreadMs / 4)
    expect(comeBackInMs).toBeLessThanOrEqual(spreadMs)
  }
})
