import { requireOption } from '@openemail-webhooks/core/backend'
import type { Payload, Scheme } from '@openemail-webhooks/core/schemes'
import { withLabels } from './label.ts'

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
  event: { id: string | undefined; type: string; data: unknown },
  newId: string,
): Payload {
  const { data } = event
  requireOption(
    !scheme.bare || (data && typeof data === 'object' && !Array.isArray(data)),
    `With ${scheme.name}, the data is the payload itself. Pass an object.`,
  )
  const action = scheme.actions && /\.(.+)/s.exec(event.type)?.[1]
  const fields: Payload = {
    ...usualFields(scheme.name, new Date()),
    ...(scheme.bare ? (data as Payload) : { data }),
    ...(action && { action }),
  }
  return withLabels(scheme, fields, event, newId)
}
