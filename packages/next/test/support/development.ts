import { expect, onTestFinished, test, vi } from 'vitest'
import { bounce, createApp, PATIENCE, type Variant } from './app.ts'

/** A route whose handler prints its version, and whose queue prints when a worker starts or stops. */
const route = (version: number) => `
import { openEmailWebhook } from '@openemail-webhooks/next'
import { sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'

const queue = sqliteQueue('webhooks.db')

function open(name) {
  const opened = queue.open(name)
  async function consume(...args) {
    console.log('worker started')
    await opened.consume(...args)
    console.log('worker stopped')
  }
  return { ...opened, consume }
}

export const POST = openEmailWebhook({
  name: 'reloaded',
  store: sqliteStore('webhooks.db'),
  queue: { open },
  on: { '*': (event) => console.log(event.id, 'ran on version ${version}') },
})

export const GET = () => Response.json(${version})
`

export function testHotReload(variant: Variant) {
  test('hot reload leaves one worker, with the new handlers', { timeout: 240_000 }, async () => {
    const app = createApp(variant)
    onTestFinished(app.remove)
    app.write('app/reloaded/route.js', route(1))
    const server = await app.dev()
    onTestFinished(server.stop)
    const count = (text: string) => server.output.split(text).length - 1
    const served = async () => (await fetch(`${server.url}/reloaded`)).json()

    for (const version of [1, 2, 3]) {
      if (version > 1) app.write('app/reloaded/route.js', route(version))
      await vi.waitFor(async () => expect(await served()).toBe(version), PATIENCE)
      for (const { event } of [bounce(), bounce(), bounce()]) {
        expect((await server.send('/reloaded', event)).status).toBe(204)
        await server.logged(`${event.id} ran on version ${version}`)
      }
      await vi.waitFor(
        () => expect(count('worker started') - count('worker stopped')).toBe(1),
        PATIENCE,
      )
    }
    expect(count('ran on version')).toBe(9)
  })
}
