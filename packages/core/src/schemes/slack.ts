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
  identify({ type, event_id, event, api_app_id, team_id, minute_rate_limited }) {
    if (type !== 'app_rate_limited') return { id: event_id, type: event?.type }
    // This notice has no id and no inner event. It is about one app, workspace and minute.
    return { id: event_id ?? [type, api_app_id, team_id, minute_rate_limited].join(':'), type }
  },
  handshake: ({ type, challenge }) =>
    type === 'url_verification' && typeof challenge === 'string' ? challenge : undefined,
}
