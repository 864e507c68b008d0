import { WebhookConfigError } from '@openemail-webhooks/core'
import type { Session } from './link.ts'

async function check({ queue, run }: Session): Promise<void> {
  const info = await run<string>('info', queue.toKey('meta'))
  const fixes = [
    /^aof_enabled:0/m.test(info) && '`appendonly yes`',
    /^maxmemory_policy:(?!noeviction)/m.test(info) && '`maxmemory-policy noeviction`',
  ].filter(Boolean)
  if (fixes.length === 0) return
  throw new WebhookConfigError(
    'backend_not_durable',
    `This Redis can lose events that it has acknowledged. Set ${fixes.join(' and ')} on the server, or pass \`acceptDataLoss: true\` to bullmqQueue.`,
  )
}

/** A server that will not say passes. A refusal is not remembered, so its fix needs no restart. */
export function requireDurable(session: Session): Promise<void> {
  session.durable ??= check(session).catch((error) => {
    session.durable = undefined
    throw error
  })
  return session.durable
}
