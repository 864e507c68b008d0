import { hasPostgres, startPostgres } from '@openemail-webhooks/test-servers'
import { expect, onTestFinished, test } from 'vitest'
import { bounce, createApp } from './support/app.ts'

test.skipIf(!hasPostgres())(
  "the docs' serverless set-up builds with no database, and drains pg-boss after the answer",
  { timeout: 600_000 },
  async () => {
    const postgres = await startPostgres()
    onTestFinished(() => postgres.stop())
    const app = createApp({ major: 16, bundler: 'turbopack', postgresUrl: postgres.url })
    onTestFinished(app.remove)
    await app.build()
    const server = await app.start()
    onTestFinished(server.stop)

    // This first use also creates the tables, which is more than a sender would wait for under load.
    const headers = { authorization: 'Bearer cron' }
    const cron = await fetch(`${server.url}/cron/webhooks`, { headers })
    expect(await cron.json()).toEqual({ attempts: 0, idle: true })

    const { event, handled } = bounce()
    expect((await server.send('/webhooks/serverless', event)).status).toBe(204)
    await server.logged(handled)
  },
)
