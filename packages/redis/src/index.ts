export { type RedisClient, redisStore } from './store.ts'
