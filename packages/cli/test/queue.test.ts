import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { createReceiver, memoryStore } from '@openemail-webhooks/core'
import { pgBossQueue } from '@openemail-webhooks/postgres/queue'
import { bullmqQueue } from '@openemail-webhooks/redis/queue'
import { sqliteQueue } from '@openemail-webhooks/sqlite'
import {
  freePort,
  hasPostgres,
  hasRedis,
  startPostgres,
  startRedis,
} from '@openemail-webhooks/test-servers'
import { runQueue, sendEvent } from '@openemail-webhooks/testing'
import { Redis } from 'ioredis'
import { PgBoss } from 'pg-boss'
import { describe, expect, test } from 'vitest'
import { cli, folderWith, secret } from './helpers.ts'

const BACKENDS = {
  async sqlite() {
    const path = join(folderWith({ 'webhooks.db': '' }), 'webhooks.db')
    return {
      place: path,
      queue: () => sqliteQueue(path),
      isUnused: () => readFileSync(path).length === 0,
    }
  },
  async postgres(onTestFinished) {
    const { url, stop } = await startPostgres()
    const boss = new PgBoss(url)
    onTestFinished(() => boss.stop({ graceful: false }).finally(stop))
    async function isUnused() {
      await boss.getDb().open()
      const { rows } = await boss
        .getDb()
        .executeSql("SELECT FROM pg_namespace WHERE nspname = 'pgboss'")
      return rows.length === 0
    }
    return { place: url, queue: () => pgBossQueue(boss), isUnused }
  },
  async redis(onTestFinished) {
    const { url, stop } = await startRedis(['--appendonly', 'yes'])
    const client = new Redis(url)
    onTestFinished(() => client.quit().finally(stop))
    const isUnused = async () => (await client.dbsize()) === 0
    return { place: url, queue: () => bullmqQueue({ connection: { url } }), isUnused }
  },
}

for (const [kind, isAvailable] of [
  ['sqlite', true],
  ['postgres', hasPostgres()],
  ['redis', hasRedis()],
]) {
  test
    .skipIf(!isAvailable)
    .concurrent(
      `${kind}: a dead event is listed, and handled once the handler is fixed`,
      async ({ expect, onTestFinished }) => {
        const backend = await BACKENDS[kind](onTestFinished)
        const name = 'billing: eu'
        const queue = (...args) =>
          cli(['queue', ...args, `--${kind}`, backend.place, '--name', name])

        const early = await queue('stats')
        expect(early.err).toContain('none was created')
        expect([early.code, await backend.isUnused()]).toEqual([2, true])

        let isFixed = false
        const handled = []
        const receiver = createReceiver({
          secret,
          name,
          store: memoryStore(),
          queue: backend.queue(),
          worker: { maxAttempts: 2 },
          tenant: (tenant) => tenant,
          onOutcome() {},
          on: {
            '*'({ id }, { tenant }) {
              if (!isFixed) throw new Error('no such mailbox \x1b[2J')
              handled.push(`${tenant} ${id}`)
            },
          },
        })
        onTestFinished(() => receiver.close())
        for (const [tenant, id, type] of [
          ['acme', 'evt_1', 'email.bounced'],
          ['acme', 'evt_2', 'email.sent'],
          ['zeta', 'evt_2', 'email.sent'],
          ['zeta', 'evt_\n3\u202e', 'email.opened'],
        ])
          await sendEvent(receiver, { secret, id, type, data: { to: 'zoë\u009b' }, args: [tenant] })
        expect((await runQueue(receiver)).dead).toHaveLength(4)

        const [stats, list, few, show, shared, missing] = await Promise.all([
          queue('stats', '--json'),
          queue('list', '--state', 'dead'),
          queue('list', '--limit', '3', '--json'),
          queue('show', 'evt_1', '--json'),
          queue('discard', 'evt_2'),
          queue('retry', 'evt_9'),
        ])
        expect(stats.json).toEqual({ ok: true, waiting: 0, running: 0, dead: 4 })
        expect(list.out).toMatch(
          /evt_1 +acme +email.bounced +dead +2 .* handler_failed: no such mailbox/,
        )
        expect(list.out).toContain('evt_\\u000a3\\u202e')
        expect([few.json.events.length, few.json.more]).toEqual([3, true])
        expect(JSON.parse(show.json.event.body).data).toEqual({ to: 'zoë\u009b' })
        expect([shared.code, shared.err]).toEqual([2, expect.stringContaining('Add --tenant')])
        expect(missing.code).toBe(1)

        isFixed = true
        expect((await queue('retry', 'evt_1')).code).toBe(0)
        await expect.poll(() => handled, { timeout: 20_000 }).toEqual(['acme evt_1'])

        expect((await queue('discard', 'evt_2', '--tenant', 'acme')).out).toBe(
          '1 event discarded.\n',
        )
        expect((await queue('retry', '--type', 'email.sent', '--json')).json.count).toBe(1)
        expect((await runQueue(receiver)).dead.map(({ type }) => type)).toEqual(['email.opened'])
        expect(handled).toEqual(['acme evt_1', 'zeta evt_2'])

        // SQLite keeps nothing for a name but its events, so there a wrong name is an empty queue.
        const typo = await cli(['queue', 'stats', `--${kind}`, backend.place, '--name', 'biling'])
        expect([typo.code, typo.err]).toEqual([
          kind === 'sqlite' ? 0 : 2,
          expect.stringContaining('--name'),
        ])
        expect(typo.err).toContain('sender:NAME')
      },
    )
}

describe.concurrent('queue', () => {
  const stats = (...args) => ['queue', 'stats', '--name', 'a', ...args]

  test('does not create a missing SQLite file', async () => {
    const path = join(folderWith(), 'typo.db')
    const { code, err } = await cli(stats('--sqlite', path))
    expect([code, existsSync(path), err]).toEqual([2, false, expect.stringContaining('no file')])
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
    [['queue', 'retry'], 'an id, or a filter'],
    [['queue', 'discard', '--type', 'a'], '--state dead'],
    [['queue', 'list', '--sqlite', 'a.db'], 'Pass --name'],
    [stats(), 'one of --sqlite'],
    [stats('--redis', `redis://:a#${secret}@127.0.0.1`), 'Percent-encode'],
  ])('refuses %j', async (args, message) => {
    const { code, err } = await cli(args)
    expect([code, err]).toEqual([2, expect.stringContaining(message)])
  })

  test.each([
    ['postgres', 'npm install pg-boss@12'],
    ['redis', 'npm install bullmq ioredis'],
  ])('names the driver to install for %s', async (kind, advice) => {
    const source = join(import.meta.dirname, '..')
    const copy = folderWith()
    cpSync(join(source, 'dist'), join(copy, 'dist'), { recursive: true })
    mkdirSync(join(copy, 'node_modules'))
    for (const name of ['commander', 'dotenv', '@openemail-webhooks'])
      symlinkSync(
        realpathSync(join(source, 'node_modules', name)),
        join(copy, 'node_modules', name),
      )
    const args = stats(`--${kind}`, `${kind}://127.0.0.1:${await freePort()}`)
    const { code, err } = await cli(args, { command: join(copy, 'dist/bin.mjs') })
    expect([code, err]).toEqual([2, expect.stringContaining(advice)])
  })
})
