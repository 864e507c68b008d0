import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { openFile } from '../src/driver.ts'

export const openDatabase = openFile

const folder = mkdtempSync(join(tmpdir(), 'webhooks-sqlite-'))
afterAll(() => rmSync(folder, { recursive: true, force: true }))

/** The workspace's better-sqlite3 is compiled for Node 20, where it is also our driver. */
export const hasBetterSqlite = !process.getBuiltinModule('node:sqlite')

export const tempFile = () => join(folder, `${randomUUID()}.db`)

export const openWithBigInts = (file) =>
  hasBetterSqlite
    ? openFile(file).defaultSafeIntegers()
    : new (process.getBuiltinModule('node:sqlite').DatabaseSync)(file, { readBigInts: true })
