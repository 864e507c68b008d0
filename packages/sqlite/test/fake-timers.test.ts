import { runQueue } from '@openemail-webhooks/testing'
import { afterEach, expect, test, vi } from 'vitest'
import { tempFile } from './files.ts'
import { receiverOn } from './receivers.ts'

afterEach(() => vi.useRealTimers())

test.each([
  ['an inline', { queue: undefined }],
  ['a queued', {}],
])("under Vitest's fake timers, %s receiver answers, handles and closes", async (_, options) => {
  vi.useFakeTimers()
  const handler = vi.fn()
  const on = { '*': (_, ctx) => ctx.once('step', handler) }
  const { send, receiver } = receiverOn(tempFile(), { worker: undefined, on, ...options })
  expect(await send('a')).toBe(204)
  if (!('queue' in options)) await runQueue(receiver)
  expect(handler).toHaveBeenCalledOnce()
  await receiver.close()
})
