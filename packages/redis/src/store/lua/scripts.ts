import { createHash } from 'node:crypto'
import { FINISHED_STATES, OWED_STATES } from '@openemail-webhooks/core/backend'
import { ARRIVALS } from './arrivals.ts'
import { CHANGES } from './changes.ts'
import { KEY_NAMES } from './keys.ts'
import { RECORDS } from './records.ts'
import { SEARCH } from './search.ts'
import { SERVER } from './server.ts'
import { VERSION_1 } from './version-1.ts'
import { WORK } from './work.ts'
import { WRITES } from './writes.ts'

export interface Script {
  source: string
  sha: string
}

export const VERSION = 2

function script(...parts: string[]): Script {
  const source = parts.join('')
  return { source, sha: createHash('sha1').update(source).digest('hex') }
}

const luaList = (words: readonly string[]): string => `{ '${words.join("', '")}' }`

const CLOCK = `
local time = redis.call('TIME')
local nowMicros = time[1] * 1000000 + time[2]
local now = math.floor(nowMicros / 1000)
`

const START = `
local VERSION = ${VERSION}
local STATES = ${luaList([...OWED_STATES, ...FINISHED_STATES])}
local keys = {}
for index, name in ipairs(${luaList(KEY_NAMES)}) do keys[name] = KEYS[index] end

local stored = redis.call('HMGET', keys.meta, 'version', 'position', 'finishedBytes', 'replicas')
if (tonumber(stored[1]) or 0) > VERSION then return { cjson.encode({ newerVersion = stored[1] }) } end
local meta = {
  position = tonumber(stored[2]) or 0,
  finishedBytes = tonumber(stored[3]) or 0,
  replicas = stored[4] or '{}',
}

local calls, reply, attachments = {}, { isFirstEvent = meta.position == 0 }, { '' }

-- Bodies travel beside the JSON, which holds their index.
local function attach(body)
  table.insert(attachments, body)
  return #attachments - 1
end

local function map(list, convert)
  local converted = {}
  for index, item in ipairs(list) do converted[index] = convert(item) end
  return converted
end
`

const RUN = `
reply.results = map(cjson.decode(ARGV[1]), function(call) return calls[call.name](call) end)
flush()
if isWriting then
  redis.call('HSET', keys.meta, 'version', VERSION, 'position', meta.position,
    'finishedBytes', meta.finishedBytes, 'replicas', meta.replicas)
end
attachments[1] = cjson.encode(reply)
return attachments
`

/** Makes a list of calls on one name. `ARGV` is that list as JSON, and then its bodies. */
export const CALLS: Script = script(
  ...[CLOCK, START, SERVER, VERSION_1, WRITES, RECORDS, WORK, ARRIVALS, SEARCH, CHANGES, RUN],
)

// These touch keys that lie in other slots of a cluster.

export const READ_VERSION_1: Script = script(CLOCK, VERSION_1, 'return readVersion1(KEYS[1])')
export const FENCE_VERSION_1: Script = script(CLOCK, VERSION_1, 'return fenceVersion1(KEYS[1])')
export const LIST_NAMES: Script = script(`return redis.call('SMEMBERS', KEYS[1])`)
/** Its first write needs no memory, so it runs on a full server too. */
export const ADD_NAME: Script = script(`
redis.call('SREM', KEYS[1], ARGV[1])
return redis.call('SADD', KEYS[1], ARGV[1])`)
