import { postgresStore } from '@openemail-webhooks/postgres'
import { pgBossQueue } from '@openemail-webhooks/postgres/queue'
import { hasPostgres } from '@openemail-webhooks/test-servers'
import { queueSuite } from '@openemail-webhooks/testing/suites'
import { describe, expect, test } from 'vitest'
import { accept } from '../../testing/src/suites/deliveries.ts'
import { receiverOn, until } from '../../testing/test/engine-checks.ts'
import { usePostgres } from './database.ts'

describe.skipIf(!hasPostgres())('pgBossQueue with postgresStore', () => {
  const postgres = usePostgres()
  const store = (url) => postgresStore(postgres.pool(url))
  const queue = (url) => pgBossQueue(postgres.boss(url))

  describe('the queue suite', () => {
    for (const { name, run } of queueSuite(queue, { store })) test(name, run)
  })

  test('works on after the database is dropped and created again', async () => {
    const url = await postgres.newDatabase()
    const { receiver, ran } = receiverOn({ store: store(url), queue: queue(url) })
    await accept(receiver, ['before'])
    await until(() => expect(ran).toEqual(['before']))
    const database = url.split('/').at(-1)
    await postgres.sql(postgres.server.url, `DROP DATABASE ${database} WITH (FORCE)`)
    await postgres.sql(postgres.server.url, `CREATE DATABASE ${database}`)
    await until(() => accept(receiver, ['after']))
    await until(() => expect(ran).toEqual(['before', 'after']))
  })

  test('runs the events whose tickets went with deleteQueue', async () => {
    const boss = postgres.boss()
    const shared = { name: 'deleted', store: store(), queue: pgBossQueue(boss), claimSeconds: 2 }
    await accept(receiverOn({ ...shared, worker: false }).receiver, ['waiting'])
    await until(async () => expect(await boss.findJobs('webhooks/deleted')).toHaveLength(1))
    await boss.deleteQueue('webhooks/deleted')
    const { ran } = receiverOn(shared)
    await until(() => expect(ran).toEqual(['waiting']))
  })
})
