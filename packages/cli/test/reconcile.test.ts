import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { timeFrom } from '../src/input/time.ts'
import { openEmailApi } from '../src/reconcile/api.ts'
import { cli, listen, secret } from './helpers.ts'

const page = (ids, more = {}) => [200, { data: ids.map((id) => ({ id })), hasMore: false, ...more }]
const refusal = (status, code, more = {}, headers = {}) => [
  status,
  { error: { code, message: 'No.', ...more } },
  headers,
]

/** Runs against a local mock that gives `pages` in turn, and `replays` by delivery id. */
async function reconcile(pages, replays = {}, args = []) {
  const gets = []
  const posts = []
  const url = await listen(async (req, res) => {
    const { pathname, searchParams } = new URL(req.url, 'http://mock')
    const [known, id] =
      /^\/v1\/webhooks\/wh_1\/deliveries(?:\/([^/]+)\/replay)?$/.exec(pathname) ?? []
    let reply = refusal(404, 'resource_not_found')
    if (req.headers.authorization !== `Bearer ${secret}` || (await text(req))) {
      reply = refusal(400, 'bad_request')
    } else if (id && req.method === 'POST') {
      posts.push(decodeURIComponent(id))
      reply = replays[id] ?? [202, {}]
    } else if (known) {
      reply = pages[Math.min(gets.push(Object.fromEntries(searchParams)), pages.length) - 1]
    }
    res.writeHead(reply[0], reply[2]).end(JSON.stringify(reply[1]))
  })
  const env = { OPENEMAIL_BASE_URL: `${url}/v1/`, OPENEMAIL_API_KEY: secret }
  const usual = ['reconcile', '--webhook', 'wh_1', '--since', '2020-05-01', '--json']
  return { ...(await cli([...usual, ...args], { env })), gets, posts }
}

describe.concurrent('reconcile', () => {
  test('reads past an empty page, and replays each delivery once', async () => {
    const { code, gets, posts } = await reconcile([
      page(['a', 'b/../c?\x1b'], { hasMore: true, nextCursor: '1' }),
      page([], { hasMore: true, nextCursor: '2' }),
      page(['a', 7], { nextCursor: '3' }),
    ])
    const query = { status: 'failed', since: '2020-05-01T00:00:00.000Z' }
    expect(gets).toEqual([query, { ...query, cursor: '1' }, { ...query, cursor: '2' }])
    expect([code, posts]).toEqual([0, ['a', 'b/../c?\x1b', '7']])
  })

  test.each([
    ['missing', undefined, 1],
    ['repeated', 'same', 2],
  ])('stops on a %s cursor', async (_, nextCursor, count) => {
    const { gets, posts } = await reconcile([page(['a'], { hasMore: true, nextCursor })])
    expect([gets.length, posts]).toEqual([count, ['a']])
  })

  test('replays nothing in a dry run', async () => {
    const { code, json, posts } = await reconcile([page(['a'])], {}, ['--dry-run'])
    expect([code, posts, json.deliveries]).toEqual([0, [], [{ id: 'a', result: 'listed' }]])
  })

  const at = (status, after) => refusal(status, 'x', {}, after ? { 'retry-after': after } : {})
  test.each([
    ['408 and 502', [at(408, '0'), at(502), page([])], 3, 0],
    ['503 only twice', [at(503, '0')], 3, 1],
    ['429 with a short Retry-After', [at(429, '0'), page([])], 2, 0],
    ['no 429 with a long one', [at(429, '61')], 1, 1],
    ['no 429 without one', [at(429)], 1, 1],
    ['no 401', [refusal(401, 'x', { message: `Bad key ${secret}` })], 1, 1],
    ['no redirect', [[302, {}, { location: '/v1/webhooks/wh_1/deliveries' }]], 1, 1],
  ])('a listing retries %s', async (_, pages, tries, exitCode) => {
    const { code, gets } = await reconcile(pages)
    expect([gets.length, code]).toEqual([tries, exitCode])
  })

  test('never retries a replay, and goes on after a refusal', async () => {
    const { code, json, posts } = await reconcile([page(['a', 'b', 'c', 'd'])], {
      a: at(503, '0'),
      b: refusal(409, 'delivery_not_replayable'),
      c: refusal(409, 'replay_in_progress'),
    })
    expect(json.deliveries.map(({ result }) => result)).toEqual([
      'unknown',
      'refused',
      'in_progress',
      'replayed',
    ])
    expect([code, posts]).toEqual([1, ['a', 'b', 'c', 'd']])
  })

  test.each([[refusal(409, 'webhook_disabled')], [at(429, '0')]])(
    'stops when every replay would be refused (%#)',
    async (a) => {
      const { code, json, posts } = await reconcile([page(['a', 'b'])], { a })
      expect([code, posts, json.deliveries[1].result]).toEqual([1, ['a'], 'not_tried'])
    },
  )

  test.each([
    ['a row without an id', [200, { data: [{ id: 'a' }, { deliveryId: 'b' }] }]],
    ['a row that did not fail', [200, { data: [{ id: 'a', status: 'succeeded' }] }]],
    ['a refused filter', refusal(422, 'invalid', { param: 'status' })],
  ])('names its guesses and replays nothing, given %s', async (_, reply) => {
    const { code, json, posts } = await reconcile([reply])
    expect(json.error).toContain('which OpenEmail does not document')
    expect([code, posts]).toEqual([1, []])
  })
})

test('the key goes over plain http to loopback only', () => {
  for (const base of ['http://api.invalid', 'http://127.0.0.1.invalid', 'https://a:b@api.invalid'])
    expect(() => openEmailApi('key', base)).toThrow('loopback only')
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
