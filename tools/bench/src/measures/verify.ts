import { createHmac, timingSafeEqual } from 'node:crypto'
import * as octokit from '@octokit/webhooks-methods'
import { type Scheme, signWebhook, verifyWebhookSignature } from '@openemail-webhooks/core'
import {
  github,
  hmacScheme,
  nextmail,
  openEmail,
  shopify,
  slack,
  standardWebhooks,
  stripe,
} from '@openemail-webhooks/core/schemes'
import { Webhook } from 'standardwebhooks'
import { callRate, compare, type Measure, ROUNDS, type Row } from '../compare.ts'
import { KiB, MiB, newEvent, SECRET } from '../events.ts'
import { constructEvent } from '../servers/recipe.ts'

type Headers = Record<string, string>
type Peer = [name: string, verify: (payload: Buffer, headers: Headers) => unknown]

const standard = new Webhook(SECRET)
const stripePeer = (header: string): Peer => [
  'stripe',
  (payload, headers) => constructEvent(payload, headers[header]),
]
const standardPeer: Peer = [
  'standardwebhooks',
  (payload, headers) => standard.verify(payload, headers),
]
const octokitPeer: Peer = [
  '@octokit/webhooks-methods',
  async (payload, headers) => {
    const text = payload.toString()
    return (
      (await octokit.verify(SECRET, text, headers['x-hub-signature-256'] as string)) &&
      JSON.parse(text)
    )
  },
]
/** The least that any verifier must do. */
const floorPeer: Peer = [
  'HMAC and `JSON.parse`',
  (payload) => {
    const digest = createHmac('sha256', SECRET).update(payload).digest()
    return timingSafeEqual(digest, digest) && JSON.parse(payload.toString())
  },
]

const sizeName = (bytes: number): string =>
  bytes < KiB ? `${bytes} B` : bytes < MiB ? `${bytes / KiB} KiB` : `${bytes / MiB} MiB`

async function timeVerify(
  scheme: Scheme<unknown>,
  bytes: number,
  [beside, verify]: Peer,
  target?: number,
): Promise<Row> {
  const payload = Buffer.from(newEvent(bytes).replace('{', '{"event_id":"Ev1",'))
  const headers = Object.fromEntries(
    new Headers(await signWebhook({ payload, secret: SECRET, scheme })),
  )
  if (!(await verify(payload, headers))) throw new Error(`${beside} refused the delivery.`)
  return compare(
    { name: `Verify, ${scheme.name}, ${sizeName(bytes)}`, beside, unit: 'calls/s', target },
    callRate(() => verifyWebhookSignature({ payload, headers, secret: SECRET, scheme })),
    callRate(() => verify(payload, headers)),
    ROUNDS * 2 + 1,
  )
}

export const verification: Measure = async function* () {
  for (const bytes of [300, KiB, 20 * KiB, MiB]) {
    yield timeVerify(
      openEmail,
      bytes,
      stripePeer('x-openemail-signature'),
      bytes === KiB ? 1.25 : 1,
    )
  }
  yield timeVerify(standardWebhooks, KiB, standardPeer, 2)
  yield timeVerify(openEmail, MiB, floorPeer, 1 / 1.1)
}

export const schemes: Measure = async function* () {
  const house = hmacScheme({
    signatureHeader: 'X-Signatur',
    signaturePrefix: 'sha256=',
    timestampHeader: 'X-Zeit',
  })
  for (const bytes of [KiB, 10 * KiB]) {
    yield timeVerify(stripe, bytes, stripePeer('stripe-signature'), 1)
    yield timeVerify(nextmail, bytes, stripePeer('x-webhook-signature'), 1)
    yield timeVerify(github, bytes, octokitPeer, 1)
    if (bytes > KiB) yield timeVerify(standardWebhooks, bytes, standardPeer, 1)
    for (const scheme of [shopify, slack, house]) yield timeVerify(scheme, bytes, floorPeer)
  }
}

/** Ten times the header should cost about ten times as much; a quadratic parser would show 100. */
export const headerGrowth: Measure = async function* () {
  for (const scheme of [openEmail, standardWebhooks, slack]) {
    const cost = (repeats: number) => async (): Promise<number> => {
      const text = 't=1, v1,= ,'.repeat(repeats)
      return 1e6 / (await callRate(() => scheme.read(text, () => text))())
    }
    yield compare(
      {
        name: `Reading a hostile 16 KiB header, ${scheme.name}`,
        beside: 'a tenth of it',
        unit: 'µs',
        isCost: true,
      },
      cost(1480),
      cost(148),
    )
  }
}
