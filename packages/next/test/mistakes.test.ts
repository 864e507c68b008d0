import { signWebhook } from '@openemail-webhooks/core'
import * as appRouter from '@openemail-webhooks/next'
import * as pagesRouter from '@openemail-webhooks/next/pages'
import { describe, expect, test, vi } from 'vitest'

const secret = 'a secret'
const body = '{"id":"evt_1","type":"email.sent"}'
const context = { params: Promise.resolve({}) }

const delivery = async (path = '/webhooks') =>
  new Request(`http://localhost${path}`, {
    method: 'POST',
    body,
    headers: await signWebhook({ payload: body, secret }),
  })

describe.each([
  ['App Router', appRouter],
  ['Pages Router', pagesRouter],
])('%s, at start-up', (_, { openEmailWebhook, webhook, memoryStore }) => {
  test('refuses a guard with no handler, and a handler next to `on`', () => {
    expect(() => openEmailWebhook({})).toThrow('either `on`')
    expect(() => openEmailWebhook({ name: 'a', store: memoryStore(), on: {} }, () => {})).toThrow(
      'not both',
    )
  })

  test('webhook() assumes no sender', () => {
    expect(() => webhook({ secret }, () => {})).toThrow('`scheme` and `secret`')
  })
})

describe('App Router', () => {
  const { openEmailWebhook, memoryStore } = appRouter

  test('a body that a wrapper has read gets 500, and the fix is logged', async () => {
    const onOutcome = vi.fn()
    const route = openEmailWebhook({ secret, onOutcome }, () => new Response())
    const request = await delivery()
    await request.text()
    expect((await route(request, context)).status).toBe(500)
    expect(onOutcome.mock.lastCall[0].message).toContain('request.clone()')
  })

  test('a handler that forgets to answer fails, and leaves the event to run again', async () => {
    const handler = vi.fn()
    const options = { secret, name: 'a', store: memoryStore(), onOutcome() {} }
    const route = openEmailWebhook(options, handler)
    await expect(route(await delivery(), context)).rejects.toThrow('must return a Response')
    handler.mockReturnValue(new Response('done'))
    expect(await (await route(await delivery(), context)).text()).toBe('done')
  })

  test('a request for another `path` never reaches a guarded handler', async () => {
    const route = openEmailWebhook({ secret, path: '/webhooks' }, () => new Response('reached'))
    expect((await route(await delivery('/other'), context)).status).toBe(404)
    expect(await (await route(await delivery(), context)).text()).toBe('reached')
  })
})
