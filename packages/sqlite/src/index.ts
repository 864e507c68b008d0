export type { SqliteDatabase } from './driver.ts'
export { hasQueue, type SqliteQueue, sqliteQueue } from './queue.ts'
export { type SqliteStore, sqliteStore } from './store.ts'
