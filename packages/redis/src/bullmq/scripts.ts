import type { RedisClient } from 'bullmq'

// What BullMQ has no call for. Only `removeIfDead` adds, moves or removes a job.
const SCRIPTS = {
  // In a script, INFO reaches the cluster node that holds the queue, and a refusal is no error.
  info: `
local text = ''
for _, section in ipairs({ 'persistence', 'memory' }) do
  local reply = redis.pcall('INFO', section)
  if type(reply) == 'string' then text = text .. reply end
end
return text`,

  // KEYS: the failed set. ARGV: job ids.
  deadAmong: `
local dead = {}
for _, id in ipairs(ARGV) do
  if redis.call('ZSCORE', KEYS[1], id) then dead[#dead + 1] = id end
end
return dead`,

  // KEYS: the failed set. ARGV: a job's id, and its key.
  removeIfDead: `
if redis.call('ZREM', KEYS[1], ARGV[1]) == 0 then return 0 end
return redis.call('DEL', ARGV[2])`,

  // KEYS: the job. ARGV: the token of its lock.
  forgetStalls: `
if redis.call('GET', KEYS[1] .. ':lock') == ARGV[1] then redis.call('HDEL', KEYS[1], 'stc') end`,

  // KEYS: the active list. ARGV: the start of the jobs' keys.
  countAbandoned: `
local count = 0
for _, id in ipairs(redis.call('LRANGE', KEYS[1], 0, -1)) do
  count = count + 1 - redis.call('EXISTS', ARGV[1] .. id .. ':lock')
end
return count`,

  // Reads jobs, oldest first and without their bodies, from where a given one stands or stood.
  // Its stamp (a score, or its count of starts) tells whether it has left and come back.
  // KEYS: a list or sorted set. ARGV: the start of the jobs' keys, a count, a position, id, stamp.
  read: `
local set, prefix, count, at, id, stamp = KEYS[1], ARGV[1], ARGV[2], ARGV[3] + 0, ARGV[4], ARGV[5]
local ids, scores = {}, {}
if redis.call('TYPE', set).ok == 'zset' then
  if id ~= '' then
    at = redis.call('ZSCORE', set, id) == stamp and redis.call('ZRANK', set, id)
      or redis.call('ZCOUNT', set, '-inf', '(' .. stamp)
  end
  local range = redis.call('ZRANGE', set, at, at + count - 1, 'WITHSCORES')
  for i = 1, #range / 2 do ids[i], scores[i] = range[2 * i - 1], range[2 * i] end
else
  if (redis.call('HGET', prefix .. id, 'ats') or '0') ~= stamp then
    at = 0
  elseif redis.call('LINDEX', set, -at - 1) ~= id then
    local index = redis.call('LPOS', set, id, 'RANK', -1)
    at = index and redis.call('LLEN', set) - index - 1 or 0
  end
  local range = redis.call('LRANGE', set, -at - count, -at - 1)
  for i = 1, #range do ids[i] = range[#range + 1 - i] end
end
local rows, bytes = {}, 0
for i, id in ipairs(ids) do
  local job = redis.call('HMGET', prefix .. id, 'data', 'ats', 'atm', 'timestamp', 'failedReason')
  local data = job[1] or ''
  local body = string.find(data, ',"body":"', 1, true)
  local head = body and string.sub(data, 1, body) .. '"body":""}' or data
  rows[i] = { at + i - 1, id, scores[i] or job[2] or '0', head, job[3] or '0', job[4] or '0', job[5] }
  -- Redis serves nobody else meanwhile, so large bodies end the read early.
  bytes = bytes + #data
  if i > 1 and bytes > 8e6 then break end
end
return rows`,
}

export type RunScript = <Reply>(
  script: keyof typeof SCRIPTS,
  key: string,
  ...args: (string | number)[]
) => Promise<Reply>

export function scriptsOn(client: RedisClient): RunScript {
  for (const [name, lua] of Object.entries(SCRIPTS)) {
    client.defineCommand(`webhooks:${name}`, { numberOfKeys: 1, lua })
  }
  return (script, ...args) => client.runCommand(`webhooks:${script}`, args)
}
