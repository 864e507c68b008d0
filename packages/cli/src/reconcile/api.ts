// OpenEmail's calls about one webhook. The types have only the fields that are read.

import { type Http, isId } from './http.ts'

export interface Webhook {
  enabled: boolean
  disabledAt: string | null
  disabledReason: string | null
}

export interface Change {
  /** Such as `disabled`, `auto_disabled`, `enabled` or `secret_rotated`. */
  type: string
  createdAt: string
}

/** One attempt or one whole event: OpenEmail does not say which. */
export interface Row {
  id: string
  eventId: string | null
  eventType: string
  /** `failed` or `delivered`, though there may be others. */
  status: string
  createdAt: string
  nextAttemptAt: string | null
}

export interface Detail {
  payload: { id?: unknown } | null
  attempts: { id: string; status: string }[]
  replayRefusal: { code: string; message: string } | null
}

/** What the webhook's endpoint made of a replay. */
export interface EndpointAnswer {
  status: string
  responseCode: number | null
  error: string | null
}

export interface Span {
  since: Date
  until?: Date
}

export interface WebhookApi {
  webhook(): Promise<Webhook>
  /** In no known order. */
  activity(): AsyncIterable<Change>
  /** In no known order. */
  deliveries(span: Span, status?: 'failed' | 'delivered'): AsyncIterable<Row>
  delivery(id: string): Promise<Detail>
  replay(id: string): Promise<EndpointAnswer>
}

/** The fields without which a wrong reply could pass for good news. */
type Checks<Reply> = { [Field in keyof Reply]?: (value: unknown) => boolean }

const isText = (value: unknown): value is string => typeof value === 'string'
const isTime = (value: unknown): boolean => isText(value) && !Number.isNaN(Date.parse(value))

const WEBHOOK: Checks<Webhook> = { enabled: (value) => typeof value === 'boolean' }
const CHANGE: Checks<Change> = { type: isText, createdAt: isTime }
const ROW: Checks<Row> = {
  id: (value) => isText(value) && isId(value),
  eventId: (value) => isText(value ?? ''),
  eventType: isText,
  status: isText,
  createdAt: isTime,
}
const DETAIL: Checks<Detail> = { attempts: Array.isArray }
const ANSWER: Checks<EndpointAnswer> = { status: isText }

function checked<Reply>(what: string, checks: Checks<Reply>, reply: unknown): Reply {
  for (const field in checks) {
    if (!checks[field]?.(Object(reply)[field]))
      throw new Error(
        `OpenEmail sent ${what} with no usable "${field}". Check OPENEMAIL_BASE_URL, and if it is right, please report this.`,
      )
  }
  return reply as Reply
}

export function webhookApi(http: Http, webhookId: string): WebhookApi {
  const webhook = ['webhooks', webhookId]
  const deliveries = [...webhook, 'deliveries']
  return {
    webhook: async () => checked('a webhook', WEBHOOK, await http.get(webhook)),
    async *activity() {
      for await (const change of http.list([...webhook, 'activity']))
        yield checked('a change', CHANGE, change)
    },
    async *deliveries({ since, until }, status) {
      const query = { status, since: since.toISOString(), until: until?.toISOString() }
      for await (const row of http.list(deliveries, query)) yield checked('a delivery', ROW, row)
    },
    delivery: async (id) => checked('a delivery', DETAIL, await http.get([...deliveries, id])),
    async replay(id) {
      const { delivery } = Object(await http.post([...deliveries, id, 'replay']))
      return checked("the endpoint's answer", ANSWER, delivery)
    },
  }
}
