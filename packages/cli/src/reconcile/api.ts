import { setTimeout as pause } from 'node:timers/promises'
import { messageOf, requireOption } from '@openemail-webhooks/core/backend'
import { conceal, note } from '../output.ts'

export interface Reply {
  ok: boolean
  status: number
  /** Undefined if the reply is not JSON. */
  json: unknown
  /** These three describe a refusal. */
  code: string
  param: unknown
  message: string
}

export interface Api {
  /** Tried up to three times, as OpenEmail's own SDKs do. */
  get(path: string[], query: Record<string, string | undefined>): Promise<Reply>
  /** Never tried again: the first try may have taken effect. */
  post(path: string[]): Promise<Reply>
}

const TIMEOUT_MS = 30_000
const GET_RETRIES = 2
const PASSING_STATUSES = [408, 500, 502, 503, 504]
const MAX_RETRY_AFTER_MS = 60_000
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/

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

export function openEmailApi(key: string, baseUrl = 'https://api.openemail.uk'): Api {
  const base = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined
  requireOption(
    base &&
      (base.protocol === 'https:' || (base.protocol === 'http:' && LOOPBACK.test(base.hostname))) &&
      !base.username &&
      !base.password,
    'Set OPENEMAIL_BASE_URL to an https URL with no credentials in it. Plain http is for loopback only.',
  )
  requireOption(/^[!-~]+$/.test(key), 'OPENEMAIL_API_KEY has a blank or a stray character in it.')

  function urlOf(path: string[]): URL {
    const segments = path.map(encodeURIComponent).join('/')
    return new URL(`${base?.pathname.replace(/\/+$/, '')}/${segments}`, base)
  }

  async function call(method: string, url: URL): Promise<Response> {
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

  async function replyOf(response: Response): Promise<Reply> {
    const { ok, status } = response
    const json = await response.json().catch(() => undefined)
    const { code = `http_${status}`, message = '', param, requestId } = json?.error ?? {}
    const advice = status === 401 || status === 403 ? ' Check OPENEMAIL_API_KEY.' : ''
    const text = `${status} ${message}${requestId ? ` (request ${requestId})` : ''}`.trim() + advice
    return {
      ok,
      status,
      json,
      param,
      code: conceal(String(code), key),
      message: conceal(text, key),
    }
  }

  return {
    async get(path, query) {
      const url = urlOf(path)
      for (const [name, value] of Object.entries(query))
        if (value) url.searchParams.set(name, value)
      for (let retries = 0; ; retries++) {
        const response = await call('GET', url)
        const reply = await replyOf(response)
        const delayMs = retries < GET_RETRIES ? retryDelayMs(response, retries) : undefined
        if (delayMs === undefined) return reply
        note(`OpenEmail answered ${reply.status}. Trying again in ${delayMs} ms.`)
        await pause(delayMs)
      }
    },
    post: async (path) => replyOf(await call('POST', urlOf(path))),
  }
}
