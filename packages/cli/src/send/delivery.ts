import { type Scheme, signWebhook } from '@openemail-webhooks/core'
import { headerGetter } from '@openemail-webhooks/core/adapter'
import { requireOption } from '@openemail-webhooks/core/backend'
import { signEvent } from '@openemail-webhooks/testing'
import { jsonOf, readBytes } from '../input/files.ts'
import type { Target } from '../input/target.ts'
import { note } from '../output.ts'
import type { Delivery } from '../post.ts'

export interface EventOptions {
  type?: string
  id?: string
  data?: string
  body?: string
}

type Labelled = Delivery & { id?: string | undefined; type?: string | undefined }

const DEFAULT_TYPE = 'test.ping'

const hasRoundedNumber = (value: unknown): boolean =>
  typeof value === 'number'
    ? Math.abs(value) > Number.MAX_SAFE_INTEGER
    : typeof value === 'object' && Object.values(value ?? {}).some(hasRoundedNumber)

/** What the scheme finds in a body. One that is no event may make the scheme's own functions throw. */
function labelsIn(
  scheme: Scheme<unknown>,
  body: Buffer,
  header?: string,
): { id?: unknown; type?: unknown } {
  for (const json of [new TextDecoder().decode(body), '{}']) {
    try {
      return scheme.identify(JSON.parse(json), () => header)
    } catch {}
  }
  return {}
}

async function asItIs(
  { scheme, secret }: Target,
  { id, type }: EventOptions,
  body: Buffer,
): Promise<Labelled> {
  const [without, withHeaders] = [labelsIn(scheme, body), labelsIn(scheme, body, 'set')]
  const isInHeader = (label: 'id' | 'type'): boolean => !without[label] && !!withHeaders[label]
  const fits = (label: 'id' | 'type', value: string | undefined): boolean =>
    !value || isInHeader(label) || value === String(without[label])
  requireOption(
    fits('id', id) && fits('type', type),
    'A whole body is sent as it is. Change its id or type in the file, or pass only its data to --data.',
  )
  const signed = await signWebhook({ payload: body, scheme, secret, id, type })
  return { headers: { 'Content-Type': 'application/json', ...signed }, body, id, type }
}

/** The signed delivery that the options describe. */
export async function deliveryFrom(target: Target, options: EventOptions): Promise<Labelled> {
  const { scheme, secret } = target
  if (options.body !== undefined) {
    const body = await readBytes('--body', options.body)
    requireOption(
      body.length > 0 || options.body !== '-',
      'Standard input was empty, so nothing was sent. Check the command that feeds it.',
    )
    return asItIs(target, options, body)
  }

  const bytes = options.data === undefined ? undefined : await readBytes('--data', options.data)
  const data = bytes && jsonOf('--data', bytes)
  if (bytes && !scheme.bare && 'data' in Object(data) && labelsIn(scheme, bytes).type) {
    note('The --data file holds a whole event, so it is sent as it is.')
    return asItIs(target, options, bytes)
  }
  requireOption(
    !hasRoundedNumber(data),
    'The --data file has a number that JavaScript would round. Send the whole event with --body.',
  )
  const { type = DEFAULT_TYPE } = options
  const signed = await signEvent({ scheme, secret, id: options.id, type, data })
  const { id } = scheme.identify(JSON.parse(signed.body), headerGetter(signed.headers))
  return { ...signed, id: options.id ?? String(id), type }
}
