const { createReceiver, memoryStore } = require('@openemail-webhooks/core')
// By path: the backends' own tests depend on this package.
const { sqliteQueue } = require('../../sqlite')
const { runQueue, sendEvent, signedRequest } = require('@openemail-webhooks/testing')

const event = { secret: 'jest', type: 'email.bounced' }

afterEach(() => jest.useRealTimers())

async function sendAndRetry() {
  const handler = jest.fn().mockRejectedValueOnce(new Error('down'))
  const receiver = createReceiver({
    secret: event.secret,
    name: 'billing',
    store: memoryStore(),
    queue: sqliteQueue(':memory:'),
    on: { 'email.bounced': handler },
    onOutcome() {},
  })
  expect((await sendEvent(receiver, event)).status).toBe(204)
  expect((await runQueue(receiver)).dead).toEqual([])
  expect(handler).toHaveBeenCalledTimes(2)
  await receiver.close()
}

test('sends an event, and runs its retry, with real timers and with fake ones', async () => {
  await sendAndRetry()
  jest.useFakeTimers()
  await sendAndRetry()
}, 60_000)

test('builds a Request', async () => {
  const request = await signedRequest('/webhooks', event)
  expect((await request.json()).type).toBe('email.bounced')
})
