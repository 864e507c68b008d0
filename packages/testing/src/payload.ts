import { requireOption } from '@openemail-webhooks/core/backend'
import type { Payload, Scheme } from '@openemail-webhooks/core/schemes'

const PATH = Symbol('path')

/** Stands in for a payload, and remembers by which fields each value was reached. */
const tracer = (path: string[]): Payload =>
  new Proxy({}, { get: (_, field) => (field === PATH ? path : tracer([...path, String(field)])) })

function withValue(payload: Payload | undefined, path: string[], value: string): Payload {
  const [field, ...deeper] = path as [string, ...string[]]
  return { ...payload, [field]: deeper.length ? withValue(payload?.[field], deeper, value) : value }
}

/** What a sender puts in every body, besides the id, the type and the data. */
function usualFields(sender: string, now: Date): Payload {
  const fields: Record<string, Payload> = {
    openEmail: { createdAt: now.toISOString() },
    nextmail: { createdAt: now.toISOString() },
    stripe: { object: 'event', created: Math.floor(now.getTime() / 1000) },
    standardWebhooks: { timestamp: now.toISOString() },
    slack: { type: 'event_callback' },
  }
  return fields[sender] ?? {}
}

/** A payload with the id and the type wherever the scheme looks for them, a house style included. */
export function payloadFor(
  scheme: Scheme<unknown>,
  event: { id: string; type: string; data: unknown },
): Payload {
  const { data } = event
  requireOption(
    !scheme.bare || (data && typeof data === 'object' && !Array.isArray(data)),
    `With ${scheme.name}, the data is the payload itself. Pass an object.`,
  )
  let payload: Payload = {
    ...usualFields(scheme.name, new Date()),
    ...(scheme.bare ? (data as Payload) : { data }),
  }
  const places = scheme.identify(tracer([]), () => undefined)
  for (const label of ['id', 'type'] as const) {
    const path: string[] | undefined = Object(places[label])[PATH]
    if (path) payload = withValue(payload, path, event[label])
  }
  const action = scheme.actions && /\.(.+)/s.exec(event.type)?.[1]
  return action ? { ...payload, action } : payload
}
