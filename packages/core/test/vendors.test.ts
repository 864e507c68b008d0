import * as octokit from '@octokit/webhooks-methods'
import { signWebhook, verifyWebhookSignature } from '@openemail-webhooks/core'
import { github, openEmail, standardWebhooks, stripe } from '@openemail-webhooks/core/schemes'
import fc from 'fast-check'
import { Webhook } from 'standardwebhooks'
import Stripe from 'stripe'
import { expect, test } from 'vitest'
import { now } from './deliver.ts'

const bodies = fc
  .tuple(fc.jsonValue({ stringUnit: 'grapheme' }), fc.constantFrom(0, 2, '\t'))
  .map(([data, indent]) => JSON.stringify({ id: 'evt_1', type: 'a.b', data }, null, indent))
const secrets = fc
  .uint8Array({ minLength: 12, maxLength: 90 })
  .map((bytes) => `whsec_${Buffer.from(bytes).toString('base64')}`)
const stripeHeader = (payload, secret) =>
  Stripe.webhooks.generateTestHeaderString({ payload, secret })

const vendors = {
  stripe: {
    scheme: stripe,
    sign: (payload, secret) => ({ 'stripe-signature': stripeHeader(payload, secret) }),
    verify: (payload, headers, secret) =>
      Stripe.webhooks.constructEvent(payload, headers['Stripe-Signature'], secret),
  },
  "stripe, under OpenEmail's header": {
    scheme: openEmail,
    sign: (payload, secret) => ({ 'x-openemail-signature': stripeHeader(payload, secret) }),
    verify: (payload, headers, secret) =>
      Stripe.webhooks.constructEvent(payload, headers['X-OpenEmail-Signature'], secret),
  },
  standardwebhooks: {
    scheme: standardWebhooks,
    sign(payload, secret) {
      const timestamp = now()
      const signature = new Webhook(secret).sign('msg_1', new Date(timestamp * 1000), payload)
      return {
        'webhook-id': 'msg_1',
        'webhook-timestamp': String(timestamp),
        'webhook-signature': signature,
      }
    },
    verify: (payload, headers, secret) => new Webhook(secret).verify(payload, headers),
  },
  '@octokit/webhooks-methods': {
    scheme: github,
    sign: async (payload, secret) => ({
      'x-hub-signature-256': await octokit.sign(secret, payload),
      'x-github-delivery': 'd',
    }),
    verify: async (payload, headers, secret) =>
      (await octokit.verify(secret, payload, headers['X-Hub-Signature-256'])) &&
      JSON.parse(payload),
  },
}

test.each(Object.entries(vendors))(
  '%s and we verify each other',
  async (_, { scheme, sign, verify }) => {
    const agree = fc.asyncProperty(bodies, secrets, async (payload, secret) => {
      const event = JSON.parse(payload)
      expect(
        await verifyWebhookSignature({
          payload,
          secret,
          scheme,
          headers: await sign(payload, secret),
        }),
      ).toEqual(event)
      expect(await verify(payload, await signWebhook({ payload, secret, scheme }), secret)).toEqual(
        event,
      )
    })
    await fc.assert(agree, { seed: 1, numRuns: 150 })
  },
)
