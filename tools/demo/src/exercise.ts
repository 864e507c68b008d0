import { check, deliver, suppressions, type Target } from './client.ts'
import { eventually } from './eventually.ts'

export interface Row {
  request: string
  expected: string
  actual: string
}

const HANDLER_MS = 15_000
const OVERSIZED_BYTES = 6 * 1024 * 1024

const addressFor = (request: string): string => `${request}@example.com`
const bounce = (request: string): object => ({ data: { recipient: addressFor(request) } })

/** Sends a demo good and bad deliveries. Each names its own address, so its effect can be seen. */
export async function exercise(demo: Target): Promise<Row[]> {
  const isListed = async (request: string): Promise<boolean> =>
    (await suppressions(demo)).some(({ address }) => address === addressFor(request))

  const valid = await deliver(demo, { ...bounce('valid'), id: 'evt_demo' })
  await eventually(() => isListed('valid'), HANDLER_MS)
  const repeated = await deliver(demo, { ...bounce('repeated'), id: 'evt_demo' })
  const forged = await deliver({ ...demo, secret: 'not-the-secret' }, bounce('forged'))
  const stale = await deliver(demo, bounce('stale'), Math.floor(Date.now() / 1000) - 3600)
  const oversized = await deliver(demo, {
    ...bounce('oversized'),
    padding: 'x'.repeat(OVERSIZED_BYTES),
  })
  // A queued demo works in the background. Once a later event is listed, these would have been.
  await deliver(demo, bounce('later'))
  await eventually(() => isListed('later'), HANDLER_MS)

  const row = async (request: string, status: number, expected: string): Promise<Row> => ({
    request,
    expected,
    actual: `${status} ${(await isListed(request)) ? 'listed' : 'no effect'}`,
  })
  const verdictOn = async (request: string): Promise<unknown> =>
    (await (await check(demo, addressFor(request))).json()).suppressed
  return [
    await row('valid', valid, '204 listed'),
    await row('repeated', repeated, '204 no effect'),
    await row('forged', forged, '400 no effect'),
    await row('stale', stale, '400 no effect'),
    await row('oversized', oversized, '413 no effect'),
    {
      request: 'JSON route',
      expected: 'true, false',
      actual: `${await verdictOn('later')}, ${await verdictOn('unknown')}`,
    },
  ]
}
