import type { Scheme } from '../signature/scheme.ts'
import type { OpenEmailEvent } from './openemail.ts'
import { timestampedScheme } from './timestamped.ts'

/** OpenEmail's format under other header names. */
export const nextmail: Scheme<OpenEmailEvent<string>> = timestampedScheme('nextmail', 5000, {
  signature: 'X-Webhook-Signature',
  event: 'X-Webhook-Event',
  delivery: 'X-Webhook-Delivery',
})
