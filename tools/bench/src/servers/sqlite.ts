import { openEmailWebhook } from '@openemail-webhooks/express'
import { type SqliteDatabase, sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'
import express from 'express'
import { SECRET } from '../events.ts'
import type { MakeApp } from '../server.ts'
import { accepting, handling } from './ours.ts'
import { recipe } from './recipe.ts'

/** The driver and the fsync policy that ours has on this Node. */
export async function openPeer(file: string, tables: string): Promise<SqliteDatabase> {
  const builtIn = process.getBuiltinModule('node:sqlite') as
    | { DatabaseSync: new (file: string) => SqliteDatabase }
    | undefined
  const db = new (builtIn?.DatabaseSync ?? (await import('better-sqlite3')).default)(
    file,
  ) as SqliteDatabase
  db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; ${tables}`)
  return db
}

const countIn = (db: SqliteDatabase, rows: string) => (): number =>
  (db.prepare(`SELECT count(*) AS n FROM ${rows}`).get() as { n: number }).n
const EFFECTS = 'CREATE TABLE effects (id TEXT)'
const ADD_EFFECT = 'INSERT INTO effects VALUES (?)'

export const accept: MakeApp = (file) => accepting(sqliteStore(file), sqliteQueue(file))
export const inline: MakeApp = (file) => handling(sqliteStore(file))
export const queued: MakeApp = (file) => handling(sqliteStore(file), sqliteQueue(file))

export const once: MakeApp = (file) => {
  const store = sqliteStore(file)
  store.db.exec(EFFECTS)
  const effect = store.db.prepare(ADD_EFFECT)
  const webhook = openEmailWebhook({
    name: 'bench',
    secret: SECRET,
    store,
    on: { '*': ({ id }, ctx) => ctx.once('write', () => effect.run(id)) },
  })
  return { listener: express().post('/hook', webhook), count: countIn(store.db, 'effects') }
}

export const acceptRecipe: MakeApp = async (file) => {
  const db = await openPeer(file, 'CREATE TABLE inbox (id TEXT PRIMARY KEY, body BLOB)')
  const insert = db.prepare('INSERT OR IGNORE INTO inbox VALUES (?, ?)')
  return { listener: recipe(({ id }, body) => insert.run(id, body)), count: countIn(db, 'inbox') }
}

export const inlineRecipe: MakeApp = async (file) => {
  const db = await openPeer(
    file,
    'CREATE TABLE seen (id TEXT PRIMARY KEY, done INTEGER) WITHOUT ROWID',
  )
  const claim = db.prepare('INSERT OR IGNORE INTO seen VALUES (?, 0)')
  const complete = db.prepare('UPDATE seen SET done = 1 WHERE id = ?')
  return {
    listener: recipe(({ id }) => claim.run(id).changes && complete.run(id)),
    count: countIn(db, 'seen WHERE done'),
  }
}

/** The leanest exactly-once write there is: the marker and the effect in one transaction. */
export const onceRecipe: MakeApp = async (file) => {
  const db = await openPeer(
    file,
    `CREATE TABLE seen (id TEXT PRIMARY KEY) WITHOUT ROWID; ${EFFECTS}`,
  )
  const [begin, mark, effect, commit] = [
    'BEGIN IMMEDIATE',
    'INSERT OR IGNORE INTO seen VALUES (?)',
    ADD_EFFECT,
    'COMMIT',
  ].map((sql) => db.prepare(sql))
  const listener = recipe(({ id }) => {
    begin?.run()
    if (mark?.run(id).changes) effect?.run(id)
    commit?.run()
  })
  return { listener, count: countIn(db, 'effects') }
}

/** Keeps 100 MiB of history, and ids for two minutes, so that a short run reaches the steady state. */
export const soak: MakeApp = (file) => {
  const store = sqliteStore(file)
  const open: typeof store.open = (...args) => {
    const records = store.open(...args)
    return {
      ...records,
      settle: (settlement) => records.settle({ ...settlement, keepMs: 120_000 }),
    }
  }
  return handling({ open, names: store.names }, sqliteQueue(file), { maxBytes: 100 * 2 ** 20 })
}
