import type { Scheme } from '../signature/scheme.ts'
import { hmacScheme } from './hmac.ts'

/** The type is the topic, such as `orders/create`. */
export const shopify: Scheme = hmacScheme({
  name: 'shopify',
  signatureHeader: 'X-Shopify-Hmac-Sha256',
  encoding: 'base64',
  id: { header: 'X-Shopify-Webhook-Id' },
  type: { header: 'X-Shopify-Topic' },
  bare: true,
  refusalStatus: 401,
})
