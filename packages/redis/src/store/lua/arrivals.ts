/** The calls that bring an event in. */
export const ARRIVALS = `
-- Past this share of maxmemory new events are refused. The rest is for the backlog's tickets and results.
local QUEUE_SHARE = 0.9

local function highestPosition(from, to)
  local highest
  for _, state in ipairs(STATES) do
    local found = redis.call('ZREVRANGEBYSCORE', keys[state], to, from, 'WITHSCORES', 'LIMIT', 0, 1)
    if found[2] then highest = math.max(highest or 0, tonumber(found[2])) end
  end
  return highest
end

local function newPosition(receivedAt)
  local position = math.max(nowMicros, meta.position + 1)
  if receivedAt and receivedAt < now then
    flush()
    position = math.floor(math.max(receivedAt, 0)) * 1000
    position = highestPosition(position, position + 999) or position
    while highestPosition(position, position) do position = position + 1 end
  end
  meta.position = math.max(meta.position, position)
  return positionText(position)
end

-- Counts a delivery, and gives its record. A new one has no state yet.
local function deliver(call, record)
  record = record or {
    key = call.key, id = call.id, type = call.type, tenant = call.tenant,
    position = newPosition(call.receivedAt), deliveries = 0,
  }
  record.deliveries = record.deliveries + 1
  return record
end

local function replaceContent(record, call)
  record.type = call.type
  if call.body then setBody(record, ARGV[call.body]) end
end

-- Gives whether version 1 handled the event, and for how long its claim still holds it.
local function consultVersion1(call, record)
  local past = call.version1 or fenceVersion1(KEYS[call.version1Key])
  if record then record.isHeld = past ~= 'handled' and past > 0 or nil end
  if past ~= 'handled' then return false, past end
  if record and not record.keepUntil and record.state ~= 'running' then
    record.state, record.keepUntil = 'handled', now
    record.dueAt, record.lastError, record.cause = nil, nil, nil
  end
  return true, 0
end

local durabilityCheck

local function refusalOf(call, isNew)
  if call.durability then
    durabilityCheck = durabilityCheck or { checkDurability(call.durability) }
    if durabilityCheck[1] then return durabilityCheck[1] end
    if durabilityCheck[2] > 0 then
      reply.replication = { primary = infoField('replication', 'master_replid'), replicas = durabilityCheck[2] }
    end
  end
  -- An adopted job is in memory already, and its queue deletes it next.
  if not isNew or call.name == 'adopt' then return nil end
  if isFull or (call.name == 'enqueue' and usesMoreThan(QUEUE_SHARE)) then return { reason = 'full' } end
end

-- What all arrivals share. The given function sees only events that have not been handled.
local function arrival(take)
  return function(call)
    beginWrite()
    local record = load(call.key)
    local isHandled = record and record.keepUntil or not record and isRemembered(call.key)
    local refusal = refusalOf(call, not record and not isHandled)
    if refusal then return { refusal = refusal } end
    local wasHandled, heldMs = consultVersion1(call, record)
    if not isHandled and not wasHandled then return take(call, record, heldMs) end
    if record then save(deliver(call, record)) end
    return 'handled'
  end
end

local function answer(call, record, outcome)
  if record then save(deliver(call, record)) end
  return outcome
end

calls.accept = arrival(function(call, record, heldMs)
  if owns(record, call.token) then return { claimed = lease(record, call.token, call.leaseMs) } end
  if record and hasLapsed(record) then return { lapsed = record } end
  if heldMs > 0 or (record and record.state == 'running') then return answer(call, record, 'busy') end
  record = deliver(call, record)
  replaceContent(record, call)
  return { claimed = lease(record, call.token, call.leaseMs) }
end)

calls.ignore = arrival(function(call, record, heldMs)
  if record or heldMs > 0 then return answer(call, record, true) end
  record = deliver(call)
  replaceContent(record, call)
  record.state = 'ignored'
  save(record)
  return true
end)

calls.enqueue = arrival(function(call, record, heldMs)
  local state = record and record.state
  if state == 'waiting' or (state == 'running' and record.isOwed) then return answer(call, record, 'owed') end
  if state == 'running' or heldMs > 0 then return answer(call, record, 'busy') end
  record = deliver(call, record)
  replaceContent(record, call)
  record.state, record.attempts, record.dueAt = 'waiting', nil, now
  save(record)
  return 'added'
end)

calls.adopt = arrival(function(call, record, heldMs)
  local state = record and record.state
  if state == 'waiting' or state == 'running' or (state == 'dead' and call.isDead) then
    return answer(call, record, true)
  end
  record = deliver(call, record)
  replaceContent(record, call)
  local delayMs = math.ceil(math.max(call.delayMs, heldMs))
  record.state = call.isDead and 'dead' or 'waiting'
  record.attempts, record.lastError, record.cause = call.attempts, call.lastError, call.cause
  record.dueAt, record.isHeld = delayMs > 0 and now + delayMs or 0, heldMs > 0 or nil
  save(record)
  return true
end)

-- An event that was adopted while an older process ran it: that one may have finished, or renewed.
function calls.recheck(call)
  local record = load(call.key)
  if not record or record.state ~= 'waiting' then return true end
  beginWrite()
  local _, heldMs = consultVersion1(call, record)
  if heldMs > 0 then record.dueAt = now + heldMs end
  save(record)
  return true
end
`
