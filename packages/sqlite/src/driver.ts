// As a namespace, since the usual banner of an ES bundle declares `createRequire` itself.
import * as nodeModule from 'node:module'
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

export type Driver = new (path: string) => SqliteDatabase

declare const __non_webpack_require__: NodeJS.Require | undefined

function requireBetterSqlite(): Driver {
  // Webpack freezes `import.meta.url` to a path on the building machine, so it gets a plain `require`.
  if (typeof __non_webpack_require__ === 'function')
    return __non_webpack_require__('better-sqlite3')
  // Spelled out, so that tools which trace a build's files can follow it.
  if (import.meta.url) return nodeModule.createRequire(import.meta.url)('better-sqlite3')
  // CommonJS has no `import.meta`, and once it is bundled into an ES module, no `__filename` either.
  const from = typeof __filename === 'string' ? __filename : (process.argv[1] as string)
  return nodeModule.createRequire(from)('better-sqlite3')
}

function loadDriver(): Driver {
  const builtIn = process.getBuiltinModule('node:sqlite') as { DatabaseSync: Driver } | undefined
  if (builtIn) return builtIn.DatabaseSync
  try {
    return requireBetterSqlite()
  } catch (cause) {
    throw new WebhookConfigError(
      'driver_missing',
      `Node ${process.versions.node} has no node:sqlite. Run \`npm install better-sqlite3@12\`, or use Node 24. In a bundled build, also add \`import 'better-sqlite3'\`.`,
      { cause },
    )
  }
}

/** The first value that a pragma returns. */
export const pragma = (db: SqliteDatabase, name: string): number =>
  Number(Object.values(db.prepare(`PRAGMA ${name}`).get() as object)[0])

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
