import { strict as assert } from 'node:assert'
import { memoryStore, signWebhook } from '@openemail-webhooks/core'
import {
  extendScheme,
  github,
  hmacScheme,
  shopify,
  slack,
  standardWebhooks,
} from '@openemail-webhooks/core/schemes'
import { SECRET } from './client.ts'
import type { Cases } from './site.ts'

export const senderCases: Cases = {
  async 'tenants by route parameter share neither secrets nor ids'(start, { tenantOf }) {
    const secrets: Record<string, string> = { a: 'secret of a', b: 'secret of b' }
    const secret = async (...args: never[]) => secrets[(await tenantOf(...args)) as string]
    const site = await start({ tenant: tenantOf, secret })
    for (const tenant of ['a', 'b'])
      await site.expect({ path: `/tenants/${tenant}`, secret: secrets[tenant] }, 204)
    for (const tenant of ['b', 'unknown'])
      await site.expect(
        { path: `/tenants/${tenant}`, secret: secrets.a },
        400,
        'signature_mismatch',
      )
    assert.deepEqual(
      site.runs.map(({ ctx }) => ctx?.tenant),
      ['a', 'b'],
    )
  },

  async 'a secret lookup that fails gives 503'(start) {
    const site = await start({ secret: () => Promise.reject(new Error('connection refused')) })
    await site.expect({}, 503, 'lookup_unavailable')
  },

  async 'Shopify: the id and type come from headers, and a refusal is 401'(start) {
    const site = await start({ scheme: shopify })
    const delivery = { scheme: shopify, body: '{"total":"9.90"}', id: 'w1', type: 'orders/create' }
    const { id, type } = await site.expect(delivery, 204)
    assert.deepEqual([id, type], ['w1', 'orders/create'])
    await site.expect({ ...delivery, secret: 'other' }, 401, 'signature_mismatch')
  },

  async 'Shopify: headers without X- verify, and name the same event'(start) {
    const site = await start({ scheme: shopify })
    const delivery = { scheme: shopify, body: '{}', id: 'w1', type: 'Product' }
    const signed = await signWebhook({ ...delivery, payload: delivery.body, secret: SECRET })
    const headers = Object.fromEntries(
      Object.entries(signed).flatMap(([name, value]) => [
        [name, undefined],
        [name.replace('X-', ''), value],
      ]),
    )
    const { id, type, kind } = await site.expect({ ...delivery, headers }, 204)
    assert.deepEqual([id, type, kind], ['w1', 'Product', 'handled'])
    assert.equal((await site.expect(delivery, 204)).kind, 'duplicate')
    await site.expect({ ...delivery, headers, body: '{"a":1}' }, 401, 'signature_mismatch')
  },

  async 'Svix: the field of the type can be named, and until then the outcome says so'(start) {
    const secret = `whsec_${btoa(SECRET)}`
    const delivery = { scheme: standardWebhooks, secret, body: '{"event_type":"order.paid"}' }
    const on = { 'order.paid': () => {} }
    const plain = await start({ scheme: standardWebhooks, secret, on })
    const { kind, message } = await plain.expect(delivery, 204, 'handler_missing')
    assert.equal(kind, 'ignored')
    assert.match(message ?? '', /extendScheme/)
    const scheme = extendScheme(standardWebhooks, { type: 'event_type' })
    const named = await start({ scheme, secret, on })
    assert.equal((await named.expect(delivery, 204)).kind, 'handled')
  },

  async 'an id may lie deep in the body, and a type be made of two fields'(start) {
    const scheme = hmacScheme({
      signatureHeader: 'X-Signature',
      id: 'meta.id',
      type: ({ resource, action }) => `${resource}.${action}`,
    })
    const site = await start({ scheme })
    const body = '{"meta":{"id":7},"resource":"order","action":"paid"}'
    const { id, type } = await site.expect({ scheme, body }, 204)
    assert.deepEqual([id, type], ['7', 'order.paid'])
    await site.expect({ scheme, body: '{"meta":null}' }, 400, 'event_id_missing')
  },

  async 'GitHub: two Apps share a delivery id, and each runs once'(start) {
    const site = await start({ scheme: github })
    const kinds: string[] = []
    for (const id of [1, 2, 1, 2]) {
      const body = JSON.stringify({ installation: { id } })
      kinds.push((await site.expect({ scheme: github, id: 'd1', type: 'push', body }, 204)).kind)
    }
    assert.deepEqual(kinds, ['handled', 'handled', 'duplicate', 'duplicate'])
    assert.deepEqual(
      site.runs.map(({ ctx }) => ctx?.id),
      ['d1', 'd1'],
    )
  },

  async 'a guard with no store passes on an array, and an event with no id'(start) {
    const site = await start({}, { guard: () => 202 })
    const remembering = await start({ store: memoryStore() }, { guard: () => 202 })
    const refusals = { '[{"a":1}]': 'payload_not_object', '{"a":1}': 'event_id_missing' } as const
    for (const [body, code] of Object.entries(refusals)) {
      await site.expect({ body }, 202)
      assert.deepEqual(site.runs.at(-1)?.event, JSON.parse(body))
      await site.expect({ body, secret: 'other' }, 400, 'signature_mismatch')
      await remembering.expect({ body }, 400, code)
    }
  },

  async 'the scheme gives the status of a success'(start) {
    const scheme = hmacScheme({ signatureHeader: 'X-Signature', successStatus: 200 })
    const site = await start({ scheme })
    for (const kind of ['handled', 'duplicate'])
      assert.equal((await site.expect({ scheme }, 200)).kind, kind)
    await (await start({ scheme, on: {} })).expect({ scheme }, 200)
    const guard = await start({ scheme, store: memoryStore() }, { guard: () => 202 })
    await guard.expect({ scheme }, 202)
    await guard.expect({ scheme }, 200)
  },

  async 'Slack: each notice of a rate limit reaches its handler once'(start) {
    const site = await start({ scheme: slack, on: { app_rate_limited: () => {} } })
    const notice = {
      type: 'app_rate_limited',
      api_app_id: 'A1',
      team_id: 'T1',
      minute_rate_limited: 60,
    }
    const send = async (change: object): Promise<string> =>
      (await site.expect({ scheme: slack, body: JSON.stringify({ ...notice, ...change }) }, 204))
        .kind
    for (const change of [
      {},
      { api_app_id: 'A2' },
      { team_id: 'T2' },
      { minute_rate_limited: 120 },
    ])
      assert.deepEqual([await send(change), await send(change)], ['handled', 'duplicate'])
  },

  async 'Slack: the handshake is verified, then answered as text'(start) {
    const challenge = '<b>challenge</b>'
    const delivery = {
      scheme: slack,
      body: JSON.stringify({ type: 'url_verification', challenge }),
    }
    for (const setup of [{}, { guard: () => 202 }]) {
      const site = await start({ scheme: slack }, setup)
      const { body, headers } = await site.expect(delivery, 200)
      assert.equal(body, challenge)
      assert.match(headers['content-type'] ?? '', /^text\/plain/)
      await site.expect({ ...delivery, secret: 'other' }, 400, 'signature_mismatch')
      assert.equal(site.runs.length, 0)
    }
  },
}
