import type { Store } from '@openemail-webhooks/core'
import {
  type ClaimState,
  formatTooNew,
  groupCommit,
  messageOf,
  requireOption,
} from '@openemail-webhooks/core/backend'
import { type Connection, createGate } from './gate.ts'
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
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local function write(key, action, token, ms)
  local record = redis.call('GET', key) or '1 '
  local version, state, owner, leaseEnd = string.match(record, '^(%d*) ?(%a*) ?(%S*) ?(%d*)')
  if version ~= '1' then return 'format ' .. version end
  if state ~= 'claimed' or owner ~= token then
    if action ~= 'claim' then return 'lost' end
    if state == 'handled' then return 'handled' end
    if state == 'claimed' and tonumber(leaseEnd) > now then return 'busy' end
  end
  if action == 'release' then
    redis.call('DEL', key)
  elseif action == 'complete' then
    redis.call('SET', key, '1 handled', 'PX', ms)
  else
    local claim = string.format('1 claimed %s %.0f', token, now + ms)
    redis.call('SET', key, claim, 'PX', string.format('%.0f', ms + 86400000))
  end
  return 'claimed'
end

local replies = {}
for i, key in ipairs(KEYS) do replies[i] = write(key, ARGV[3 * i - 2], ARGV[3 * i - 1], ARGV[3 * i]) end
return replies`

type Write = { record: string; args: [action: keyof Store, token: string, ms: string] }
type Writer = (write: Write) => Promise<string>

/** One for each client, so that its listeners do not grow with the number of stores. */
const writers = new WeakMap<RedisClient, Writer>()

/** Waiting writes share one script call, unless the server turns out to be a cluster. */
function writerOn(client: RedisClient): Writer {
  const gate = createGate()
  gate.watch(client)
  let isCluster = false

  function run(writes: Write[]): Promise<string[]> {
    const keys = writes.map(({ record }) => record)
    const args = writes.flatMap((write) => write.args)
    return gate.send(() =>
      'defineCommand' in client
        ? client.eval(SCRIPT, keys.length, ...keys, ...args)
        : client.eval(SCRIPT, { keys, arguments: args }),
    ) as Promise<string[]>
  }

  const grouped = groupCommit<Write, string>(run, {
    isOutage: (error) => !messageOf(error).includes('WRONGTYPE'),
  })

  return async (write) => {
    gate.requireOpen()
    try {
      if (!isCluster) return await grouped(write)
    } catch (error) {
      if (!messageOf(error).includes('CROSSSLOT')) throw error
      isCluster = true
    }
    return (await run([write]))[0] as string
  }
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
  const send = writers.get(client) ?? writerOn(client)
  writers.set(client, send)

  async function write(action: keyof Store, key: string, token: string, ms = 0): Promise<string> {
    const reply = String(
      await send({ record: `${PREFIX}:${key}`, args: [action, token, String(Math.ceil(ms))] }),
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
