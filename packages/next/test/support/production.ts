import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createReceiver } from '@openemail-webhooks/core'
import { github } from '@openemail-webhooks/core/schemes'
import { sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { testAdapters } from './adapters.ts'
import { bounce, createApp, type Variant } from './app.ts'

/** Builds the fixture once, and runs everything that needs a production server on it. */
export function testProductionBuild(variant: Variant) {
  const app = createApp(variant)
  let buildOutput: string
  beforeAll(async () => {
    buildOutput = await app.build()
  }, 600_000)
  afterAll(app.remove)

  describe('next build, with no secret set', () => {
    test('opens no database, though queues are configured', () => {
      expect(readdirSync(app.folder).filter((file) => file.includes('.db'))).toEqual([])
    })

    test('has nothing to say about our packages, on the edge or off it', () => {
      expect(buildOutput).not.toMatch(
        /openemail-webhooks|packages\/|sqlite|Node\.js API|\[webhook/i,
      )
    })
  })

  testAdapters(app.folder)

  describe('the built app', () => {
    let server: Awaited<ReturnType<typeof app.start>>
    beforeAll(async () => {
      server = await app.start()
    })
    afterAll(() => server?.stop())

    /** Leaves an event in one of the app's queues, as a process that has since died would. */
    async function leaveInQueue(name: string, event: object) {
      const file = join(server.cwd, 'webhooks.db')
      const on = { '*': () => {} }
      const store = sqliteStore(file)
      const receiver = createReceiver({ name, store, queue: sqliteQueue(file), worker: false, on })
      await receiver.backfill([event])
      await receiver.close()
      store.close()
    }

    test.each(['/webhooks/openemail', '/api/openemail', '/webhooks/queued'])(
      '%s handles an event once, on a bundled SQLite store',
      async (path) => {
        const [first, forged, last] = [bounce(), bounce(), bounce()]
        expect((await server.send(path, first.event)).status).toBe(204)
        await server.logged(first.handled)
        expect((await server.send(path, first.event)).status).toBe(204)
        expect((await server.send(path, forged.event, { secret: 'wrong' })).status).toBe(400)
        await server.send(path, last.event)
        await server.logged(last.handled)
        expect(server.output.split(first.handled)).toHaveLength(2)
        expect(server.output).not.toContain(forged.handled)
      },
    )

    test.each(['/webhooks/guarded', '/webhooks/edge'])('%s guards its handler', async (path) => {
      const { event } = bounce({ note: 'café 📬' })
      expect(await (await server.send(path, event)).json()).toEqual({ received: event.id })
      const forged = await server.send(path, event, { secret: 'wrong' })
      expect([forged.status, await forged.json()]).toEqual([400, { error: 'signature_mismatch' }])
      expect((await server.send(path, event, { timestamp: 1_700_000_000 })).status).toBe(400)
      expect((await server.send(path, bounce({ pad: 'x'.repeat(6e6) }).event)).status).toBe(413)
    })

    test('route parameters choose the tenant and the secret', async () => {
      const { event, email } = bounce()
      const status = async (tenant: string, signer = tenant) =>
        (await server.send(`/tenants/${tenant}/webhooks`, event, { secret: `secret of ${signer}` }))
          .status
      expect([await status('north'), await status('south')]).toEqual([204, 204])
      expect([await status('north', 'south'), await status('nobody')]).toEqual([400, 400])
      await server.logged(`suppressed ${email} for north.`)
      await server.logged(`suppressed ${email} for south.`)
    })

    test("webhook() takes another sender, and its handler gets Next's own arguments", async () => {
      const signing = { scheme: github, secret: 'secret of north' }
      const response = await server.send('/typed/north', bounce().event, signing)
      expect(await response.json()).toEqual({ tenant: 'north', path: '/typed/north' })
    })

    describe.each([
      ['/proxied', 'proxied-app'],
      ['/api/proxied', 'proxied-pages'],
    ])('%s, behind a pass-through proxy file', (path, name) => {
      test.each([10, 450_000])('verifies %i bytes of padding', async (size) => {
        const { event } = bounce({ pad: 'x'.repeat(size) })
        const response = await server.send(path, event)
        expect(response.headers.get('x-proxied')).toBe('yes')
        expect(await response.json()).toEqual({ bytes: JSON.stringify(event).length })
      })

      test('logs a body that Next has cut as truncated', async () => {
        const response = await server.send(path, bounce({ pad: 'x'.repeat(11e6) }).event)
        expect(response.status).toBe(400)
        await server.logged(`[webhook ${name}] refused (body_truncated)`)
      })
    })

    test('a Pages route with the body parser on answers 500, and logs the line to add', async () => {
      expect((await server.send('/api/parsed', bounce().event)).status).toBe(500)
      await server.logged('export const config = { api: { bodyParser: false } }')
    })

    test('after() drains the queue once the sender has its answer', async () => {
      const waitForFile = join(server.cwd, 'answered')
      const { event, handled } = bounce({ waitForFile })
      expect((await server.send('/webhooks/serverless', event)).status).toBe(204)
      writeFileSync(waitForFile, '')
      await server.logged(handled)
    })

    test('a restarted server works its backlog unasked, and the cron route drains the rest', async () => {
      const [resident, serverless] = [bounce(), bounce()]
      await server.stop()
      await leaveInQueue('queued-suppressions', resident.event)
      await leaveInQueue('serverless', serverless.event)
      server = await app.start()
      await server.logged(resident.handled)

      const cron = (authorization: string) =>
        fetch(`${server.url}/cron/webhooks`, { headers: { authorization } })
      expect((await cron('Bearer wrong')).status).toBe(401)
      expect(server.output).not.toContain(serverless.handled)
      expect(await (await cron('Bearer cron')).json()).toMatchObject({ idle: true })
      await server.logged(serverless.handled)
    })
  })
}
