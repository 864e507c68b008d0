export type { RedisClient } from './store/client.ts'
export { type RedisStoreOptions, redisStore } from './store/store.ts'
