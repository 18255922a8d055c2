import type { Redis, Result } from 'ioredis';
import { COUNTED_PREFIX } from '../tags.js';
import {
  EXPIRY_CHECKS_KEY,
  getActivityKey,
  getCollectionKey,
  getTagIndexKey,
  getTagsKey,
  OUTBOX_KEY,
  PREFIX,
} from './keys.js';

const RECHECK_INTERVAL_MS = 3_600_000;

// Tags are a JSON array of strings without quotes, or '' for none. The id starts at character 18 of a sort key.
const INDEX_FUNCTIONS = `
local function update_tags(collection, position, old, new)
  local index = '${getTagIndexKey('')}' .. collection
  for tag in string.gmatch(old, '"([^"]+)"') do
    if not string.find(new, '"' .. tag .. '"', 1, true) then redis.call('ZREM', index, tag .. ' ' .. position) end
  end
  for tag in string.gmatch(new, '"([^"]+)"') do
    if not string.find(old, '"' .. tag .. '"', 1, true) then redis.call('ZADD', index, 0, tag .. ' ' .. position) end
  end
  if new == '' then redis.call('HDEL', '${getTagsKey('')}' .. collection, position)
  else redis.call('HSET', '${getTagsKey('')}' .. collection, position, new) end
end
local function update_activity(collection, position, activity)
  local index, id = '${getActivityKey('')}' .. collection, string.sub(position, 18)
  if activity == '' then redis.call('ZREM', index, id) else redis.call('ZADD', index, activity, id) end
end
local function remove_from_indexes(collection, position)
  redis.call('ZREM', '${getCollectionKey('')}' .. collection, position)
  redis.call('ZREM', '${EXPIRY_CHECKS_KEY}', collection .. ' ' .. position)
  local tags = redis.call('HGET', '${getTagsKey('')}' .. collection, position)
  if tags then update_tags(collection, position, tags, '') end
end`;

// ARGV: the time; nine values for each key, where version 0 is a removal; then the queue messages.
const COMMIT = `${INDEX_FUNCTIONS}
local now, stored = tonumber(ARGV[1]), {}
for i, key in ipairs(KEYS) do
  local _, position, version, base_version, _, entry = unpack(ARGV, i * 9 - 7, i * 9 - 2)
  local current = redis.call('HMGET', key, 'position', 'version', 'tags', 'activity')
  stored[i] = current
  if version ~= '0' then
    if (current[2] or '0') ~= base_version or (current[1] and current[1] ~= position) then return 0 end
    -- Staged chunks are gone if a document with the same id was removed meanwhile.
    local chunks = string.match(entry, '^@[^:]+')
    if chunks and redis.call('HEXISTS', key, chunks .. ':0') == 0 then return 0 end
  end
end
for i, key in ipairs(KEYS) do
  local collection, position, version, base_version, value, entry, ttl, tags, activity = unpack(ARGV, i * 9 - 7, i * 9 + 1)
  local current = stored[i]
  if version ~= '0' then
    if entry == '' then redis.call('HSET', key, 'version', version, 'value', value, 'activity', activity)
    else redis.call('HSET', key, 'version', version, 'value', value, 'activity', activity, version, entry) end
    if ttl == '' then redis.call('PERSIST', key) else redis.call('PEXPIRE', key, ttl) end
    if activity ~= (current[4] or '') then update_activity(collection, position, activity) end
    if base_version == '0' then redis.call('ZADD', '${getCollectionKey('')}' .. collection, 0, position) end
    if base_version == '0' or tags ~= (current[3] or '') then
      redis.call('HSET', key, 'position', position, 'tags', tags)
      update_tags(collection, position, current[3] or '', tags)
      local check_at = now + (tonumber(ttl) or ${RECHECK_INTERVAL_MS})
      redis.call('ZADD', '${EXPIRY_CHECKS_KEY}', check_at, collection .. ' ' .. position)
    end
  elseif current[1] then
    redis.call('UNLINK', key)
    remove_from_indexes(collection, current[1])
    update_activity(collection, current[1], '')
  end
end
for i = #KEYS * 9 + 2, #ARGV do redis.call('ZADD', '${OUTBOX_KEY}', now, ARGV[i]) end
return 1`;

