import type { HeaderGetter } from './scheme.ts'

const KNOWN_HEADERS = {
  'x-openemail-signature': 'openEmail',
  'x-webhook-signature': 'nextmail',
  'stripe-signature': 'stripe',
  'x-hub-signature-256': 'github',
  'webhook-signature': 'standardWebhooks',
  'svix-signature': 'standardWebhooks',
  'x-shopify-hmac-sha256': 'shopify',
  'shopify-hmac-sha256': 'shopify',
  'x-slack-signature': 'slack',
}

/** Notices another sender's signature on a request that lacks ours. */
export function otherSenderHint(header: HeaderGetter): string | undefined {
  const found = Object.entries(KNOWN_HEADERS).find(([name]) => header(name))
  return found && `It has ${found[0]}: use the ${found[1]} scheme.`
}

/** Notices a secret that was pasted wrongly. Never quotes it. */
export function secretHint(secret: string): string | undefined {
  if (/^["'`“‘].*["'`”’]$/s.test(secret)) return 'The secret is in quotes: remove them.'
  if (/^((oe|[spr]k)_(live|test)_|ghp_|xox[bp]-|shpat_|re_)/.test(secret)) {
    return "The secret looks like an API key: use the endpoint's signing secret."
  }
  return undefined
}

/** Notices a body that was cut. Only long ones are, and Next.js then rewrites the length to fit. */
export function truncation(body: Uint8Array, declaredLength: number): string | undefined {
  if (declaredLength > body.length) return `Only ${body.length} of ${declaredLength} bytes arrived.`
  const text = (start: number, end?: number): string =>
    new TextDecoder().decode(body.subarray(start, end)).trim()
  const breaksOff = body.length > 65_536 && text(0, 64).startsWith('{') && !text(-64).endsWith('}')
  return breaksOff ? `The JSON breaks off after ${body.length} bytes.` : undefined
}
