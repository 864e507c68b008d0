import type { Scheme } from '../signature/scheme.ts'
import { timestampedScheme } from './timestamped.ts'

const TYPES = [
  'email.received',
  'email.replied',
  'email.sent',
  'email.failed',
  'email.cancelled',
  'email.scheduled',
  'email.queued',
  'email.delivered',
  'email.delivery_delayed',
  'email.bounced',
  'email.complained',
  'email.suppressed',
  'email.opened',
  'email.clicked',
  'email.downloaded',
  'domain.verified',
  'domain.sending_changed',
  'domain.deleted',
  'suppression.added',
  'suppression.removed',
  'file.uploaded',
  'file.deleted',
  'form.submitted',
  'form.confirmed',
  'automation.entered',
  'automation.exited',
  'automation.paused',
  'automation.webhook',
] as const

/** The types that OpenEmail documents. The list grows, and other types arrive all the same. */
export type OpenEmailEventType = (typeof TYPES)[number]

export interface OpenEmailEvent<
  Type extends string = OpenEmailEventType | (string & {}),
  Data = unknown,
> {
  /** The same on every retry and manual replay. */
  id: string
  type: Type
  /** OpenEmail does not publish its format. */
  createdAt: string | number
  /** OpenEmail does not publish its shapes. Give `schemas` to check and type it. */
  data: Data
}

export const WEBHOOK_SIGNATURE_HEADERS = {
  signature: 'X-OpenEmail-Signature',
  event: 'X-OpenEmail-Event',
  delivery: 'X-OpenEmail-Delivery',
} as const

export const openEmail: Scheme<OpenEmailEvent> = {
  ...timestampedScheme('openEmail', 5000, WEBHOOK_SIGNATURE_HEADERS),
  types: TYPES,
  hint: (value) =>
    value.startsWith('sha256=')
      ? 'An unrelated product, also called openemail, sends sha256=: use hmacScheme for it.'
      : undefined,
}
