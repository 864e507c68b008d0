import { describe, expect, test } from 'vitest'
import { timeFrom } from '../src/input/time.ts'
import { openEmailHttp } from '../src/reconcile/http.ts'
import { apiKey, minute, mockOpenEmail, refusal } from './openemail-mock.ts'

const SPAN = ['--since', minute(100), '--until', minute(200)]
const inText = (mock, ...args) => mock.cli(['reconcile', '--webhook', 'wh_1', ...SPAN, ...args])
const reconcile = (mock, ...args) => inText(mock, '--json', ...args)
const results = ({ json }) => json.deliveries.map(({ result }) => result)
const names = (count) => Array.from({ length: count }, (_, index) => `evt_${index}`)
const isListing = ({ path }) => path.endsWith('/deliveries')
const posts = (mock) => mock.requests.filter(({ method }) => method === 'POST')

/** Events that failed once each, in this order. */
async function mockOwing(ids, options) {
  const mock = await mockOpenEmail(options)
  ids.forEach((id, index) => {
    mock.event(id, { [Math.min(101 + index, 199)]: 'failed' })
  })
  return mock
}

describe.concurrent.each([
  { rows: 'attempt', order: 'newest', eventIds: true },
  { rows: 'attempt', order: 'oldest', eventIds: true },
  { rows: 'attempt', order: 'mixed', eventIds: false },
  { rows: 'event', order: 'mixed', eventIds: true },
  { rows: 'event', order: 'newest', eventIds: false },
])('a row for each $rows, $order first, event ids: $eventIds', (shape) => {
  test('200 events of five failed attempts get one replay each, and none on the next run', async () => {
    const mock = await mockOpenEmail(shape)
    const attempts = { 110: 'failed', 120: 'failed', 130: 'failed', 140: 'failed', 150: 'failed' }
    for (const id of names(200)) mock.event(id, attempts)

    const first = await inText(mock)
    expect(first.out).toContain('200 replayed, 0 still being tried by OpenEmail, 0 left')
    expect(mock.replayed.toSorted()).toEqual(names(200).sort())
    expect(mock.requests.length).toBeLessThanOrEqual(22 + 200 * (shape.eventIds ? 2 : 3))

    const second = await reconcile(mock)
    expect([first.code, second.code, results(second)]).toEqual([0, 0, []])
    expect(mock.replayed).toHaveLength(200)
  })

  test('only what is still owed is replayed', async () => {
    const mock = await mockOpenEmail(shape)
    mock.event('owed', { 110: 'failed', 300: 'failed' })
    mock.event('delivered', { 110: 'delivered' })
    mock.event('delivered later', { 110: 'failed', 120: 'delivered' })
    mock.event('delivered after the span', { 110: 'failed', 300: 'delivered' })
    mock.event('delivered before the span', { 50: 'delivered', 110: 'failed' })
    mock.event('failed before the span', { 50: 'failed' })
    mock.event('failed after the span', { 300: 'failed' })

    expect(results(await reconcile(mock, '--dry-run'))).toEqual(['listed'])
    expect(posts(mock)).toEqual([])
    expect([(await reconcile(mock)).code, mock.replayed]).toEqual([0, ['owed']])
  })

  test('an event that OpenEmail is still trying is left to it, unless the try is overdue', async () => {
    const mock = await mockOpenEmail(shape)
    const nextAttemptAt = new Date(Date.now() + 3_600_000).toJSON()
    mock.event('scheduled', { 110: 'failed', 300: 'failed' }, { nextAttemptAt })
    mock.event('running', { 110: 'failed' }, { replayRefusal: { code: 'retry_in_progress' } })
    mock.event('overdue', { 110: 'failed' }, { nextAttemptAt: minute(120) })

    const { code, out } = await inText(mock)
    expect(out).toContain(`tries again at ${nextAttemptAt}`)
    expect(out).toContain('1 replayed, 2 still being tried by OpenEmail, 0 left')
    expect([code, mock.replayed]).toEqual([0, ['overdue']])
  })

  test('events that always fail do not block the others on the next run', async () => {
    const mock = await mockOwing(['bad1', 'bad2', 'bad3', 'good'], shape)
    mock.endpoint = (id) => (id === 'good' ? 204 : 500)
    expect(results(await reconcile(mock))).toEqual(['failed', 'failed', 'failed', 'not_tried'])
    expect(results(await reconcile(mock))).toEqual(['replayed', 'failed', 'failed', 'failed'])
  })
})

