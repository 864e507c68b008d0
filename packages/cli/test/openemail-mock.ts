// OpenEmail's REST API for one webhook, on loopback. What the vendor leaves unsaid is an option.

import { cli, listen, secret } from './helpers.ts'

/** Holds the helpers' secret, so that any run which prints the key fails. */
export const apiKey = `oe_test_${secret}`

/** That many minutes into the day that the tests are set on. */
export const minute = (count) => new Date(Date.UTC(2020, 4, 1, 0, count)).toJSON()

export const refusal = (status, code, message = 'No.', headers = {}) => [
  status,
  { error: { type: 'api_error', code, message, param: null, requestId: 'req_1' } },
  headers,
]

const ORDERS = {
  oldest: (a, b) => a.createdAt.localeCompare(b.createdAt),
  newest: (a, b) => b.createdAt.localeCompare(a.createdAt),
  mixed: (a, b) =>
    [...a.id]
      .reverse()
      .join('')
      .localeCompare([...b.id].reverse().join('')),
}

/**
 * - `rows`: `attempt` lists each attempt. `event` lists an event once, and each replay apart.
 * - `order`: of every list.
 * - `eventIds`: false makes every row's `eventId` null.
 */
export async function mockOpenEmail({ rows = 'attempt', order = 'newest', eventIds = true } = {}) {
  const log = new Map()
  const activity = []
  let ids = 0

  const mock = {
    webhook: {
      id: 'wh_1',
      url: 'https://app.example/webhooks',
      eventTypes: ['*'],
      enabled: true,
      disabledAt: null,
      disabledReason: null,
      consecutiveFailures: 0,
      addressAllowlist: [],
      domainAllowlist: [],
      lastDeliveryAt: null,
    },
    /** Each as `{ method, path, query }`. */
    requests: [],
    /** The id of each event that was sent again. */
    replayed: [],
    /** The endpoint's status for a replay, or null for no answer. */
    endpoint: (_eventId) => 204,
    /** May answer a request in the mock's place, with `[status, body, headers]`. */
    intercept: (_request) => undefined,

    /** Adds an event whose attempts are `{ minute: status }`. */
    event(
      id,
      attempts,
      { type = 'email.bounced', nextAttemptAt = null, replayRefusal = null } = {},
    ) {
      const payload = { id, type, createdAt: minute(0), data: { recipient: 'a@example.com' } }
      const tries = Object.entries(attempts).map(([at, status]) => attempt(minute(+at), status))
      for (const [index, each] of tries.entries())
        each.nextAttemptAt = tries[index + 1]?.createdAt ?? nextAttemptAt
      record({ payload, replayRefusal, attempts: [] }, tries)
    },

    change(at, type, reason = null) {
      activity.push({ id: `act_${++ids}`, createdAt: minute(at), type })
      if (type === 'enabled')
        Object.assign(mock.webhook, { enabled: true, disabledAt: null, disabledReason: null })
      if (type.endsWith('disabled'))
        Object.assign(mock.webhook, {
          enabled: false,
          disabledAt: minute(at),
          disabledReason: reason,
        })
    },

    /** Runs the command line against this mock. */
    cli: (args) =>
      cli(args, { env: { OPENEMAIL_BASE_URL: `${origin}/v1/`, OPENEMAIL_API_KEY: apiKey } }),
  }

  function attempt(createdAt, status, responseCode = status === 'delivered' ? 204 : 500) {
    const error = status === 'delivered' ? null : responseCode ? `HTTP ${responseCode}` : 'timeout'
    const id = `del_${++ids}`
    return { id, status, responseCode, durationMs: 12, error, createdAt, nextAttemptAt: null }
  }

  function record(event, tries) {
    const attempts = rows === 'attempt' ? event.attempts : []
    for (const each of tries) attempts.push({ ...each, attempt: attempts.length + 1 })
    const { id, createdAt } = tries[0]
    const listed = rows === 'attempt' ? attempts : [{ ...attempts.at(-1), id, createdAt }]
    const { id: eventId, type: eventType } = event.payload
    for (const each of listed) {
      const row = { ...each, eventId: eventIds ? eventId : null, eventType, maxAttempts: 5 }
      log.set(row.id, { row, event, attempts })
    }
  }

  function page(items, { status, since, until, limit = 25, cursor = 0 }) {
    if (limit > 100) return refusal(422, 'invalid_parameter')
    const all = items
      .filter((item) => !status || item.status === status)
      .filter(({ createdAt }) => !(createdAt < since || createdAt > until))
      .sort(ORDERS[order])
    const end = +cursor + +limit
    const hasMore = end < all.length
    return [200, { data: all.slice(+cursor, end), hasMore, nextCursor: hasMore ? `${end}` : null }]
  }

  const replayRefusal = (event) =>
    mock.webhook.enabled ? event.replayRefusal : { code: 'webhook_disabled', message: 'It is off.' }

  function replay({ row, event }) {
    const refused = replayRefusal(event)
    if (refused) return refusal(409, refused.code, refused.message)
    const eventId = event.payload.id
    mock.replayed.push(eventId)
    const code = mock.endpoint(eventId)
    const made = attempt(
      new Date().toJSON(),
      code >= 200 && code < 300 ? 'delivered' : 'failed',
      code,
    )
    record(event, [made])
    const { id, status, responseCode, durationMs, error } = made
    return [
      200,
      { id, replayOf: row.id, eventId, delivery: { status, responseCode, durationMs, error } },
    ]
  }

  function route({ method, path, query }) {
    const [, id] = /^\/webhooks\/wh_1\/deliveries\/([^/]+)/.exec(path) ?? []
    const found = id && log.get(decodeURIComponent(id))
    switch (`${method} ${found ? path.replace(id, ':id') : path}`) {
      case 'GET /webhooks/wh_1':
        return [200, mock.webhook]
      case 'GET /webhooks/wh_1/activity':
        return page(activity, query)
      case 'GET /webhooks/wh_1/deliveries':
        return page(
          Array.from(log.values(), ({ row }) => row),
          query,
        )
      case 'GET /webhooks/wh_1/deliveries/:id': {
        const { row, event, attempts } = found
        const { payload } = event
        return [
          200,
          { ...row, payload, responseBody: null, attempts, replayRefusal: replayRefusal(event) },
        ]
      }
      case 'POST /webhooks/wh_1/deliveries/:id/replay':
        return replay(found)
      default:
        return refusal(404, 'resource_not_found')
    }
  }

  const origin = await listen((req, res) => {
    const { pathname, searchParams } = new URL(req.url, 'http://127.0.0.1')
    const path = /^\/v1(\/.*)/.exec(pathname)?.[1] ?? ''
    const request = { method: req.method, path, query: Object.fromEntries(searchParams) }
    mock.requests.push(request)
    const [status, body, headers] =
      req.headers.authorization === `Bearer ${apiKey}`
        ? (mock.intercept(request) ?? route(request))
        : refusal(401, 'invalid_api_key')
    res.writeHead(status, { 'content-type': 'application/json', ...headers })
    res.end(JSON.stringify(body))
  })
  return mock
}
