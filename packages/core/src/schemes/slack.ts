import type { Scheme } from '../signature/scheme.ts'
import { hmacScheme } from './hmac.ts'

/** The Events API. The type is the inner event's, such as `app_mention`. */
export const slack: Scheme = {
  ...hmacScheme({
    name: 'slack',
    signatureHeader: 'X-Slack-Signature',
    signaturePrefix: 'v0=',
    timestampHeader: 'X-Slack-Request-Timestamp',
    signedPrefix: (timestamp) => `v0:${timestamp}:`,
    bare: true,
    deadlineMs: 3000,
  }),
  identify: (payload) => ({ id: payload.event_id, type: payload.event?.type }),
  handshake: ({ type, challenge }) =>
    type === 'url_verification' && typeof challenge === 'string' ? challenge : undefined,
}
