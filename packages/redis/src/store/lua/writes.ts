/** How the script writes: even on a full server, and with as few commands as it can. */
export const WRITES = `
local isWriting, isFull = false, false

-- At maxmemory, Redis stops a script whose first write needs memory, and lets any other run to its
-- end. So the first write here tells whether it is full, and the second lets the backlog drain.
local function beginWrite()
  if isWriting then return end
  isWriting = true
  isFull = type(redis.pcall('HSET', keys.meta, 'version', VERSION)) == 'table'
  if isFull then redis.call('HDEL', keys.meta, '') end
  -- A server that evicts may have taken the records and left their indexes.
  if redis.call('EXISTS', keys.records) == 0 then
    for name, key in pairs(keys) do
      if name ~= 'meta' and name ~= 'remembered' then redis.call('UNLINK', key) end
    end
    meta.finishedBytes = 0
  end
end

-- Lua cannot pass many more to one command.
local MAX_ARGUMENTS = 4000
local pending = {}

local function flushKey(key)
  redis.call(unpack(pending[key]))
  pending[key] = nil
end

local function flush()
  for key in pairs(pending) do flushKey(key) end
end

-- A command costs more than its arguments, so like writes to one key are joined until the next flush.
local function write(command, key, first, second)
  local joined = pending[key]
  if joined and (joined[1] ~= command or #joined > MAX_ARGUMENTS) then flushKey(key) end
  if not pending[key] then
    beginWrite()
    joined = { command, key }
    pending[key] = joined
  end
  local length = #joined
  joined[length + 1], joined[length + 2] = first, second
end
`
