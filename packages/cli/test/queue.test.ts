import { NonRetryableError } from '@openemail-webhooks/core'
import { runQueue, sendEvent } from '@openemail-webhooks/testing'
import { describe, test } from 'vitest'
import { KINDS, newDatabase } from './databases.ts'
import { secret } from './helpers.ts'

for (const [kind, isAvailable] of KINDS) {
  describe.skipIf(!isAvailable).concurrent(kind, { timeout: 180_000 }, () => {
    test('a dead event is listed, and handled once the handler is fixed', async ({
      expect,
      onTestFinished,
    }) => {
      const database = await newDatabase(kind, onTestFinished)
      const queue = (...args) => database.run('queue', ...args)
      let isFixed = false
      const handled = []
      const receiver = database.receiver({
        queue: database.queue(),
        worker: { maxAttempts: 2 },
        tenant: (tenant) => tenant,
        on: {
          '*'({ id }, { tenant }) {
            if (!isFixed) throw new Error('no such mailbox \x1b[2J')
            handled.push(`${tenant} ${id}`)
          },
        },
      })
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

      expect(show.json.event).toMatchObject({ id: 'evt_1', state: 'dead', attempts: 2 })
      expect((await queue('discard', '--state', 'dead', '--dry-run', '--json')).json).toEqual({
        ok: true,
        count: 4,
        dryRun: true,
      })
      expect((await queue('retry', '--type', 'email.*', '--dry-run')).out).toContain(
        '4 events would be',
      )
      expect((await receiver.queue.stats()).dead).toBe(4)

      isFixed = true
      expect((await queue('retry', 'evt_1')).code).toBe(0)
      await expect.poll(() => handled, { timeout: 20_000 }).toEqual(['acme evt_1'])

      expect((await queue('discard', 'evt_2', '--tenant', 'acme')).out).toBe('1 event discarded.\n')
      expect((await queue('retry', '--type', 'email.sent', '--json')).json.count).toBe(1)
      expect((await runQueue(receiver)).dead.map(({ type }) => type)).toEqual(['email.opened'])
      expect(handled).toEqual(['acme evt_1', 'zeta evt_2'])
    })

    test('a cause selects its events, by its handle or as printed', async ({
      expect,
      onTestFinished,
    }) => {
      const database = await newDatabase(kind, onTestFinished)
      const queue = (...args) => database.run('queue', ...args)
      const awkward = `it's "bad" \\n $(here)\n\tand \x1b[2J there${' and on'.repeat(200)} `
      const receiver = database.receiver({
        queue: database.queue(),
        on: {
          '*'({ id, type }) {
            throw new NonRetryableError(type === 'a' ? `${id}: ${awkward}` : `no user ${id}`)
          },
        },
      })
      for (const [index, type] of [...'abaab'].entries())
        await sendEvent(receiver, { secret, id: `evt_${index}`, type })
      await runQueue(receiver)

      const [{ out }, { json }] = await Promise.all([queue('causes'), queue('causes', '--json')])
      expect(json.causes).toMatchObject([
        { count: 3, sample: { id: 'evt_3' } },
        { count: 2, cause: 'not_retryable: no user #' },
      ])
      const [, handle, printed] = /^--cause (\w+) {2}3 events.*\n {2}(.*)\n/.exec(out)
      expect(handle).toBe(json.causes[0].handle)
      for (const cause of [handle, printed, json.causes[0].cause]) {
        const { events } = (await queue('list', '--cause', cause, '--json')).json
        expect(events.map(({ id }) => id)).toEqual(['evt_0', 'evt_2', 'evt_3'])
      }

      const discard = () => queue('discard', '--state', 'dead', '--cause', handle, '--json')
      expect((await discard()).json).toEqual({ ok: true, count: 3 })
      // The handle now stands for nothing, and must not stand for everything.
      expect((await discard()).json).toEqual({ ok: true, count: 0 })
      expect((await receiver.queue.stats()).dead).toBe(2)
    })
  })
}