const REINDEX = `${INDEX_FUNCTIONS}
local collection, position, version, tags, activity = unpack(ARGV)
local current = redis.call('HMGET', KEYS[1], 'position', 'version', 'tags')
if current[1] ~= position or current[2] ~= version then return end
redis.call('HSET', KEYS[1], 'tags', tags, 'activity', activity)
update_tags(collection, position, current[3] or '', tags)
update_activity(collection, position, activity)`;

// The chunks of a document that is never committed expire.
const STAGE_CHUNK = `
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
if redis.call('HEXISTS', KEYS[1], 'version') == 0 then redis.call('PEXPIRE', KEYS[1], ${RECHECK_INTERVAL_MS}) end`;

// ARGV: the time and the batch size. Returns the number of documents checked.
const UNINDEX_EXPIRED = `${INDEX_FUNCTIONS}
local due = redis.call('ZRANGEBYSCORE', '${EXPIRY_CHECKS_KEY}', 0, ARGV[1], 'LIMIT', 0, ARGV[2])
for _, member in ipairs(due) do
  local collection, position, id = string.match(member, '^(%S+) (%d+%.(.*))$')
  local key = '${PREFIX}:doc:' .. collection .. ':' .. id
  local current = redis.call('HGET', key, 'position')
  -- Redis rejects a script when it is out of memory, unless its first write is a removal.
  redis.call('ZREM', '${EXPIRY_CHECKS_KEY}', member)
  if current == position then
    local ttl = redis.call('PTTL', key)
    redis.call('ZADD', '${EXPIRY_CHECKS_KEY}', ARGV[1] + 1 + (ttl < 0 and ${RECHECK_INTERVAL_MS} or ttl), member)
  else
    remove_from_indexes(collection, position)
    if not current then update_activity(collection, position, '') end
  end
end
return #due`;

// Visits each distinct counted tag once: '!' is the character after the space that ends a tag.
const COUNT_TAGS = `
local counts, start = {}, '${COUNTED_PREFIX}'
while true do
  local member = redis.call('ZRANGEBYLEX', KEYS[1], '[' .. start, '(${COUNTED_PREFIX}~', 'LIMIT', 0, 1)[1]
  if not member then return counts end
  local tag = string.match(member, '^%S+')
  local count = redis.call('ZLEXCOUNT', KEYS[1], '[' .. tag .. ' ' .. ARGV[1], '(' .. tag .. ' ' .. ARGV[2])
  table.insert(counts, { tag, count })
  start = tag .. '!'
end`;

const INCREMENT = `
local value = redis.call('INCRBYFLOAT', KEYS[1], ARGV[1])
if redis.call('PTTL', KEYS[1]) < 0 then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end
return { value, redis.call('PTTL', KEYS[1]) }`;

type Argument = string | number;

declare module 'ioredis' {
  interface RedisCommander<Context> {
    commitTransaction(keyCount: number, values: Argument[]): Result<number, Context>;
    reindexDocument(key: string, values: Argument[]): Result<null, Context>;
    stageChunk(key: string, field: string, chunk: Buffer): Result<null, Context>;
    unindexExpired(now: number, limit: number): Result<number, Context>;
    countTags(key: string, from: string, before: string): Result<[tag: string, count: number][], Context>;
    incrementCounter(
      key: string,
      amount: number,
      ttlMs: number,
    ): Result<[value: string, ttlMs: number], Context>;
  }
}

export function defineScripts(redis: Redis): void {
  redis.defineCommand('commitTransaction', { lua: COMMIT });
  redis.defineCommand('reindexDocument', { lua: REINDEX, numberOfKeys: 1 });
  redis.defineCommand('stageChunk', { lua: STAGE_CHUNK, numberOfKeys: 1 });
  redis.defineCommand('unindexExpired', { lua: UNINDEX_EXPIRED, numberOfKeys: 0 });
  redis.defineCommand('countTags', { lua: COUNT_TAGS, numberOfKeys: 1 });
  redis.defineCommand('incrementCounter', { lua: INCREMENT, numberOfKeys: 1 });
}
