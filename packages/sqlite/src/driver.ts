import { createRequire } from 'node:module'
import { WebhookConfigError } from '@openemail-webhooks/core'

export interface SqliteStatement {
  run(...parameters: unknown[]): { changes: number | bigint }
  get(...parameters: unknown[]): object | undefined
  all(...parameters: unknown[]): object[]
}

/** What `node:sqlite` and better-sqlite3 have in common. */
export interface SqliteDatabase {
  prepare(sql: string): SqliteStatement
  exec(sql: string): unknown
  close(): unknown
  /** Never set: it makes an `async` step in `ctx.once` a type error. */
  readonly '~synchronous'?: true
}

type Driver = new (path: string) => SqliteDatabase

declare const __non_webpack_require__: NodeJS.Require | undefined

function loadDriver(): Driver {
  const builtIn = process.getBuiltinModule('node:sqlite') as { DatabaseSync: Driver } | undefined
  if (builtIn) return builtIn.DatabaseSync
  try {
    // Both calls are spelled so that Next's file tracing copies the driver into a standalone build.
    // Webpack needs its own, as it freezes `import.meta.url` to a path on the building machine.
    if (typeof __non_webpack_require__ === 'function')
      return __non_webpack_require__('better-sqlite3')
    const load = createRequire(import.meta.url)
    return load('better-sqlite3')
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
