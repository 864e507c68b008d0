/** The calls of workers: leases, and the search for what is due. */
export const WORK = `
local function owns(record, token)
  return record and record.state == 'running' and record.token == token
end

local function hasLapsed(record)
  return record.state == 'running' and record.dueAt <= now
end

local function lease(record, token, leaseMs)
  if not owns(record, token) then
    record.isOwed = record.state == 'waiting' or record.state == 'dead' or nil
    record.state, record.token, record.claimedAt, record.isStopping = 'running', token, now, nil
  end
  record.dueAt = now + math.ceil(leaseMs)
  save(record)
  return record
end

function calls.claim(call)
  -- A body may have come in this same batch.
  flush()
  local claims, held = {}, {}
  for _, record in ipairs(loadAll(call.keys)) do
    local isDue = record.state == 'waiting' and record.dueAt <= now
    if isDue and record.isHeld then
      table.insert(held, record.key)
    elseif isDue or owns(record, call.token) then
      local body = redis.call('HGET', keys.bodies, record.key)
      if body then
        lease(record, call.token, call.leaseMs)
        table.insert(claims, { record = record, body = attach(body) })
      else
        -- Redis has evicted it, and there is nothing left to run.
        remove(record)
      end
    end
  end
  return { claims = claims, held = held }
end

function calls.renew(call)
  local record = load(call.key)
  if not owns(record, call.token) then return false end
  record.isStopping = call.isStopping or nil
  lease(record, call.token, call.leaseMs)
  return true
end

function calls.settle(call)
  local record = load(call.key)
  if not record or record.token ~= call.token then return false end
  if record.state ~= 'running' then return not call.ifLapsed end
  if call.ifLapsed and not hasLapsed(record) then return false end
  record.state, record.attempts = call.state, call.attempts
  record.lastError, record.cause, record.runs = call.lastError, call.cause, call.runs
  record.crashes = call.crashes > 0 and call.crashes or nil
  record.details = call.details ~= '' and call.details or nil
  record.dueAt = call.state == 'waiting' and now + math.ceil(call.delayMs) or nil
  record.claimedAt, record.isOwed, record.isStopping = nil, nil, nil
  if call.ifLapsed then record.token = nil end
  if call.state == 'handled' then record.keepUntil = now + math.ceil(call.keepMs) end
  if record.bytes and not call.keepsBody then setBody(record, nil) end
  save(record)
  return true
end

function calls.stateOf(call)
  local record = load(call.key)
  return record and record.state or isRemembered(call.key) and 'handled'
end

local function overdue(timer, byMs, limit)
  return redis.call('ZRANGEBYSCORE', timer, '-inf', nowMicros - byMs * 1000, 'LIMIT', 0, limit)
end

local function dueOf(record)
  return { key = record.key, bytes = record.bytes or 0, crashes = record.crashes or 0 }
end

function calls.survey()
  local longest = loadAll(overdue(keys.due, 0, 1))[1]
  return {
    hasLapsed = #overdue(keys.leases, 0, 1) > 0,
    hasUnticketed = redis.call('EXISTS', keys.unticketed) == 1,
    longestWaitMs = longest and now - longest.dueAt or 0,
  }
end

function calls.due(call)
  local events = {}
  for index, record in ipairs(loadAll(overdue(keys.due, 0, call.limit))) do
    events[index] = dueOf(record)
    events[index].waitedMs = now - record.dueAt
  end
  return events
end

function calls.reissue(call)
  local found = call.waitedMs and overdue(keys.due, call.waitedMs, call.limit)
    or redis.call('ZRANGEBYSCORE', keys.unticketed, '-inf', '+inf', 'LIMIT', 0, call.limit)
  local events = {}
  for index, record in ipairs(loadAll(found)) do
    record.dueAt = now
    save(record)
    events[index] = dueOf(record)
  end
  return events
end

function calls.lapsed(call)
  local found = overdue(keys.leases, 0, call.limit)
  -- This fails on a server that takes no writes, where the holders could not renew either.
  if #found > 0 then beginWrite() end
  return loadAll(found)
end
`
