import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { standardWebhooks } from '@openemail-webhooks/core/schemes'
import { createSender } from '@openemail-webhooks/sender'
import { freePort, hasRedis } from '@openemail-webhooks/test-servers'
import { sendEvent } from '@openemail-webhooks/testing'
import { describe, expect, test } from 'vitest'
import { KINDS, newDatabase } from './databases.ts'
import { cli, folderWith, listen, secret } from './helpers.ts'

const stats = (...args) => ['queue', 'stats', '--name', 'a', ...args]

/** A copy of the command that can find only these drivers. */
function installedWith(...drivers) {
  const source = join(import.meta.dirname, '..')
  const copy = folderWith()
  cpSync(join(source, 'dist'), join(copy, 'dist'), { recursive: true })
  mkdirSync(join(copy, 'node_modules'))
  for (const name of ['commander', 'dotenv', '@openemail-webhooks', ...drivers])
    symlinkSync(realpathSync(join(source, 'node_modules', name)), join(copy, 'node_modules', name))
  return join(copy, 'dist/bin.mjs')
}

for (const [kind, isAvailable] of KINDS) {
  describe.skipIf(!isAvailable).concurrent(kind, { timeout: 180_000 }, () => {
    test('a database that was never used stays so', async ({ expect, onTestFinished }) => {
      const { run, at, isUnused } = await newDatabase(kind, onTestFinished)
      const { code, err } = await run('history', 'replay', '--since', '1h')
      expect([code, err]).toEqual([2, expect.stringMatching(/none was created.*upgraded app/)])
      expect((await cli(['names', ...at, '--json'])).json).toEqual({ ok: true, names: [] })
      expect(await isUnused()).toBe(true)
    })

    test("it lists the names, and shows a sender's replies", async ({ expect, onTestFinished }) => {
      const database = await newDatabase(kind, onTestFinished)
      const { at } = database
      await sendEvent(database.receiver({ on: { '*'() {} } }), { secret, type: 'a' })
      const url = await listen((_, res) => res.writeHead(500).end('down\x1b[2J\nRun at noon'))
      const sender = createSender({
        scheme: standardWebhooks,
        name: 'out',
        allow: ['127.0.0.1'],
        store: database.store(),
        queue: database.queue(),
        endpoint: () => ({ url, secret }),
        onAttempt() {},
      })
      onTestFinished(() => sender.close())
      await sender.send({ endpointId: 'ep_1', event: { id: 'evt_1', type: 'paid' } })
      const runs = async () => (await sender.history.show('evt_1')).runs.length
      await expect.poll(runs, { timeout: 30_000 }).toBeGreaterThan(0)

      const [names, missing, typo, shown] = await Promise.all([
        cli(['names', ...at]),
        cli(['history', 'list', ...at]),
        cli(['queue', 'stats', ...at, '--name', 'biling']),
        cli(['history', 'show', 'evt_1', ...at, '--name', 'sender:out']),
      ])
      expect(names.out).toBe('billing: eu\nsender:out\n')
      for (const { code, err } of [missing, typo])
        expect([code, err]).toEqual([2, expect.stringContaining('"billing: eu", "sender:out".')])
      expect(shown.out).toMatch(/^Run at .* failed \(status_not_2xx\) {2}status 500$/m)
      expect(shown.out).toContain('  Reply: down\\u001b[2J')
      expect(shown.out).not.toMatch(/^Run at noon/m)
    })
  })
}

describe.concurrent('opening a store', () => {
  test('does not create a missing SQLite file', async () => {
    const path = join(folderWith(), 'typo.db')
    const { code, err } = await cli(stats('--sqlite', path))
    expect([code, existsSync(path), err]).toEqual([2, false, expect.stringContaining('no file')])
  })

  test('a file of format version 1 opens whole, to a command line of that version', async () => {
    const fixture = join(import.meta.dirname, '../../sqlite/test/fixtures/format-1.sqlite')
    const args = [
      'queue',
      'list',
      '--sqlite',
      'old.db',
      '--name',
      'billing',
      '--schema',
      'jobs',
      '--json',
    ]
    const { json, err } = await cli(args, { files: { 'old.db': readFileSync(fixture) } })
    expect(err).toContain('--schema has no effect')
    expect(json.events.toSorted((a, b) => a.id.localeCompare(b.id))).toMatchObject([
      { id: 'dead', state: 'dead', attempts: 1, lastError: 'not_retryable: gave up' },
      { id: 'waiting', state: 'waiting' },
    ])
  })

  test.each(['postgres', 'redis'])(
    'reports an unreachable %s without its password',
    async (kind) => {
      const url = `${kind}://user:${secret}@127.0.0.1:${await freePort()}`
      const { code, err } = await cli(stats(`--${kind}`, url))
      expect([code, err]).toEqual([1, expect.stringContaining('ECONNREFUSED')])
    },
  )

  test.each([
    ['postgres', 'npm install pg'],
    ['redis', 'npm install ioredis'],
  ])('names the driver to install for %s', async (kind, advice) => {
    const args = stats(`--${kind}`, `${kind}://127.0.0.1:${await freePort()}`)
    const { code, err } = await cli(args, { command: installedWith() })
    expect([code, err]).toEqual([2, expect.stringContaining(advice)])
  })

  test.skipIf(!hasRedis())('node-redis serves as well as ioredis', async ({ onTestFinished }) => {
    const { receiver, flags } = await newDatabase('redis', onTestFinished)
    await sendEvent(receiver({ on: { '*'() {} } }), { secret, id: 'evt_1', type: 'a', data: 'zoë' })
    const command = installedWith('redis')
    const { out } = await cli(['history', 'show', 'evt_1', '--body', ...flags], { command })
    expect(JSON.parse(out).data).toBe('zoë')
  })

  const replay = (...args) => ['history', 'replay', '--state', 'handled', ...args]

  test.each([
    [['queue', 'retry'], 'an id, or a filter'],
    [['history', 'replay', '--fresh'], 'an id, or a filter'],
    [['history', 'erase', '--dry-run'], 'an id, or a filter'],
    [['queue', 'discard', '--type', 'a'], '--state dead'],
    [stats(), 'one of --sqlite'],
    [stats('--redis', `redis://:a#${secret}@127.0.0.1`), 'Percent-encode'],
    [replay('--since', '1h', '--until', '2h'), 'before --until'],
    [replay('--since', '09:30'), 'with its zone'],
    [replay('--text', '--dry-run'), 'value is missing'],
    [replay(''), 'value is missing'],
    ...['id', 'type', 'tenant', 'since', 'until', 'cause', 'text', 'name'].map((flag) => [
      replay(`--${flag}`, ''),
      'value is missing',
    ]),
    [['queue', 'retry', '--type', 'a', '--state', ''], 'Allowed choices'],
    [['history', 'show', 'a', '--body', '--json'], 'not both'],
  ])('refuses %j', async (args, message) => {
    const { code, err } = await cli(args)
    expect([code, err]).toEqual([2, expect.stringContaining(message)])
  })
})