describe.concurrent('an endpoint that is still down', () => {
  test.each([
    [503, 'The endpoint answered 503 (HTTP 503).'],
    [null, 'The endpoint gave no answer (timeout).'],
  ])('gets three replays of 1,000, and its answer is shown: %s', async (status, answer) => {
    const mock = await mockOwing(names(1000))
    mock.endpoint = () => status
    const { code, out } = await inText(mock)
    expect(out).toContain('0 replayed, 0 still being tried by OpenEmail, 1000 left')
    expect(out).toContain(`could switch the webhook off. ${answer}`)
    expect([code, mock.replayed.length, mock.requests.length]).toEqual([1, 3, 28])
  })

  test('is told from one that fails now and then', async () => {
    const mock = await mockOwing(['a', 'b', 'ok', 'c', 'd'])
    mock.endpoint = (id) => (id === 'ok' ? 204 : 500)
    const run = await reconcile(mock)
    expect(results(run)).toEqual(['failed', 'failed', 'replayed', 'failed', 'failed'])
    expect([run.code, run.json.deliveries[0].responseCode]).toEqual([1, 500])
  })
})

describe.concurrent('a webhook that is off', () => {
  test.each([[[]], [['--dry-run']]])('since before the span says when and why %j', async (args) => {
    const mock = await mockOpenEmail()
    mock.change(50, 'auto_disabled', '20 failures in a row')
    const { code, out } = await inText(mock, ...args)
    expect(out).toContain(`off since ${minute(50)} (20 failures in a row). Enable it`)
    expect(code).toBe(1)
  })

  test('since after the span gets no replay', async () => {
    const mock = await mockOwing(['a'])
    mock.change(300, 'disabled')
    const run = await reconcile(mock)
    expect(run.json.off).toEqual([
      { from: minute(300), to: null, reason: 'it was disabled by hand' },
    ])
    expect([run.code, results(run), posts(mock)]).toEqual([1, ['not_tried'], []])
  })

  test.each([
    ['within the span', { 120: 'disabled', 130: 'enabled' }, [[120, 130, 'by hand']]],
    ['at its start', { 50: 'auto_disabled', 130: 'enabled' }, [[50, 130, 'failures in a row']]],
    ['all through it', { 50: 'disabled', 300: 'enabled' }, [[50, 300, 'by hand']]],
    ['from a time that is not on record', { 130: 'enabled' }, [[null, 130, 'no reason']]],
    [
      'twice',
      { 110: 'disabled', 120: 'enabled', 130: 'auto_disabled', 140: 'enabled' },
      [
        [110, 120, 'by hand'],
        [130, 140, 'failures in a row'],
      ],
    ],
    [
      'only outside it',
      { 10: 'disabled', 20: 'enabled', 150: 'secret_rotated', 300: 'disabled', 310: 'enabled' },
      [],
    ],
  ])('no longer, but was %s', async (_, changes, periods) => {
    const mock = await mockOwing(['a'])
    for (const [at, type] of Object.entries(changes)) mock.change(+at, type)
    const { code, json } = await reconcile(mock)
    expect(json.off).toEqual(
      periods.map(([from, to, reason]) => ({
        from: from && minute(from),
        to: minute(to),
        reason: expect.stringContaining(reason),
      })),
    )
    expect([code, mock.replayed]).toEqual([periods.length ? 1 : 0, ['a']])
  })

  test('from the middle of a run stops it', async () => {
    const mock = await mockOwing(['a', 'b', 'c'])
    mock.endpoint = () => {
      mock.change(300, 'auto_disabled')
      return 500
    }
    expect(results(await reconcile(mock))).toEqual(['failed', 'refused', 'not_tried'])
  })
})

