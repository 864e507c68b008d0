/** What the server says of itself. It is asked in each call, so no answer can go stale. */
export const SERVER = `
local sections = {}

-- A server that will not say gives an empty text, which passes every check.
local function info(section)
  if not sections[section] then
    local text = redis.pcall('INFO', section)
    sections[section] = type(text) == 'string' and text or ''
  end
  return sections[section]
end

local function infoField(section, field)
  local _, colon = string.find(info(section), '\\n' .. field .. ':', 1, true)
  return colon and string.match(info(section), '^%S*', colon + 1)
end

local function infoNumber(section, field)
  return tonumber(infoField(section, field)) or 0
end

local function evicts()
  return (infoField('memory', 'maxmemory_policy') or 'noeviction') ~= 'noeviction'
end

-- A server that evicts is always near its limit, and makes its own room.
local function usesMoreThan(share)
  local limit = infoNumber('memory', 'maxmemory')
  if limit == 0 or evicts() then return false end
  local used = infoNumber('memory', 'used_memory') - infoNumber('memory', 'mem_not_counted_for_evict')
  return used > limit * share
end

-- In a planned failover the old primary goes on taking writes, which are then thrown away. All it
-- sees is that a replica has left, so one that leaves is still expected for this long.
local FAILOVER_MS = 30000

local function countReplicas()
  if infoField('replication', 'repl_backlog_active') ~= '1' then return 0, 0 end
  local _, online = string.gsub(info('replication'), 'state=online', '')
  local primary = infoField('replication', 'master_replid')
  local syncs = infoNumber('stats', 'sync_full') + infoNumber('stats', 'sync_partial_ok')

  local seen = cjson.decode(meta.replicas)
  if seen.primary ~= primary then seen = { primary = primary, syncs = 0, expected = 0 } end
  -- A replica may have come and gone since the last look.
  if seen.syncs ~= syncs and infoNumber('replication', 'connected_slaves') == 0 then
    seen.expected, seen.shortSince = math.max(seen.expected, 1), nil
  end
  seen.syncs, seen.shortSince = syncs, seen.shortSince or now
  if online >= seen.expected or now - seen.shortSince > FAILOVER_MS then
    seen.expected, seen.shortSince = online, nil
  end
  meta.replicas = cjson.encode(seen)
  return online, seen.expected
end

-- Gives why this server could lose an event, or else how many replicas must confirm it.
local function checkDurability(durability)
  local lacksAof = durability == 'aof' and infoField('persistence', 'aof_enabled') == '0'
  if lacksAof or evicts() then return { reason = 'settings', lacksAof = lacksAof, evicts = evicts() } end
  local online, expected = countReplicas()
  if online < expected then return { reason = 'replicaLeft' } end
  if online == 0 and durability == 'replicas' then return { reason = 'noReplica' } end
  return nil, online
end

function calls.replication()
  return info('replication')
end
`
