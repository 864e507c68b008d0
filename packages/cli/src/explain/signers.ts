// Who may have signed the delivery: by which scheme, with which secret, made into which key.

import { createHmac } from 'node:crypto'
import type { Scheme } from '@openemail-webhooks/core'
import { BUILT_IN } from '../input/scheme.ts'
import { QUOTE_IT, type Variable } from '../input/variables.ts'
import type { Cause, Guess } from './cause.ts'
import type { Header } from './headers.ts'

export interface Signer {
  scheme: Scheme<unknown>
  secret: string
}

export const isSignedAs = (scheme: Scheme<unknown>, header: Header): boolean =>
  scheme.signatureHeaders.some((name) => header(name))

export const otherScheme = ({ name }: Scheme<unknown>): Cause => ({
  code: 'other_scheme',
  message: `The delivery is signed by another scheme: ${name}.`,
  fix: `Use the ${name} scheme in the receiver, and --scheme ${name} here.`,
})

export const cutSecret = ({ name, source }: Variable): Cause => ({
  code: 'cut_secret',
  message: `${name} is cut short by a # in ${source}: with no quotes, the rest is read as a comment.`,
  fix: QUOTE_IT,
})

const otherSecret = ({ name, source }: Variable): Cause => ({
  code: 'other_secret',
  message: `The delivery is signed with the other secret: ${name}, from ${source}.`,
  fix: 'Give the receiver that secret. During a rotation, give it both.',
})

function possibleSchemes(scheme: Scheme<unknown>): Guess<Scheme<unknown>>[] {
  const variant = (how: string, change: Partial<Scheme<unknown>>): Guess<Scheme<unknown>> => ({
    value: { ...scheme, ...change },
    causes: [
      {
        code: 'other_scheme',
        message: `The delivery is signed by another scheme than ${scheme.name}: ${how}.`,
        fix: 'Correct the signer, or describe it to the receiver with hmacScheme.',
      },
    ],
  })
  const encoding = scheme.encoding === 'hex' ? 'base64' : 'hex'
  return [
    { value: scheme, causes: [] },
    ...BUILT_IN.filter((other) => other !== scheme).map((other) => ({
      value: other,
      causes: [otherScheme(other)],
    })),
    variant('the body is signed alone, without the timestamp', { prefix: () => '' }),
    variant(`the signature is in ${encoding}`, { encoding }),
  ]
}

function possibleSecrets(secret: string, variables: Variable[]): Guess<string>[] {
  const quotes = (message: string): Cause[] => [
    {
      code: 'quoted_secret',
      message,
      fix: 'Remove the quotes where it is set. docker --env-file and dashboards keep them.',
    },
  ]
  const unquoted = secret.replace(/^["'`“‘](.*)["'`”’]$/s, '$1')
  return [
    { value: secret, causes: [] },
    { value: unquoted, causes: quotes('The secret is in quotes, and matches without them.') },
    ...[`"${secret}"`, `'${secret}'`].map((value) => ({
      value,
      causes: quotes('The signer had the secret in quotes.'),
    })),
    ...variables.flatMap((variable) => {
      const { value, uncut } = variable
      const causes = value === secret ? [] : [otherSecret(variable)]
      const whole = uncut ? [{ value: uncut, causes: [...causes, cutSecret(variable)] }] : []
      return [{ value, causes }, ...whole]
    }),
  ]
}

function possibleKeys({ scheme, secret }: Signer): Guess<Scheme<unknown>>[] {
  const bare = secret.replace(/^whsec_/, '')
  const keys = {
    'the whole secret as text': Buffer.from(secret),
    'the secret as text, without whsec_': Buffer.from(bare),
    'the secret as text, with whsec_ before it': Buffer.from(`whsec_${bare}`),
    'the secret with a newline after it': Buffer.from(`${secret}\n`),
    'the secret decoded from base64': Buffer.from(bare, 'base64'),
    'the secret decoded from hex': Buffer.from(bare, 'hex'),
  }
  const decodings = Object.entries(keys)
    // A secret that is not hex decodes to nothing, and anyone can sign with that.
    .filter(([, bytes]) => bytes.length > 0)
    .map(([how, bytes]): Guess<Scheme<unknown>> => {
      const sign = (prefix: string, body: Uint8Array): string =>
        createHmac('sha256', bytes).update(prefix).update(body).digest(scheme.encoding)
      const verify = (prefix: string, body: Uint8Array, signatures: string[]): boolean =>
        signatures.includes(sign(prefix, body))
      const cause: Cause = {
        code: 'key_decoding',
        message: `The signer uses another key decoding than ${scheme.name}: its key is ${how}.`,
        fix: "Make the key the same way on both sides: correct the signer, or the receiver's secret.",
      }
      return { value: { ...scheme, key: () => ({ sign, verify }) }, causes: [cause] }
    })
  return [{ value: scheme, causes: [] }, ...decodings]
}

/** The simplest explanations come first. `others` are the variables that may hold the right secret. */
export function possibleSigners(
  expected: Signer,
  others: Variable[],
  header: Header,
): Guess<Signer>[] {
  const schemes = possibleSchemes(expected.scheme).filter(({ value }) => isSignedAs(value, header))
  const signers = schemes.flatMap((scheme) =>
    possibleSecrets(expected.secret, others).flatMap((secret) =>
      possibleKeys({ scheme: scheme.value, secret: secret.value }).map((key) => ({
        value: { scheme: key.value, secret: secret.value },
        causes: [...scheme.causes, ...secret.causes, ...key.causes],
      })),
    ),
  )
  return signers.sort((a, b) => a.causes.length - b.causes.length)
}