describe.concurrent('a listing', () => {
  /** Gives these replies in turn for the failed deliveries, and the last of them ever after. */
  async function listing(replies) {
    const mock = await mockOpenEmail()
    const queries = []
    mock.intercept = (request) =>
      isListing(request)
        ? replies[Math.min(queries.push(request.query), replies.length) - 1]
        : undefined
    return { ...(await reconcile(mock)), queries, mock }
  }
  const page = (more, data = []) => [200, { data, hasMore: true, ...more }]
  const last = page({ hasMore: false, nextCursor: 'unused' })

  test('asks for full pages, and reads past an empty one', async () => {
    const { queries } = await listing([page({ nextCursor: 'a' }), last])
    const query = { status: 'failed', since: minute(100), until: minute(200), limit: '100' }
    expect(queries).toEqual([query, { ...query, cursor: 'a' }])
  })

  const at = (status, after) => refusal(status, 'x', 'No.', after ? { 'retry-after': after } : {})
  test.each([
    ['stops on a missing cursor', [page({ nextCursor: null })], 1, 0],
    ['stops on a repeated cursor', [page({ nextCursor: 'same' })], 2, 0],
    ['retries 408 and 502', [at(408, '0'), at(502), last], 3, 0],
    ['retries 503 only twice', [at(503, '0')], 3, 1],
    ['retries 429 with a short Retry-After', [at(429, '0'), last], 2, 0],
    ['retries no 429 with a long one', [at(429, '61')], 1, 1],
    ['retries no 429 without one', [at(429)], 1, 1],
    ['retries no 401', [refusal(401, 'x', `Bad key ${apiKey}`)], 1, 1],
    ['follows no redirect', [[302, {}, { location: '/v1/webhooks/wh_1/deliveries' }]], 1, 1],
  ])('%s', async (_, replies, tries, exitCode) => {
    const { code, queries } = await listing(replies)
    expect([queries.length, code]).toEqual([tries, exitCode])
  })

  const row = { id: 'a', eventId: 'a', eventType: 't', status: 'failed', createdAt: minute(110) }
  test.each([
    ['id', '..'],
    ['status', undefined],
    ['createdAt', 'soon'],
  ])('with an unusable %s replays nothing', async (field, value) => {
    const { code, json, mock } = await listing([page({}, [row, { ...row, [field]: value }])])
    expect(json.error).toContain(`no usable "${field}"`)
    expect([code, posts(mock)]).toEqual([1, []])
  })

  test('keeps an id within its segment of the path', async () => {
    const { mock } = await listing([page({}, [{ ...row, id: 'b/../c?' }])])
    expect(mock.requests.at(-1).path).toBe('/webhooks/wh_1/deliveries/b%2F..%2Fc%3F')
  })

  test('reads no successful delivery when none failed', async () => {
    const mock = await mockOpenEmail()
    for (const id of names(1000)) mock.event(id, { 110: 'delivered' })
    expect([(await reconcile(mock)).code, mock.requests.length]).toEqual([0, 3])
  })
})

describe.concurrent('a replay', () => {
  async function replaying(...replies) {
    const mock = await mockOwing(['a', 'b', 'c', 'd'])
    mock.intercept = ({ method }) => (method === 'POST' ? replies.shift() : undefined)
    return { ...(await reconcile(mock)), tries: posts(mock).length }
  }

  test('is never tried twice, and a refusal does not stop the others', async () => {
    const run = await replaying(
      refusal(503, 'x', 'No.', { 'retry-after': '0' }),
      refusal(403, 'event_out_of_scope'),
      refusal(409, 'replay_in_progress'),
    )
    expect(results(run)).toEqual(['unknown', 'refused', 'in_progress', 'replayed'])
    expect([run.code, run.tries]).toEqual([1, 4])
  })

  test.each([
    ['a webhook that is off', refusal(409, 'webhook_disabled'), 'Enable the webhook'],
    ['a rate limit', refusal(429, 'x'), 'again later'],
    ['a missing scope', refusal(403, 'x'), 'webhooks:write'],
    ["a reply without the endpoint's answer", [200, {}], 'no usable "status"'],
  ])('ends the run on %s', async (_, reply, fix) => {
    const { code, json, tries } = await replaying(reply)
    expect(json.stopped).toContain(fix)
    expect([code, tries]).toEqual([1, 1])
  })
})

// The helper that runs the command fails on a control character or the key in any output.
test.concurrent.each([[[]], [['--json']]])(
  "strangers' text stays text, and the key stays hidden %j",
  async (args) => {
    const text = (name) => `${name}\x1b[2J\n\u202e${apiKey}`
    const mock = await mockOpenEmail()
    const replayRefusal = { code: text('code'), message: text('message') }
    mock.event(text('id'), { 110: 'failed' }, { type: text('type'), replayRefusal })
    mock.event('b', { 120: 'failed' })
    mock.intercept = ({ method }) =>
      method === 'POST'
        ? [200, { delivery: { status: 'failed', error: text('error') } }]
        : undefined
    const on = await inText(mock, ...args)
    mock.change(300, 'disabled', text('reason'))
    const off = await inText(mock, ...args)
    for (const name of ['id', 'type', 'code', 'message', 'error', 'reason'])
      expect(on.out + off.out).toContain(`${name}\\u001b[2J`)
  },
)

test('the key goes over plain http to loopback only', () => {
  for (const base of ['http://api.invalid', 'http://127.0.0.1.invalid', 'https://a:b@api.invalid'])
    expect(() => openEmailHttp('key', base)).toThrow('loopback only')
})

test('a time is never guessed at', () => {
  for (const time of [
    '01/02/2026',
    '2026-02-30',
    '2026-13-01',
    '2026-05-01T09:30',
    '1700000000',
    '',
  ])
    expect(() => timeFrom('--since', time)).toThrow('Give --since')
  expect(timeFrom('--since', '2026-05-01 11:30+02:00').toJSON()).toBe('2026-05-01T09:30:00.000Z')
  expect(Math.round((Date.now() - timeFrom('--since', '6h')) / 3_600_000)).toBe(6)
})
