import type { Scheme } from '../signature/scheme.ts'
import { hmacScheme } from './hmac.ts'

const signing: Scheme = hmacScheme({
  name: 'github',
  signatureHeader: 'X-Hub-Signature-256',
  signaturePrefix: 'sha256=',
  id: { header: 'X-GitHub-Delivery' },
  type: { header: 'X-GitHub-Event' },
  // Each App or hook that is told of an event gets its own body, under the same id.
  sharedIds: true,
  bare: true,
  deadlineMs: 10_000,
  maxBodyBytes: 25 * 1024 * 1024,
})

/** The type is the event and its action, such as `issues.opened`, or the event alone: `push`. */
export const github: Scheme = {
  ...signing,
  actions: true,
  write: (signatures, stamp) =>
    signing.write(signatures, { ...stamp, type: stamp.type?.split('.')[0] }),
  identify(payload, header) {
    const { id, type } = signing.identify(payload, header)
    return {
      id,
      type: type && typeof payload.action === 'string' ? `${type}.${payload.action}` : type,
    }
  },
  // A hook can be set to send a form. The body shows that, and unlike Content-Type it is signed.
  unwrap: (text) =>
    text.startsWith('payload=') ? (new URLSearchParams(text).get('payload') as string) : text,
}
