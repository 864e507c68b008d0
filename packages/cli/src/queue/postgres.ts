import { pgBossQueue } from '@openemail-webhooks/postgres/queue'
import { type Backend, CONNECT_TIMEOUT_MS, driver, noSuchQueue } from './backend.ts'

export async function openPostgres(url: string, name: string, schema = 'pgboss'): Promise<Backend> {
  const { PgBoss } = await driver(import('pg-boss'), 'pg-boss@12')
  const missing = noSuchQueue(name, 'the URL and --schema')

  class Visitor extends PgBoss {
    override async createQueue(queueName: string): Promise<void> {
      if (!(await this.getQueue(queueName))) throw missing
    }
  }
  // Migrations and upkeep are the app's business.
  const boss = new Visitor({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    schema,
    migrate: false,
    supervise: false,
    schedule: false,
  })
  const queue = pgBossQueue(boss)
  await boss.start().catch((error) => {
    throw /not installed/.test(error.message) ? missing : error
  })
  return { queue, close: () => boss.stop({ graceful: false }) }
}
