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
    // Webpack freezes `import.meta.url` to a path on the building machine, so it gets a plain `require`.
    return typeof __non_webpack_require__ === 'function'
      ? __non_webpack_require__('better-sqlite3')
      : createRequire(import.meta.url)('better-sqlite3')
  } catch (cause) {
    throw new WebhookConfigError(
      'driver_missing',
      `Node ${process.versions.node} has no node:sqlite. Run \`npm install better-sqlite3@12\`, or use Node 24. In a bundled build, also add \`import 'better-sqlite3'\`.`,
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
