/** The calls that only read history. Each does a bounded step, and says where the next one starts. */
export const SEARCH = `
local MAX_TYPES, MAX_CAUSES = 500, 200

local keyAt = {}

-- A range is a run of positions in order: the events in a state, or those with a term.
local function stateRange(state)
  return {
    count = function(from, to) return redis.call('ZCOUNT', keys[state], from, to - 1) end,
    read = function(from, to, isNewest, limit)
      local found = isNewest
        and redis.call('ZREVRANGEBYSCORE', keys[state], to - 1, from, 'WITHSCORES', 'LIMIT', 0, limit)
        or redis.call('ZRANGEBYSCORE', keys[state], from, to - 1, 'WITHSCORES', 'LIMIT', 0, limit)
      local positions = {}
      for index = 1, #found / 2 do
        positions[index] = tonumber(found[2 * index])
        keyAt[positions[index]] = found[2 * index - 1]
      end
      return positions
    end,
  }
end

local function termRange(text)
  local function bounds(from, to)
    return '[' .. text .. '\\0' .. positionText(from), '(' .. text .. '\\0' .. positionText(to)
  end
  return {
    count = function(from, to) return redis.call('ZLEXCOUNT', keys.terms, bounds(from, to)) end,
    read = function(from, to, isNewest, limit)
      local low, high = bounds(from, to)
      local found = isNewest
        and redis.call('ZREVRANGEBYLEX', keys.terms, high, low, 'LIMIT', 0, limit)
        or redis.call('ZRANGEBYLEX', keys.terms, low, high, 'LIMIT', 0, limit)
      return map(found, function(entry) return tonumber(string.sub(entry, -16)) end)
    end,
  }
end

-- The different terms that start with a prefix, found by hopping from one to the next.
local function termsStarting(prefix, after, limit)
  local terms = {}
  while #terms < limit do
    local low = '[' .. (after and after .. '\\1' or prefix)
    local entry = redis.call('ZRANGEBYLEX', keys.terms, low, '(' .. prefix .. '\\255', 'LIMIT', 0, 1)[1]
    if not entry then break end
    after = string.sub(entry, 1, -18)
    table.insert(terms, after)
  end
  return terms
end

-- Each field of the query offers ranges that hold all of its matches. This gives the shortest.
local function bestRanges(query)
  if query.ids then return map(map(query.ids, term.id), termRange) end
  local offers = { map(query.states, stateRange) }
  if query.type then table.insert(offers, { termRange(term.type(query.type)) }) end
  if query.tenant then table.insert(offers, { termRange(term.tenant(query.tenant)) }) end
  if query.cause then
    table.insert(offers, map(query.states, function(state) return termRange(term.cause(query.cause, state)) end))
  end
  if query.typePrefix then
    local types = termsStarting(term.type(query.typePrefix), nil, MAX_TYPES)
    if #types < MAX_TYPES then table.insert(offers, map(types, termRange)) end
  end
  local best, least
  for _, ranges in ipairs(offers) do
    local count = 0
    for _, range in ipairs(ranges) do count = count + range.count(query.from, query.to) end
    if not best or count < least then best, least = ranges, count end
  end
  return best
end

-- The first positions of all the ranges together. What is found narrows the search of the rest.
local function firstPositions(ranges, from, to, isNewest, limit)
  local positions = {}
  local function keepFirst()
    table.sort(positions, isNewest and function(a, b) return a > b end or nil)
    for index = #positions, limit + 1, -1 do positions[index] = nil end
  end
  for _, range in ipairs(ranges) do
    for _, position in ipairs(range.read(from, to, isNewest, limit)) do table.insert(positions, position) end
    if #positions >= 2 * limit then
      keepFirst()
      if isNewest then from = positions[limit] + 1 else to = positions[limit] end
    end
  end
  keepFirst()
  return positions
end

local function findKey(position, states)
  local score = positionText(position)
  for _, state in ipairs(states) do
    local key = redis.call('ZRANGEBYSCORE', keys[state], score, score)[1]
    if key then return key end
  end
end

local function rowAt(position, states)
  local key = keyAt[position] or findKey(position, states)
  local json = key and redis.call('HGET', keys.records, key)
  if not json then return nil end
  local row = cjson.decode(json)
  row.key, row.runs, row.details, row.token = key, nil, nil, nil
  return row
end

local function matches(row, query, ids)
  return (not query.type or row.type == query.type)
    and (not query.typePrefix or string.sub(row.type, 1, #query.typePrefix) == query.typePrefix)
    and (not query.tenant or row.tenant == query.tenant)
    and (not query.cause or row.cause == query.cause)
    and (not query.ids or ids[row.id])
end

-- Looks at up to call.span events.
function calls.list(call)
  local query, rows, ids = call.query, {}, {}
  for _, id in ipairs(query.ids or {}) do ids[id] = true end
  local positions = firstPositions(bestRanges(query), query.from, query.to, call.isNewest, call.span)
  for _, position in ipairs(positions) do
    local row = rowAt(position, query.states)
    if row and matches(row, query, ids) then table.insert(rows, row) end
  end
  return { found = rows, resumeAfter = positions[call.span] and positionText(positions[call.span]) }
end

-- As list, oldest first, with the rows grouped by their cause.
function calls.groupCauses(call)
  local step, groups, byCause = calls.list(call), {}, {}
  for _, row in ipairs(step.found) do
    if row.cause then
      local group = byCause[row.cause] or { count = 0, first = row.position }
      if group.count == 0 then table.insert(groups, group) end
      byCause[row.cause], group.count, group.newest = group, group.count + 1, row
    end
  end
  return { found = groups, resumeAfter = step.resumeAfter }
end

-- The causes of one state, counted in the index alone.
function calls.countCauses(call)
  local terms, groups = termsStarting('c' .. call.state, call.after, MAX_CAUSES), {}
  for _, range in ipairs(map(terms, termRange)) do
    local last = range.read(call.from, call.to, true, 1)[1]
    local newest = last and rowAt(last, { call.state })
    if newest then
      local first = positionText(range.read(call.from, call.to, false, 1)[1])
      table.insert(groups, { count = range.count(call.from, call.to), first = first, newest = newest })
    end
  end
  return { found = groups, resumeAfter = terms[MAX_CAUSES] }
end

function calls.count()
  local counts = {}
  for _, state in ipairs(STATES) do
    if not FINISHED[state] then counts[state] = redis.call('ZCARD', keys[state]) end
  end
  return counts
end

function calls.bodies(call)
  return map(call.keys, function(key)
    local body = redis.call('HGET', keys.bodies, key)
    return body and attach(body)
  end)
end

function calls.runsOf(call)
  local record = load(call.key)
  return record and { runs = record.runs or '', details = record.details or '' } or false
end
`
