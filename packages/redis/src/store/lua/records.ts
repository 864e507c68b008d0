/** Reads and writes records. Only `save` and `remove` change one, so the indexes and totals hold. */
export const RECORDS = `
local FINISHED = { handled = true, ignored = true, failed = true }
-- What a record's entries in the hashes and sorted sets take, and what the allocator rounds up.
local OVERHEAD_BYTES, TERM_BYTES, ROUNDING = 720, 140, 1.1
local MAX_TYPE_TERM = 100

local function digest(text, length)
  return string.sub(redis.sha1hex(text), 1, length)
end

-- Two texts may share a term, so a search still checks each record that it finds.
local term = {
  id = function(id) return 'i' .. digest(id, 12) end,
  tenant = function(tenant) return 'n' .. digest(tenant, 12) end,
  type = function(type) return 't' .. string.sub(type, 1, MAX_TYPE_TERM) end,
  cause = function(cause, state) return 'c' .. state .. digest(cause, 24) end,
}

-- Lua and its JSON would round a number this long, and the padding makes text order numeric.
local function positionText(position)
  return string.format('%016d', position)
end

local function eachTerm(record, visit)
  local suffix = '\\0' .. record.position
  visit(term.id(record.id) .. suffix)
  visit(term.type(record.type) .. suffix)
  if record.tenant then visit(term.tenant(record.tenant) .. suffix) end
  if record.cause then visit(term.cause(record.cause, record.state) .. suffix) end
end

local function addTerm(entry) write('ZADD', keys.terms, '0', entry) end
local function removeTerm(entry) write('ZREM', keys.terms, entry) end

local function timerOf(record)
  if record.state == 'running' then return keys.leases end
  if record.state == 'waiting' then return record.dueAt == 0 and keys.unticketed or keys.due end
end

local function finishedSize(record, json)
  if not FINISHED[record.state] then return 0 end
  local extraTerms = (record.tenant and 1 or 0) + (record.cause and 1 or 0)
  return math.ceil((#json + (record.bytes or 0)) * ROUNDING) + OVERHEAD_BYTES + extraTerms * TERM_BYTES
end

-- How each loaded record is filed, so that a save touches only the indexes that change.
local filed = {}
-- The records that this script has saved, or false if removed. Redis may not know yet.
local saved = {}

local function filingOf(record, json)
  return {
    id = record.id, type = record.type, tenant = record.tenant, cause = record.cause,
    position = record.position, state = record.state, dueAt = record.dueAt,
    size = finishedSize(record, json),
  }
end

local function load(key)
  local json = saved[key]
  if json == nil then json = redis.call('HGET', keys.records, key) end
  if not json then return nil end
  local record = cjson.decode(json)
  record.key = key
  filed[record] = filingOf(record, json)
  return record
end

local function loadAll(eventKeys)
  local records = {}
  for _, key in ipairs(eventKeys) do records[#records + 1] = load(key) end
  return records
end

local timersSet = 0

-- In microseconds, so that events which fall due in one millisecond keep their order.
local function timerScore(record)
  if record.dueAt == 0 then return record.position end
  timersSet = timersSet + 1
  return positionText(nowMicros + (record.dueAt - now) * 1000 + timersSet)
end

-- Moves a record from its old places in the indexes to its new ones. Either may be empty.
local function refile(key, old, new)
  if old.state ~= new.state then
    if old.state then write('ZREM', keys[old.state], key) end
    if new.state then write('ZADD', keys[new.state], new.position, key) end
  end
  local oldTimer, newTimer = timerOf(old), timerOf(new)
  if oldTimer and oldTimer ~= newTimer then write('ZREM', oldTimer, key) end
  if newTimer and (oldTimer ~= newTimer or old.dueAt ~= new.dueAt) then
    write('ZADD', newTimer, timerScore(new), key)
  end
  if old.type ~= new.type or old.cause ~= new.cause or (new.cause and old.state ~= new.state) then
    if old.state then eachTerm(old, removeTerm) end
    if new.state then eachTerm(new, addTerm) end
  end
  meta.finishedBytes = math.max(meta.finishedBytes + (new.size or 0) - (old.size or 0), 0)
end

local function save(record)
  local key = record.key
  record.key = nil
  local json = cjson.encode(record)
  record.key = key
  write('HSET', keys.records, key, json)
  saved[key] = json
  local filing = filingOf(record, json)
  refile(key, filed[record] or {}, filing)
  filed[record] = filing
end

local function setBody(record, body)
  if body then write('HSET', keys.bodies, record.key, body)
  else write('HDEL', keys.bodies, record.key) end
  record.bytes = body and #body
end

-- 120 bits, which is the most that fits in the allocator's 32 bytes.
local function rememberedAs(key)
  return digest(key, 30)
end

local function isRemembered(key)
  return (tonumber(redis.call('ZSCORE', keys.remembered, rememberedAs(key))) or 0) > now
end

local function remove(record)
  setBody(record, nil)
  write('HDEL', keys.records, record.key)
  refile(record.key, filed[record], {})
  saved[record.key] = false
  if (record.keepUntil or 0) > now then
    write('ZADD', keys.remembered, record.keepUntil, rememberedAs(record.key))
  end
end
`
