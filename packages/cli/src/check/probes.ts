// What `check` sends after the valid event, and how it judges each answer.

import type { Scheme } from '@openemail-webhooks/core'
import { headerGetter } from '@openemail-webhooks/core/adapter'
import type { EventOptions, SignedEvent } from '@openemail-webhooks/testing'
import { type Finding, isAccepted } from '../answer.ts'
import type { Answer, Delivery } from '../post.ts'

export interface Bench {
  scheme: Scheme<unknown>
  maxBodyBytes: number
  /** A new event of the made-up type. */
  sign(options?: EventOptions): Promise<SignedEvent>
  /** The valid event that has been accepted. */
  first: Delivery
}

export interface Probe {
  name: string
  /** The sender could have sent it, so its answer must come within the deadline. */
  authentic?: boolean
  needsTimestamp?: boolean
  /** What a pass leaves open. */
  caveat?: string
  delivery(bench: Bench): Delivery | Promise<Delivery>
  /** `accepted` names the earlier probes that got a 2xx, so that one fault has one name. */
  judge(answer: Answer, accepted: Set<string>): Finding | undefined
}

export const NOTE = 'A test by openemail-webhooks check. Ignore it.'
const FAR_SECONDS = 900

const NO_VERIFICATION: Finding = {
  fault: 'no verification',
  fix: 'Verify the signature before anything else, and answer 400 if it is missing or wrong.',
}
const NO_WINDOW: Finding = {
  fault: 'no replay window',
  fix: 'Refuse a timestamp more than 300 s from now, in either direction.',
}
const BROKEN_REFUSAL: Finding = {
  fault: 'an error in place of a refusal',
  fix: 'Catch the failed verification and answer 400. A 5xx asks the sender to try again.',
}

const isRefused = ({ status }: Answer): boolean => status >= 400 && status < 500

const mustRefuse =
  (ifAccepted: (accepted: Set<string>) => Finding, ifBroken = BROKEN_REFUSAL): Probe['judge'] =>
  (answer, accepted) => {
    if (!isAccepted(answer)) return isRefused(answer) ? undefined : ifBroken
    return accepted.has('forged') ? NO_VERIFICATION : ifAccepted(accepted)
  }

const mustAccept =
  (finding: Finding): Probe['judge'] =>
  (answer) =>
    isAccepted(answer) ? undefined : finding

/** A new event with its signature header rewritten, or without it. */
async function withSignature(
  { scheme, sign }: Bench,
  rewrite: (value: string, signature: string) => string | undefined,
): Promise<Delivery> {
  const { headers, body } = await sign()
  const entries = Object.entries(headers).flatMap(([name, value]) => {
    if (!scheme.signatureHeaders.includes(name.toLowerCase())) return [[name, value]]
    const rewritten = rewrite(value, scheme.read(value, headerGetter(headers)).signatures[0] ?? '')
    return rewritten === undefined ? [] : [[name, rewritten]]
  })
  return { headers: Object.fromEntries(entries), body }
}

// Those most likely to bring a faulty server down come last.
export const PROBES: Probe[] = [
  {
    name: 'repeated',
    authentic: true,
    caveat: 'whether it ran twice cannot be seen from outside',
    delivery: ({ first }) => first,
    judge: (answer) =>
      isAccepted(answer) || (answer.status === 503 && answer.headers['retry-after'])
        ? undefined
        : {
            fault: 'a duplicate is not acknowledged',
            fix: 'Answer 2xx to an event that is already handled, or the sender keeps trying.',
          },
  },
  {
    name: 'unusual whitespace',
    authentic: true,
    async delivery({ sign }) {
      const spaced = JSON.stringify(JSON.parse((await sign()).body), null, '\t ')
      return sign({ body: `${spaced.replaceAll('\n', '\r\n')}\n`, data: undefined })
    },
    judge: mustAccept({
      fault: 'a hash of re-serialised JSON',
      fix: 'Verify the raw bytes, before any parser and without trimming them.',
    }),
  },
  {
    name: 'multi-byte text',
    authentic: true,
    async delivery({ sign }) {
      const event = await sign({ data: { note: NOTE, text: 'Grüße, 你好 📬' } })
      return { ...event, splitAt: Buffer.from(event.body).indexOf('📬') + 2 }
    },
    judge: mustAccept({
      fault: 'text is decoded before it is verified',
      fix: 'Join the chunks of the body as bytes, and verify those. A character can span two chunks.',
    }),
  },
  {
    name: 'forged',
    delivery: ({ sign }) => sign({ forged: true }),
    judge: mustRefuse(() => NO_VERIFICATION),
  },
  {
    name: 'tampered',
    async delivery({ sign }) {
      const { headers, body } = await sign()
      return { headers, body: body.replace(NOTE, NOTE.toUpperCase()) }
    },
    judge: mustRefuse(() => ({
      fault: 'the body is not verified',
      fix: 'Compute the signature over the whole body that arrived.',
    })),
  },
  {
    name: 'stale',
    needsTimestamp: true,
    delivery: ({ sign }) => sign({ ageSeconds: FAR_SECONDS }),
    judge: mustRefuse(() => NO_WINDOW),
  },
  {
    name: 'future',
    needsTimestamp: true,
    delivery: ({ sign }) => sign({ ageSeconds: -FAR_SECONDS }),
    judge: mustRefuse((accepted) =>
      accepted.has('stale')
        ? NO_WINDOW
        : {
            fault: 'a past-only window',
            fix: 'Refuse timestamps from the future too: compare Math.abs(now - timestamp).',
          },
    ),
  },
  {
    name: 'oversized',
    delivery: ({ sign, maxBodyBytes }) =>
      sign({ data: { note: NOTE, padding: ' '.repeat(maxBodyBytes) } }),
    judge(answer) {
      // Hanging up on an upload is a refusal too. A server that died of it fails the next probe.
      if (isRefused(answer) || answer.failure?.kind === 'dropped') return undefined
      return isAccepted(answer)
        ? {
            fault: 'no size limit',
            fix: 'Stop reading at a limit, and answer 413. If yours is higher, pass --max-body-bytes.',
          }
        : { fault: 'an error on a large body', fix: 'Answer 413 once the body passes your limit.' }
    },
  },
  {
    name: 'unsigned',
    delivery: (bench) => withSignature(bench, () => undefined),
    judge: mustRefuse(() => NO_VERIFICATION),
  },
  {
    name: 'short signature',
    delivery: (bench) =>
      withSignature(bench, (value, signature) => value.replace(signature, signature.slice(0, 8))),
    judge: mustRefuse(
      () => ({
        fault: 'a partial comparison',
        fix: 'Compare the whole signature, its length included.',
      }),
      {
        fault: 'a crash on a short signature',
        fix: 'Compare the lengths first, and answer 400: timingSafeEqual throws when they differ.',
      },
    ),
  },
]
