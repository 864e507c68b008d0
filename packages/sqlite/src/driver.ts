import { createRequire } from 'node:module'
import { WebhookConfigError } from '@openemail-webhooks/core'

export interface SqliteStatement {
  run(...parameters: unknown[]): { changes: number | bigint }
  get(...parameters: unknown[]): unknown
  all(...parameters: unknown[]): unknown[]
}

/** What `node:sqlite` and better-sqlite3 have in common. */
export interface SqliteDatabase {
  prepare(sql: string): SqliteStatement
  exec(sql: string): unknown
  close(): unknown
}

type Driver = new (path: string) => SqliteDatabase

function loadDriver(): Driver {
  const builtIn = process.getBuiltinModule('node:sqlite') as { DatabaseSync: Driver } | undefined
  if (builtIn) return builtIn.DatabaseSync
  try {
    return createRequire(import.meta.url)('better-sqlite3')
  } catch (cause) {
    throw new WebhookConfigError(
      'driver_missing',
      `Node ${process.versions.node} has no node:sqlite. Run \`npm install better-sqlite3@12\`, or use Node 24.`,
      { cause },
    )
  }
}

export function openFile(path: string): SqliteDatabase {
  const Database = loadDriver()
  try {
    return new Database(path)
  } catch (cause) {
    throw new Error(
      `${path} cannot be opened; its folder must exist and be writable: ${(cause as Error).message}`,
      { cause },
    )
  }
}
