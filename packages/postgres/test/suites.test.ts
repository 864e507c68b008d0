import { postgresStore } from '@openemail-webhooks/postgres'
import { hasPgBouncer, hasPostgres, startPgBouncer } from '@openemail-webhooks/test-servers'
import { historySuite, storeSuite } from '@openemail-webhooks/testing/suites'
import { afterAll, beforeAll, describe, test } from 'vitest'
import { usePostgres } from './database.ts'

describe.skipIf(!hasPostgres())('Postgres', () => {
  const postgres = usePostgres()
  const sql = (text, values) => postgres.sql(postgres.server.url, text, values)
  beforeAll(() => sql('CREATE TABLE writes (label text)'))

  function runSuites(newPool) {
    const createStore = () => postgresStore(newPool())
    const steps = {
      write: (tx, label) => tx.query('INSERT INTO writes VALUES ($1)', [label]),
      count: async (label) => (await sql('SELECT FROM writes WHERE label = $1', [label])).length,
    }
    for (const { name, run } of [
      ...storeSuite(createStore, steps),
      ...historySuite(createStore, steps),
    ])
      test(name, run)
  }

  describe('directly', () => runSuites(() => postgres.pool()))

  describe.skipIf(!hasPgBouncer())('behind PgBouncer, serializable by default', () => {
    let bouncer = null
    beforeAll(async () => {
      await sql("ALTER ROLE postgres SET default_transaction_isolation = 'serializable'")
      bouncer = await startPgBouncer(postgres.server)
    })
    afterAll(() => bouncer.stop())
    runSuites(() => postgres.pool(bouncer.url))
  })
})
