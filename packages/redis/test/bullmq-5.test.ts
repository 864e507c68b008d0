import { expect, test, vi } from 'vitest'
import { queueChecks } from './queue-checks.ts'

vi.mock('bullmq', () => import('bullmq5'))

test('runs on BullMQ 5', async () => {
  const { Queue } = await import('bullmq')
  expect('getBackend' in Queue.prototype).toBe(false)
})

queueChecks(5)
