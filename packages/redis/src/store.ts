import type { Store } from '@openemail-webhooks/core'
import { type ClaimState, formatTooNew, requireOption } from '@openemail-webhooks/core/backend'
import { type Connection, createGate, type Gate } from './gate.ts'
import { PREFIX } from './keys.ts'

interface Ioredis extends Connection {
  defineCommand: unknown
  eval(script: string, keyCount: number, ...keysAndArgs: string[]): Promise<unknown>
}

interface NodeRedis extends Connection {
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>
}

/** A client or a cluster, from ioredis or node-redis. */
export type RedisClient = Ioredis | NodeRedis

// A record is "1 handled" or "1 claimed <token> <lease's end>", where 1 is the format's version.
// A claim's record outlasts its lease by a day: its token owns the key until another takes over.
// A claim succeeds again for its own token, as clients resend commands after a reconnect.
const SCRIPT = `
local action, token, ms = ARGV[1], ARGV[2], ARGV[3]
local record = redis.call('GET', KEYS[1]) or '1 '
local version, state, owner, leaseEnd = string.match(record, '^(%d*) ?(%a*) ?(%S*) ?(%d*)')
if version ~= '1' then return 'format ' .. version end
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
if state ~= 'claimed' or owner ~= token then
  if action ~= 'claim' then return 'lost' end
  if state == 'handled' then return 'handled' end
  if state == 'claimed' and tonumber(leaseEnd) > now then return 'busy' end
end
if action == 'release' then
  redis.call('DEL', KEYS[1])
elseif action == 'complete' then
  redis.call('SET', KEYS[1], '1 handled', 'PX', ms)
else
  local claim = string.format('1 claimed %s %.0f', token, now + ms)
  redis.call('SET', KEYS[1], claim, 'PX', string.format('%.0f', ms + 86400000))
end
return 'claimed'`

const gates = new WeakMap<RedisClient, Gate>()

/** One gate for each client, so that its listeners do not grow with the number of stores. */
function gateOf(client: RedisClient): Gate {
  let gate = gates.get(client)
  if (!gate) {
    gate = createGate()
    gate.watch(client)
    gates.set(client, gate)
  }
  return gate
}

/**
 * Remembers handled events in Redis, one expiring key for each. The client stays yours to close.
 *
 * @example
 * openEmailWebhook({ name: 'billing', store: redisStore(new Redis(url)), on })
 */
export function redisStore(client: RedisClient): Store {
  requireOption(
    typeof client?.eval === 'function' && typeof client.on === 'function',
    'Pass redisStore a client: `new Redis(url)` from ioredis, or `createClient({ url })` from redis.',
  )
  const gate = gateOf(client)

  async function write(action: keyof Store, key: string, token: string, ms = 0): Promise<string> {
    const record = `${PREFIX}:${key}`
    const args = [action, token, String(Math.ceil(ms))]
    const reply = String(
      await gate.send(() =>
        'defineCommand' in client
          ? client.eval(SCRIPT, 1, record, ...args)
          : client.eval(SCRIPT, { keys: [record], arguments: args }),
      ),
    )
    if (reply.startsWith('format ')) throw formatTooNew('A record in Redis', reply.slice(7), 1)
    return reply
  }

  return {
    claim: (...args) => write('claim', ...args) as Promise<ClaimState>,
    extend: async (...args) => (await write('extend', ...args)) !== 'lost',
    complete: async (...args) => (await write('complete', ...args)) !== 'lost',
    async release(key, token) {
      await write('release', key, token)
    },
  }
}
