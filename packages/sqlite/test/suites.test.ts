import { sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'
import { queueSuite, storeSuite } from '@openemail-webhooks/testing/suites'
import { describe, test } from 'vitest'
import { openDatabase, tempFile } from './files.ts'

const byPath = (file) => () => file
// Each call is a connection of its own, so these contend for the lock as processes do.
const byDatabase = (file) => () => openDatabase(file)

describe.concurrent.each([
  ['a path', byPath(tempFile())],
  ['open databases', byDatabase(tempFile())],
])('given %s', (_, source) => {
  const { db } = sqliteStore(source())
  db.exec('CREATE TABLE writes (label TEXT)')
  const steps = {
    write: (tx, label) => tx.prepare('INSERT INTO writes VALUES (?)').run(label),
    count: (label) => db.prepare('SELECT count(*) AS n FROM writes WHERE label = ?').get(label).n,
  }
  for (const { name, run } of storeSuite(() => sqliteStore(source()), steps)) test(name, run)
  for (const { name, run } of queueSuite(() => sqliteQueue(source()))) test(name, run)
})
