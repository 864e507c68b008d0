import { sqliteStore } from '@openemail-webhooks/sqlite'
import { describe, expect, test } from 'vitest'
import { hasBetterSqlite, openDatabase, tempFile } from './files.ts'
import { receiverOn } from './receivers.ts'

const insert = (tx, id) => tx.prepare('INSERT INTO writes VALUES (?)').run(id)
function ignoringErrors(action) {
  try {
    action()
  } catch {}
}

/** Runs `step` between two writes of event "b", in one batch with "a" and "c". */
function batchWith(source, step) {
  const { db } = sqliteStore(source)
  db.exec('CREATE TABLE writes (id TEXT); CREATE TABLE one (n UNIQUE); INSERT INTO one VALUES (1)')
  let isMended = false
  const work = (id) => (tx) => {
    insert(tx, id)
    if (id !== 'b') return
    if (!isMended) step(tx, db)
    insert(tx, 'b2')
  }
  const on = { '*': ({ id }, ctx) => ctx.once('write', work(id)) }
  const { send, lastFailure } = receiverOn(source, { queue: undefined, worker: undefined, on })
  return {
    lastFailure,
    mend: () => {
      isMended = true
    },
    sendAll: () => Promise.all(['a', 'b', 'c'].map((id) => send(id))),
    writes: () =>
      db
        .prepare('SELECT id FROM writes ORDER BY id')
        .all()
        .map(({ id }) => id),
  }
}

describe.each([
  ['a path', tempFile],
  ['an open database', () => openDatabase(tempFile())],
])('given %s, a step', (_, source) => {
  test.each([
    ['runs COMMIT', (tx) => tx.exec('COMMIT')],
    ['runs END', (tx) => tx.prepare('/* done */ end transaction').run()],
    ['runs ROLLBACK', (tx) => tx.exec('ROLLBACK')],
    ['commits and begins again', (tx) => tx.exec('SELECT 1; COMMIT; BEGIN')],
    ['rolls back and writes on', (tx) => tx.exec("ROLLBACK; INSERT INTO writes VALUES ('b')")],
    ['hides its COMMIT', (tx) => ignoringErrors(() => tx.exec('COMMIT'))],
    [
      'hides a rollback on conflict',
      (tx) => ignoringErrors(() => tx.exec('INSERT OR ROLLBACK INTO one VALUES (1)')),
    ],
    [
      "uses an ORM's BEGIN and COMMIT",
      (tx) => {
        try {
          tx.exec('begin')
          tx.exec('commit')
        } catch (error) {
          tx.exec('rollback')
          throw error
        }
      },
    ],
    ['rolls back through store.db', (_, db) => db.exec('ROLLBACK')],
    ['commits through store.db', (_, db) => db.exec('COMMIT'), /FOREIGN KEY/],
  ])('that %s fails alone, and writes once when mended', async (_, step, why = /Remove BEGIN/) => {
    const { sendAll, writes, lastFailure, mend } = batchWith(source(), step)
    expect([await sendAll(), writes()]).toEqual([
      [204, 500, 204],
      ['a', 'c'],
    ])
    expect(lastFailure().message).toMatch(why)
    mend()
    expect([await sendAll(), writes()]).toEqual([
      [204, 204, 204],
      ['a', 'b', 'b2', 'c'],
    ])
  })

  test.each([
    "SAVEPOINT s; INSERT INTO writes VALUES ('x'); ROLLBACK TRANSACTION TO s; RELEASE s",
    'CREATE TRIGGER t AFTER DELETE ON one BEGIN SELECT CASE 1 WHEN 1 THEN 2 END; END; SELECT 1',
    `SELECT 'it''s; COMMIT' AS "; END" -- ; ROLLBACK`,
  ])('may run %s', async (text) => {
    const { sendAll, writes } = batchWith(source(), (tx) => tx.exec(text))
    expect([await sendAll(), writes()]).toEqual([
      [204, 204, 204],
      ['a', 'b', 'b2', 'c'],
    ])
  })
})

test.runIf(hasBetterSqlite)(
  "better-sqlite3's own transactions, which Drizzle uses, nest inside a step",
  async () => {
    const { sendAll, writes } = batchWith(tempFile(), (tx) => {
      tx.transaction(() => insert(tx, 'kept')).immediate()
      ignoringErrors(tx.transaction(() => insert(tx, 'undone') && expect.unreachable()))
      for (const n of tx.prepare('SELECT n FROM one').pluck().iterate())
        expect(tx.prepare('SELECT ? AS n').get(n).n).toBe(1)
    })
    expect([await sendAll(), writes()]).toEqual([
      [204, 204, 204],
      ['a', 'b', 'b2', 'c', 'kept'],
    ])
  },
)
