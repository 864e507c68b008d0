/** The changes that an operator asks for, and pruning. */
export const CHANGES = `
-- Past this share of maxmemory, finished events give way to those that are still owed.
local HISTORY_SHARE = 0.8
local PRUNE_EVENTS, PRUNE_KEYS = 300, 2000

-- Each gives whether it applies to the record.
local changes = {}

function changes.retry(record)
  if record.state == 'dead' then record.state, record.attempts, record.dueAt = 'waiting', nil, 0 end
  if record.state == 'waiting' and record.dueAt > now then record.dueAt = 0 end
  save(record)
  return true
end

function changes.discard(record)
  if record.keepUntil then
    record.state, record.dueAt, record.lastError, record.cause = 'handled', nil, nil, nil
    save(record)
  else
    remove(record)
  end
  return true
end

function changes.erase(record)
  if not (record.bytes or record.details or record.lastError) then return false end
  setBody(record, nil)
  record.details, record.lastError, record.cause = nil, nil, nil
  save(record)
  return true
end

function changes.replay(record)
  if not record.bytes then return false end
  record.state, record.dueAt, record.replays = 'waiting', 0, (record.replays or 0) + 1
  record.attempts, record.lastError, record.cause = nil, nil, nil
  save(record)
  return true
end

function changes.replayFresh(record)
  record.generation = (record.replays or 0) + 1
  return changes.replay(record)
end

function calls.change(call)
  local isWanted, count = {}, 0
  for _, state in ipairs(call.states) do isWanted[state] = true end
  for _, key in ipairs(call.keys) do
    local record = load(key)
    if record and isWanted[record.state] and changes[call.change](record) then count = count + 1 end
  end
  return count
end

local function oldestFinished()
  local found = {}
  for state in pairs(FINISHED) do
    local entries = redis.call('ZRANGE', keys[state], 0, PRUNE_EVENTS - 1, 'WITHSCORES')
    for index = 1, #entries, 2 do
      table.insert(found, { state = state, key = entries[index], position = tonumber(entries[index + 1]) })
    end
  end
  table.sort(found, function(a, b) return a.position < b.position end)
  return found
end

local function roomForHistory()
  if isFull or usesMoreThan(HISTORY_SHARE) then return 0 end
  -- Eviction would take all the records at once, so they are kept well short of it.
  local limit = infoNumber('memory', 'maxmemory')
  return evicts() and limit > 0 and limit / 4 or math.huge
end

local function pruneRecords(maxAgeMs, maxBytes)
  local oldest = oldestFinished()
  maxBytes = math.min(maxBytes, roomForHistory())
  for index, entry in ipairs(oldest) do
    if entry.position >= nowMicros - maxAgeMs * 1000 and meta.finishedBytes <= maxBytes then return false end
    local record = load(entry.key)
    if record then remove(record) else write('ZREM', keys[entry.state], entry.key) end
    if index == PRUNE_EVENTS then return true end
  end
  return false
end

local function forgetKeys()
  -- A server that is meant to evict may be unable to evict this key, so its oldest entries go early.
  if isFull and evicts() then redis.call('ZREMRANGEBYRANK', keys.remembered, 0, PRUNE_KEYS - 1) end
  local count = math.min(redis.call('ZCOUNT', keys.remembered, '-inf', now), PRUNE_KEYS)
  if count > 0 then redis.call('ZREMRANGEBYRANK', keys.remembered, 0, count - 1) end
  return count == PRUNE_KEYS
end

function calls.prune(call)
  if meta.position == 0 and redis.call('EXISTS', keys.records) == 0 then return false end
  beginWrite()
  local hasMore = pruneRecords(call.maxAgeMs, call.maxBytes)
  return forgetKeys() or hasMore
end
`
