import { copyFileSync, existsSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { sqliteStore } from '@openemail-webhooks/sqlite'
import BetterSqlite from 'better-sqlite3'
import { describe, expect, test, vi } from 'vitest'
import { hasBetterSqlite, openDatabase, tempFile } from './files.ts'
import { receiverOn, startServer } from './receivers.ts'

describe.runIf(hasBetterSqlite && process.platform !== 'win32')(
  'a second copy of SQLite in the process',
  () => {
    // A copy of the addon is a second SQLite with locks of its own, as node:sqlite is.
    const nativeBinding = `${tempFile()}.node`
    const addon = 'better-sqlite3/build/Release/better_sqlite3.node'
    copyFileSync(createRequire(import.meta.url).resolve(addon), nativeBinding)

    function openInApp(file) {
      const db = new BetterSqlite(file, { nativeBinding })
      db.exec('PRAGMA journal_mode = WAL; CREATE TABLE IF NOT EXISTS own (n)')
      return db
    }
    const advice = /pass that open database/

    test('that came first is refused, and keeps its own writes', async () => {
      const file = tempFile()
      const app = openInApp(file)
      const { send, lastFailure } = receiverOn(file)
      expect(await send('a')).toBe(500)
      expect(lastFailure().message).toMatch(advice)
      await sqliteStore(file).close()
      expect(statSync(`${file}-wal`).size).toBeGreaterThan(0)
      app.close()
    })

    test.each([
      ['stays open', () => {}],
      ['closes at once', (app) => app.close()],
    ])('that comes second and %s is refused, and nothing is lost', async (_, then) => {
      const file = tempFile()
      const { send, lastFailure } = receiverOn(file)
      expect(await send('before')).toBe(204)
      then(openInApp(file))
      expect(await send('after')).toBeGreaterThanOrEqual(500)
      expect(lastFailure().message).toMatch(advice)
      const copy = tempFile()
      for (const suffix of ['', '-wal'].filter((suffix) => existsSync(file + suffix)))
        copyFileSync(file + suffix, copy + suffix)
      expect(await receiverOn(copy).queued()).toEqual(['before'])
    })

    test('is noticed while another process has the file open', async () => {
      const file = tempFile()
      await (await startServer(file)).send('elsewhere')
      const { send } = receiverOn(file)
      expect(await send('a')).toBe(204)
      const app = openInApp(file)
      await expect.poll(() => send('a'), { timeout: 30_000 }).toBe(500)
      app.close()
      expect(await send('b')).toBe(500)
    })

    test('is fine when it is the one passed in, and so is a second connection of our own driver', async () => {
      expect(await receiverOn(openInApp(tempFile())).send('a')).toBe(204)
      const file = tempFile()
      const { send } = receiverOn(file)
      await send('a')
      const app = openDatabase(file)
      app.exec('CREATE TABLE own (n)')
      expect(await send('b')).toBe(204)
      app.close()
      expect(await send('c')).toBe(204)
    })
  },
)

describe('a SQLite whose checkpoint can race with a restart of the log', () => {
  function openAs(version, file) {
    const db = openDatabase(file)
    db.function('sqlite_version', () => version)
    return db
  }
  const automatic = (db) => db.prepare('PRAGMA wal_autocheckpoint').get().wal_autocheckpoint > 0

  test.each([
    ['3.9.0', false],
    ['3.51.2', false],
    ['3.51.3', true],
    ['3.100.0', true],
  ])('%s checkpoints by itself: %s', async (version, expected) => {
    const db = openAs(version, tempFile())
    expect([await receiverOn(db).send('a'), automatic(db)]).toEqual([204, expected])
  })

  test('checkpoints only while no one can write, and keeps the log short', async () => {
    const file = tempFile()
    const [db, writer] = [openAs('3.51.2', file), openDatabase(file)]
    writer.exec('PRAGMA busy_timeout = 0')
    const exec = db.exec.bind(db)
    let checkpoints = 0
    vi.spyOn(db, 'exec').mockImplementation((text) => {
      if (text.includes('wal_checkpoint')) {
        expect(() => writer.exec('BEGIN IMMEDIATE')).toThrow(/locked/)
        checkpoints++
      }
      return exec(text)
    })
    const { send, queued } = receiverOn(db)
    for (let id = 0; id < 14; id++) await send(`e${id}`, { padding: 'x'.repeat(3e6) })
    expect(checkpoints).toBeGreaterThanOrEqual(3)
    expect(statSync(`${file}-wal`).size).toBeLessThan(21e6)
    expect(await queued()).toHaveLength(14)
  })

  test('is refused where no second connection can be made', async () => {
    const db = openAs('3.51.2', tempFile())
    const wrapped = { prepare: db.prepare.bind(db), exec: db.exec.bind(db), close() {} }
    const { send, lastFailure } = receiverOn(wrapped)
    expect(await send('a')).toBe(500)
    expect(lastFailure().message).toMatch(/3\.51\.2.*better-sqlite3 12\.8/)
  })
})

test("the app's settings on store.db do not reach our commits", async () => {
  const file = tempFile()
  const synchronous = (db) => db.prepare('PRAGMA synchronous').get().synchronous
  const seen = []
  const on = { '*': (_, ctx) => ctx.once('look', (tx) => void seen.push(synchronous(tx))) }
  const { send } = receiverOn(file, { queue: undefined, worker: undefined, on })
  await send('a')
  sqliteStore(file).db.exec('PRAGMA synchronous = OFF')
  await send('b')
  expect([...seen, synchronous(sqliteStore(file).db)]).toEqual([2, 2, 0])
})
