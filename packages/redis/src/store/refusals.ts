import { WebhookConfigError, WebhookError } from '@openemail-webhooks/core'

/** Why an event cannot be acknowledged. */
export type Refusal =
  { reason: 'settings'; lacksAof: boolean; evicts: boolean } | { reason: keyof typeof OUTAGES }

const OUTAGES = {
  full: 'Redis is at or near its `maxmemory`, so new events are refused while the backlog drains. Raise `maxmemory`, or discard dead events.',
  replicaLeft:
    'Redis has just lost a replica, as it does in a failover, so it could lose this event. This passes within 30 s; check the replicas if it comes back.',
  unconfirmed:
    'A replica of Redis did not confirm the event in time, so a failover could lose it. Check that every replica is up and in step.',
  noReplica:
    "Redis has no replica, and `durability: 'replicas'` needs one. Add a replica, or set `appendonly yes` and leave that option out.",
}

export function errorOf(refusal: Refusal): WebhookError {
  if (refusal.reason !== 'settings')
    return new WebhookError('store_unavailable', OUTAGES[refusal.reason])
  const { lacksAof, evicts } = refusal
  const settings = [lacksAof && '`appendonly yes`', evicts && '`maxmemory-policy noeviction`']
  const withReplicas = lacksAof
    ? " If it has replicas and no append-only file, as on ElastiCache, pass `durability: 'replicas'` to redisStore."
    : ''
  return new WebhookConfigError(
    'backend_not_durable',
    `This Redis can lose events that it has acknowledged. Set ${settings.filter(Boolean).join(' and ')} on the server, or pass \`acceptDataLoss: true\` to the queue.${withReplicas}`,
  )
}
