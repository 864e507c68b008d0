import { strict as assert } from 'node:assert'
import { shopify, slack } from '@openemail-webhooks/core/schemes'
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
