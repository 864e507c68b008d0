import { sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'
import { historySuite, queueSuite, storeSuite } from '@openemail-webhooks/testing/suites'
import { describe, test } from 'vitest'
import { openDatabase, openWithBigInts, tempFile } from './files.ts'

// Each open database is a connection of its own, so those contend for the lock as processes do.
describe.concurrent.each([
  ['a path', (file) => file],
  ['open databases', openDatabase],
  ['databases that give BigInts', openWithBigInts],
])('given %s', (_, open) => {
  const file = tempFile()
  const store = () => sqliteStore(open(file))
  const { db } = store()
  db.exec('CREATE TABLE writes (label TEXT)')
  const steps = {
    write: (tx, label) => tx.prepare('INSERT INTO writes VALUES (?)').run(label),
    count: (label) => db.prepare('SELECT 1 FROM writes WHERE label = ?').all(label).length,
  }
  const checks = [
    ...storeSuite(store, steps),
    ...historySuite(store, steps),
    ...queueSuite(() => sqliteQueue(open(file)), { store, hasTickets: false }),
  ]
  for (const { name, run } of checks) test(name, run)
})
