import { sqliteStore } from '@openemail-webhooks/sqlite'

// One file holds the app's tables and the receiver's, so that `ctx.once` can commit both together.
export const store = sqliteStore(process.env.DATABASE_FILE ?? 'webhooks.db')

export type Database = typeof store.db

let hasTables = false

/** Opens on first use and not on import, since `next build` imports every route. */
export function database(): Database {
  if (!hasTables) {
    store.db.exec(`
      create table if not exists suppressions (
        address text primary key, reason text not null, createdAt text not null
      );
      create table if not exists events (
        id text not null, type text not null, address text, createdAt text not null
      );
    `)
    hasTables = true
  }
  return store.db
}
