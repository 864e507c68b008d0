import type { DataPayload, Scheme } from '../signature/scheme.ts'
import { timestampedScheme } from './timestamped.ts'

/** A thin event has no `data`. */
export type StripeEvent = DataPayload & { id: string; type: string }

/** Stripe states no deadline, so it gets OpenEmail's. The whole secret is the key, `whsec_` too. */
export const stripe: Scheme<StripeEvent> = timestampedScheme('stripe', 5000, {
  signature: 'Stripe-Signature',
})
