/**
 * Version 1 kept "1 handled" or "1 claimed <token> <lease's end>" in a key for each event, and
 * refuses a key that starts with another number. So one look at that key, as an event arrives, both
 * learns its past and keeps older processes away from it for a day, which outlasts a deploy.
 */
export const VERSION_1 = `
local FENCE_MS = '86400000'

-- Gives 'handled', or how many more milliseconds a claim holds the event, or 0.
local function readVersion1(key)
  local value = redis.call('GET', key)
  if not value then return 0 end
  if value == '1 handled' then return 'handled' end
  local leaseEnd = string.match(value, '^1 claimed %S+ (%d+)')
  return leaseEnd and math.max(leaseEnd - now, 0) or 0
end

local function fenceVersion1(key)
  local past = readVersion1(key)
  if past == 0 then redis.call('SET', key, '2', 'PX', FENCE_MS) end
  return past
end
`
