// How to talk to OpenEmail's REST API: the key, retries, pages and refusals.

import { setTimeout as pause } from 'node:timers/promises'
import { messageOf, requireOption } from '@openemail-webhooks/core/backend'
import { conceal, note } from '../output.ts'

export type Query = Record<string, string | undefined>

/** Each call throws a `Refusal` for a status outside 2xx. No reply or error holds the key. */
export interface Http {
  /** Tried up to three times, as OpenEmail's own SDKs do. */
  get(path: string[], query?: Query): Promise<unknown>
  /** Every item of a list. A page is read only when it is needed. */
  list(path: string[], query?: Query): AsyncIterable<unknown>
  /** Never tried again: the first try may have taken effect. */
  post(path: string[]): Promise<unknown>
}

export class Refusal extends Error {
  readonly status: number
  readonly code: string

  constructor(status: number, json: unknown) {
    const { code = `http_${status}`, message = '', requestId } = Object(Object(json).error)
    const parts = [
      `OpenEmail answered ${status} (${code}).`,
      message,
      requestId && `(request ${requestId})`,
      [401, 403].includes(status) &&
        'Check that OPENEMAIL_API_KEY is right, with the scopes webhooks:read and webhooks:write.',
      status === 404 && 'Check --webhook and OPENEMAIL_BASE_URL.',
      (status === 429 || status >= 500) && 'Run this again later.',
    ]
    super(parts.filter(Boolean).join(' '))
    this.status = status
    this.code = String(code)
  }
}

const TIMEOUT_MS = 30_000
const GET_RETRIES = 2
const PASSING_STATUSES = [408, 500, 502, 503, 504]
const MAX_RETRY_AFTER_MS = 60_000
const FULL_PAGE = '100'
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/

/** In a URL, an empty segment or one of dots would name another path. */
export const isId = (text: string): boolean => !/^\.{0,2}$/.test(text)

/** How long to wait before another try, if there is to be one. */
function retryDelayMs({ status, headers }: Response, retries: number): number | undefined {
  const value = headers.get('retry-after') ?? ''
  const askedMs = /^\d+$/.test(value)
    ? Number(value) * 1000
    : Math.max(Date.parse(value) - Date.now(), 0)
  const asked = askedMs <= MAX_RETRY_AFTER_MS ? askedMs : undefined
  if (status === 429) return asked
  return PASSING_STATUSES.includes(status) ? (asked ?? 500 * 2 ** retries) : undefined
}

export function openEmailHttp(key: string, baseUrl = 'https://api.openemail.uk'): Http {
  const base = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined
  requireOption(
    base &&
      (base.protocol === 'https:' || (base.protocol === 'http:' && LOOPBACK.test(base.hostname))) &&
      !base.username &&
      !base.password,
    'Set OPENEMAIL_BASE_URL to an https URL with no credentials in it. Plain http is for loopback only.',
  )
  requireOption(/^[!-~]+$/.test(key), 'OPENEMAIL_API_KEY has a blank or a stray character in it.')
  const root = base.origin + base.pathname.replace(/\/+$/, '')

  async function call(method: string, path: string[], query: Query = {}): Promise<Response> {
    const url = new URL(`${root}/${path.map(encodeURIComponent).join('/')}`)
    for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value)
    try {
      return await fetch(url, {
        method,
        headers: { authorization: `Bearer ${key}`, accept: 'application/json' },
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      })
    } catch (error) {
      throw new Error(
        `No answer from ${url.origin} (${messageOf(Object(error).cause ?? error)}). Check the network and OPENEMAIL_BASE_URL.`,
      )
    }
  }

  // A server may repeat the key in any field, so it is taken out before anything reads a reply.
  const withoutKey = (_name: string, value: unknown): unknown =>
    typeof value === 'string' ? conceal(value, key) : value

  async function read(response: Response): Promise<unknown> {
    const json = await response
      .text()
      .then((text) => JSON.parse(text, withoutKey))
      .catch(() => undefined)
    if (!response.ok) throw new Refusal(response.status, json)
    if (json === undefined)
      throw new Error('The reply is not whole JSON. Check the network and OPENEMAIL_BASE_URL.')
    return json
  }

  async function get(path: string[], query?: Query): Promise<unknown> {
    for (let retries = 0; ; retries++) {
      const response = await call('GET', path, query)
      const delayMs = retries < GET_RETRIES ? retryDelayMs(response, retries) : undefined
      if (delayMs === undefined) return read(response)
      await response.body?.cancel()
      note(`OpenEmail answered ${response.status}. Trying again in ${delayMs} ms.`)
      await pause(delayMs)
    }
  }

  async function* list(path: string[], query?: Query): AsyncIterable<unknown> {
    const cursors = new Set<string | undefined>()
    let cursor: string | undefined
    do {
      cursors.add(cursor)
      const page = await get(path, { ...query, limit: FULL_PAGE, cursor })
      const { data, hasMore, nextCursor } = Object(page)
      if (!Array.isArray(data))
        throw new Error('The reply is not a page of a list. Check OPENEMAIL_BASE_URL.')
      yield* data
      // An empty page is not the end.
      cursor = hasMore !== false && nextCursor ? String(nextCursor) : undefined
    } while (!cursors.has(cursor))
  }

  return { get, list, post: async (path) => read(await call('POST', path)) }
}
