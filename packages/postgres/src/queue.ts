export { pgBossQueue } from './queue/pg-boss-queue.ts'
