import { expect, test } from 'vitest'
import { queueChecks } from './queue-checks.ts'

test('runs on BullMQ 6', async () => {
  const { Queue } = await import('bullmq')
  expect('getBackend' in Queue.prototype).toBe(true)
})

queueChecks(6)
