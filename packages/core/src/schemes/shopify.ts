import type { Scheme } from '../signature/scheme.ts'
import { hmacScheme } from './hmac.ts'

const signing: Scheme = hmacScheme({
  name: 'shopify',
  signatureHeader: 'X-Shopify-Hmac-Sha256',
  encoding: 'base64',
  id: { header: 'X-Shopify-Webhook-Id' },
  type: { header: 'X-Shopify-Topic' },
  bare: true,
  refusalStatus: 401,
})

/** The type is the topic, such as `orders/create`. Newer deliveries spell the headers without `X-`. */
export const shopify: Scheme = {
  ...signing,
  signatureHeaders: ['x-shopify-hmac-sha256', 'shopify-hmac-sha256'],
  identify: (payload, header) =>
    signing.identify(payload, (name) => header(name) ?? header(name.slice('x-'.length))),
}
