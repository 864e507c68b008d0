import { postgresStore } from '@openemail-webhooks/postgres'
import { pgBossQueue } from '@openemail-webhooks/postgres/queue'
import { hasPostgres } from '@openemail-webhooks/test-servers'
import { queueSuite, storeSuite } from '@openemail-webhooks/testing/suites'
import { beforeAll, describe, test } from 'vitest'
import { usePostgres } from './database.ts'

describe.skipIf(!hasPostgres())('Postgres', () => {
  const postgres = usePostgres()
  const sql = (text, values) => postgres.sql(postgres.server.url, text, values)

  describe('the store suite', () => {
    beforeAll(() => sql('CREATE TABLE writes (label text)'))
    const checks = storeSuite(() => postgresStore(postgres.pool()), {
      write: (tx, label) => tx.query('INSERT INTO writes VALUES ($1)', [label]),
      count: async (label) => (await sql('SELECT FROM writes WHERE label = $1', [label])).length,
    })
    for (const { name, run } of checks) test(name, run)
  })

  describe('the queue suite', () => {
    for (const { name, run } of queueSuite(() => pgBossQueue(postgres.boss()))) test(name, run)
  })
})
