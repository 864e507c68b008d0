import { expect, onTestFinished, test, vi } from 'vitest'
import { bounce, createApp, PATIENCE, type Variant } from './app.ts'

/** A route whose handler prints its version, and whose store prints when its worker looks for work. */
const route = (version: number) => `
import { openEmailWebhook } from '@openemail-webhooks/next'
import { sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'

const store = sqliteStore('webhooks.db')
const instance = crypto.randomUUID()

function open(...args) {
  const records = store.open(...args)
  function survey() {
    console.log('swept by', instance)
    return records.survey()
  }
  return { ...records, survey }
}

export const POST = openEmailWebhook({
  name: 'reloaded',
  store: { ...store, open },
  queue: sqliteQueue('webhooks.db'),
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
      const seen = server.output.length
      const sweeps = () => server.output.slice(seen).match(/swept by \S{36}/g) ?? []
      await vi.waitFor(() => expect(sweeps().length).toBeGreaterThan(2), PATIENCE)
      expect(new Set(sweeps()).size).toBe(1)
    }
    expect(count('ran on version')).toBe(9)
  })
}
