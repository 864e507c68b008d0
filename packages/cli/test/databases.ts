import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createReceiver } from '@openemail-webhooks/core'
import { postgresStore } from '@openemail-webhooks/postgres'
import { pgBossQueue } from '@openemail-webhooks/postgres/queue'
import { redisStore } from '@openemail-webhooks/redis'
import { bullmqQueue } from '@openemail-webhooks/redis/queue'
import { sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'
import { hasPostgres, hasRedis, startPostgres, startRedis } from '@openemail-webhooks/test-servers'
import { Redis } from 'ioredis'
import { Pool } from 'pg'
import { PgBoss } from 'pg-boss'
import { cli, folderWith, secret } from './helpers.ts'

const DATABASES = {
  async sqlite() {
    const place = join(folderWith({ 'webhooks.db': '' }), 'webhooks.db')
    return {
      place,
      store: () => sqliteStore(place),
      queue: () => sqliteQueue(place),
      isUnused: () => readFileSync(place).length === 0,
      sql: async (text) => sqliteStore(place).db.prepare(text).all(),
      setUp: (text) => sqliteStore(place).db.exec(text),
      inStep: (tx, text) => tx.exec(text),
    }
  },
  async postgres(atEnd) {
    const { url, stop } = await startPostgres()
    const [pool, boss] = [new Pool({ connectionString: url }), new PgBoss(url)]
    atEnd(() => Promise.all([boss.stop({ graceful: false }), pool.end()]).finally(stop))
    const sql = async (text) => (await pool.query(text)).rows
    return {
      place: url,
      store: () => postgresStore(pool),
      queue: () => pgBossQueue(boss),
      isUnused: async () =>
        (await sql("SELECT FROM pg_namespace WHERE nspname ~ 'webhooks|boss'")).length === 0,
      sql,
      setUp: sql,
      inStep: (tx, text) => tx.query(text),
    }
  },
  async redis(atEnd) {
    const { url, stop } = await startRedis(['--appendonly', 'yes'])
    const client = new Redis(url)
    atEnd(() => client.quit().finally(stop))
    return {
      place: url,
      store: () => redisStore(client),
      queue: () => bullmqQueue({ connection: { url } }),
      isUnused: async () => (await client.dbsize()) === 0,
    }
  },
}

/** Each kind of database, and whether this machine can start one. */
export const KINDS = [
  ['sqlite', true],
  ['postgres', hasPostgres()],
  ['redis', hasRedis()],
]

/** A new database, with ways to make a receiver on it and to run the built command on that name. */
export async function newDatabase(kind, atEnd, name = 'billing: eu') {
  const database = await DATABASES[kind](atEnd)
  const at = [`--${kind}`, database.place]
  const flags = [...at, '--name', name]
  function receiver(options) {
    const made = createReceiver({
      secret,
      name,
      store: database.store(),
      onOutcome() {},
      ...options,
    })
    atEnd(() => made.close())
    return made
  }
  return { ...database, at, flags, receiver, run: (...args) => cli([...args, ...flags]) }
}
