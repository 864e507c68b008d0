import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sqliteStore } from '@openemail-webhooks/sqlite'
import { startPostgres, startRedis, type TestServer } from '@openemail-webhooks/test-servers'
import pg from 'pg'
import type { Backend } from './plan.ts'

/** A throwaway database, and the ways to take it from the receivers. */
export interface Database extends Omit<TestServer, 'port'> {
  /** The id in each row that `ctx.once` wrote. Redis has no `ctx.once`. */
  writes?(): Promise<string[]>
}

// No unique index: a second write must show, and not be refused.
const CREATE = 'CREATE TABLE writes (id text NOT NULL)'
const SELECT = 'SELECT id FROM writes'
const idsOf = (rows: unknown[]): string[] => (rows as { id: string }[]).map(({ id }) => id)

/** SQLite has no server. Down is a path that cannot be opened; frozen is a held write lock. */
async function sqlite(folder: string): Promise<Database> {
  const home = join(folder, 'sqlite')
  const url = join(home, 'webhooks.db')
  mkdirSync(home)
  let own = sqliteStore(url)
  own.db.exec(CREATE)
  return {
    url,
    writes: async () => idsOf(own.db.prepare(SELECT).all()),
    async kill() {
      await own.close()
      renameSync(home, `${home}-away`)
      writeFileSync(home, '')
    },
    async start() {
      rmSync(home)
      renameSync(`${home}-away`, home)
      own = sqliteStore(url)
    },
    freeze: () => own.db.exec('PRAGMA busy_timeout = 30000; BEGIN IMMEDIATE'),
    thaw: () => own.db.exec('COMMIT'),
    stop: async () => own.close(),
  }
}

async function postgres(): Promise<Database> {
  const server = await startPostgres()
  async function query(sql: string): Promise<unknown[]> {
    const client = new pg.Client({ connectionString: server.url })
    await client.connect()
    return (await client.query(sql).finally(() => client.end())).rows
  }
  await query(CREATE)
  return { ...server, writes: async () => idsOf(await query(SELECT)) }
}

export const startDatabase = (backend: Backend, folder: string): Promise<Database> =>
  ({ sqlite, postgres, redis: () => startRedis() })[backend](folder)
