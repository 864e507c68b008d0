export type { SqliteDatabase } from './driver.ts'
export { sqliteMigrations } from './migrations.ts'
export { type SqliteQueue, sqliteQueue } from './queue.ts'
export { type SqliteStore, sqliteStore } from './store.ts'
