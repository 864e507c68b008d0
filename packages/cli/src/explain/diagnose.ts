import { type Scheme, verifyWebhookSignature, WebhookError } from '@openemail-webhooks/core'
import type { Payload } from '@openemail-webhooks/core/schemes'
import { BUILT_IN } from '../input/scheme.ts'
import type { Variable } from '../input/variables.ts'
import { progress } from '../output.ts'
import { possibleBodies } from './bodies.ts'
import type { Cause } from './cause.ts'
import type { Header } from './headers.ts'
import { cutSecret, isSignedAs, otherScheme, possibleSigners, type Signer } from './signers.ts'

export interface Capture {
  body: Buffer
  header: Header
  arrivedAt: Date
}

// Above this size, a changed body is not also tried with each changed signer.
const MAX_BYTES_FOR_PAIRS = 100_000
const AFTER_THE_SIGNATURE = [
  'payload_not_json',
  'payload_not_object',
  'event_id_missing',
  'option_invalid',
]
const NO_ID: WebhookError = new WebhookError(
  'event_id_missing',
  'A receiver with a store needs an object with an id. Say where it is with extendScheme, or use a guard with no store.',
)

/** Why a receiver with a store would refuse this body, the clock aside. */
async function refusalOf(
  signer: Signer,
  payload: Buffer,
  header: Header,
): Promise<WebhookError | undefined> {
  try {
    const headers = { get: header }
    const event = await verifyWebhookSignature({ ...signer, payload, headers, toleranceSeconds: 0 })
    const { scheme } = signer
    if (scheme.handshake?.(event as Payload) !== undefined) return undefined
    const id = Array.isArray(event) ? undefined : scheme.identify(event as Payload, header).id
    return typeof id === 'number' || (id && typeof id === 'string') ? undefined : NO_ID
  } catch (error) {
    if (error instanceof WebhookError) return error
    throw error
  }
}

/** Undoes each usual accident until the signature matches. A match is proof, not a guess. */
async function search(
  { body, header }: Capture,
  expected: Signer,
  others: Variable[],
): Promise<{ scheme: Scheme<unknown>; causes: Cause[] } | undefined> {
  const signers = possibleSigners(expected, others, header)
  let tried = 0
  for (const { value: bytes, causes: changes } of possibleBodies(body)) {
    progress(`Trying form ${++tried} of the body`)
    const few = changes.length > 0 && body.length > MAX_BYTES_FOR_PAIRS
    for (const signer of few ? signers.slice(0, 1) : signers) {
      const refusal = await refusalOf(signer.value, bytes, header)
      if (refusal && !AFTER_THE_SIGNATURE.includes(refusal.code)) continue
      const causes = [...changes, ...signer.causes]
      if (refusal) {
        const message = 'The signature matches, but what it signs is not an event.'
        causes.push({ code: 'not_an_event', message, fix: refusal.message })
      }
      return { scheme: signer.value.scheme, causes }
    }
  }
}

/** What can still be said when nothing made the signature match. */
async function clues({ body, header }: Capture, expected: Signer): Promise<Cause[]> {
  const signedAs = [expected.scheme, ...BUILT_IN].find((scheme) => isSignedAs(scheme, header))
  const scheme = signedAs ?? expected.scheme
  const found = scheme === expected.scheme ? [] : [otherScheme(scheme)]
  const { code, message, hint } = (await refusalOf(
    { ...expected, scheme },
    body,
    header,
  )) as WebhookError
  if (code === 'body_truncated')
    return [...found, { code, message: 'The body is shorter than Content-Length.', fix: message }]
  if (/^(signature_missing|\w+_malformed)$/.test(code)) {
    const problem = 'The headers hold no usable signature.'
    return [...found, { code: 'unreadable_headers', message: problem, fix: message }]
  }
  const advice =
    code === 'secret_invalid'
      ? message
      : (hint ?? "Either the secret is another endpoint's, or the body's content was changed.")
  const unknown: Cause = {
    code: 'unknown',
    message: 'Cannot tell why the signature does not match: none of the usual causes fits.',
    fix: `${advice} Compare the secret with the sender's, and capture the raw bytes again.`,
  }
  return [...found, unknown]
}

function clockCauses(
  { header, arrivedAt }: Capture,
  scheme: Scheme<unknown>,
  toleranceSeconds: number,
): Cause[] {
  const value = scheme.signatureHeaders.map(header).find(Boolean)
  const timestamp = value && scheme.read(value, header).timestamp
  if (!toleranceSeconds || !timestamp || !/^\d+$/.test(timestamp)) return []
  const age = Math.floor(arrivedAt.getTime() / 1000) - Number(timestamp)
  if (Math.abs(age) <= toleranceSeconds) return []
  if (timestamp.length === 13) {
    const message = 'The timestamp is in milliseconds.'
    return [{ code: 'timestamp_in_milliseconds', message, fix: 'Sign with whole Unix seconds.' }]
  }
  return [
    {
      code: 'clock',
      message: `By the clock, the timestamp is ${Math.abs(age)} s ${age > 0 ? 'old' : 'ahead'} at ${arrivedAt.toISOString()}; the window is ${toleranceSeconds} s.`,
      fix: "If it arrived at another time, pass --at. Otherwise it is a replay, or one machine's clock is wrong.",
    },
  ]
}

/** No causes means that the delivery verifies. */
export async function diagnose(
  capture: Capture,
  expected: Signer,
  others: Variable[],
  toleranceSeconds: number,
): Promise<Cause[]> {
  const match = await search(capture, expected, others)
  // Even if the whole secret does not match either, the cut is worth knowing of.
  const cuts = others
    .filter(({ value, uncut }) => uncut && value === expected.secret)
    .map(cutSecret)
  return [
    ...(match?.causes ?? [...cuts, ...(await clues(capture, expected))]),
    ...clockCauses(capture, match?.scheme ?? expected.scheme, toleranceSeconds),
  ]
}
