import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import {
  createReceiver,
  memoryStore,
  NonRetryableError,
  signWebhook,
} from '@openemail-webhooks/core'
import { github, openEmail, standardWebhooks } from '@openemail-webhooks/core/schemes'
import { webhook } from '@openemail-webhooks/node'
import { findProgram } from '@openemail-webhooks/test-servers'
import { runQueue, sendEvent } from '@openemail-webhooks/testing'
import { describe, test } from 'vitest'
import { KINDS, newDatabase } from './databases.ts'
import { bin, listen, recorder, secret } from './helpers.ts'

const LONG_WAIT = { timeout: 30_000 }

const line = (...args) => [process.execPath, bin, ...args].map((word) => `'${word}'`).join(' ')

const execute = (program, ...args) =>
  promisify(execFile)(program, args, {
    env: { OPENEMAIL_WEBHOOK_SECRET: secret, SHELL: '/bin/sh' },
  })

const idsIn = ({ json }) => json.events.map(({ id }) => id)

for (const [kind, isAvailable] of KINDS) {
  describe.skipIf(!isAvailable).concurrent(kind, { timeout: 180_000 }, () => {
    test('list takes each field of the filter', async ({ expect, onTestFinished }) => {
      const { receiver, run } = await newDatabase(kind, onTestFinished)
      const inline = receiver({ tenant: (tenant) => tenant, on: { 'email.*'() {} } })
      const send = (id, type, tenant, data) =>
        sendEvent(inline, { secret, id, type, data, args: [tenant] })
      await send('a', 'email.sent', 'acme', { to: 'Zoë@example.com' })
      await sleep(5)
      await send('b', 'email.bounced', 'zeta')
      await send('c', 'contact.created', 'acme')
      const between = (await inline.history.show('b')).receivedAt.toISOString()

      for (const [flags, ids] of [
        [[], 'cba'],
        [['a', '--id', 'c', '--id', 'x'], 'ca'],
        [['--type', 'email.*'], 'ba'],
        [['--tenant', 'acme', '--state', 'ignored'], 'c'],
        [['--since', between], 'cb'],
        [['--until', between], 'a'],
        [['--text', 'ZOË@'], 'a'],
        [['--limit', '2'], 'cb'],
      ])
        expect(idsIn(await run('history', 'list', ...flags, '--json')).join('')).toBe(ids)
    })

    test('show tells what became of an event, until it is erased', async ({
      expect,
      onTestFinished,
    }) => {
      const { receiver, run } = await newDatabase(kind, onTestFinished)
      let runs = 0
      const inline = receiver({
        on: {
          '*': function chargeCard() {
            const cause = Object.assign(new Error('refused \x1b[2J'), { code: 'E_BANK' })
            if (runs++ === 0) throw new TypeError('no charge', { cause })
          },
        },
      })
      const event = { secret, id: 'evt_1', type: 'paid', data: { to: 'ada' } }
      for (let copy = 0; copy < 3; copy++) await sendEvent(inline, event)

      const { out } = await run('history', 'show', 'evt_1')
      expect(out).toMatch(/^state +handled\n.*\ndeliveries +3$/m)
      expect(out).toMatch(
        /^Run at 20\S+Z {2}[\d.]+ ms {2}failed \(handler_failed\)\n {2}TypeError: no charge\n +at .*chargeCard/m,
      )
      expect(out).toMatch(/^ {2}Caused by: Error: refused \\u001b\[2J \(E_BANK\)\n +at /m)
      expect(out).toMatch(/ ms {2}handled\n\n.*"ada"/)
      const { json } = await run('history', 'show', 'evt_1', '--json')
      expect(json.event.runs).toMatchObject([
        { error: { cause: { code: 'E_BANK' } } },
        { outcome: 'handled' },
      ])

      expect((await run('history', 'erase', '--text', 'ada', '--dry-run')).out).toContain(
        '1 event would be erased',
      )
      expect((await run('history', 'erase', '--text', 'ada')).out).toBe('1 event erased.\n')
      const [erased, body, replay, unknown] = await Promise.all([
        run('history', 'show', 'evt_1'),
        run('history', 'show', 'evt_1', '--body'),
        run('history', 'replay', 'evt_1'),
        run('history', 'show', 'evt_9'),
      ])
      expect(erased.out).toContain('were erased')
      expect(erased.out).not.toMatch(/ada|no charge/)
      expect([body.code, body.out, body.err]).toEqual([1, '', expect.stringContaining('erased')])
      expect([replay.code, replay.out]).toEqual([1, expect.stringContaining('was erased')])
      expect([unknown.code, unknown.out]).toEqual([1, expect.stringContaining('never came')])
    })

    test('show says when only the id is left', async ({ expect, onTestFinished }) => {
      const { receiver, run } = await newDatabase(kind, onTestFinished)
      const inline = receiver({ history: { days: 0 }, on: { '*'() {} } })
      await sendEvent(inline, { secret, id: 'evt_1', type: 'a' })
      await expect.poll(async () => (await inline.history.list()).events, LONG_WAIT).toEqual([])
      const { code, out } = await run('history', 'show', 'evt_1')
      expect([code, out]).toEqual([0, expect.stringMatching(/state +handled.*have expired/s)])
    })

    test('a replay waits for the app, and can be called off', async ({
      expect,
      onTestFinished,
    }) => {
      const { receiver, queue, run } = await newDatabase(kind, onTestFinished)
      const replayed = []
      const queued = receiver({
        queue: queue(),
        worker: false,
        tenant: (tenant) => tenant,
        on: {
          '*'({ id }, { tenant, replay }) {
            if (id === 'bad') throw new NonRetryableError('no')
            if (replay) replayed.push(`${tenant} ${id}`)
          },
        },
      })
      for (const [tenant, id] of [
        ['acme', 'a'],
        ['zeta', 'a'],
        ['acme', 'b'],
        ['acme', 'bad'],
      ])
        await sendEvent(queued, { secret, id, type: 'paid', args: [tenant] })
      await runQueue(queued)

      const [shared, dead, handled, erased, dry] = await Promise.all([
        run('history', 'replay', '--id', 'b', '--id', 'a'),
        run('history', 'replay', '--state', 'dead'),
        run('queue', 'retry', 'b'),
        run('history', 'erase', '--type', 'paid', '--dry-run'),
        run('history', 'replay', '--since', '1h', '--dry-run', '--json'),
      ])
      expect([shared.code, shared.err]).toEqual([2, expect.stringContaining('"a". Add --tenant')])
      expect([dead.code, dead.out]).toEqual([0, expect.stringContaining('`queue retry`')])
      expect([handled.code, handled.out]).toEqual([1, expect.stringContaining('`history replay`')])
      expect(erased.out).toContain('still in the queue, and keep their bodies')
      expect(dry.json).toEqual({ ok: true, count: 3, dryRun: true })
      expect((await queued.queue.stats()).waiting).toBe(0)

      const { out } = await run('history', 'replay', '--since', '1h')
      expect(out).toMatch(/^3 events.*worker.*inline.*guard cannot.*queue discard/s)
      await run('queue', 'discard', '--state', 'waiting', '--since', '1h', '--tenant', 'acme')
      await runQueue(queued)
      expect(replayed).toEqual(['zeta a'])
      expect((await queued.history.show('b')).state).toBe('handled')

      const some = await run('history', 'replay', '--id', 'b', '--id', 'typo', '--json')
      expect([some.code, some.json]).toEqual([1, { ok: false, count: 1 }])
    })

    test('an inline receiver runs a replay after its next delivery', async ({
      expect,
      onTestFinished,
    }) => {
      const { receiver, run } = await newDatabase(kind, onTestFinished)
      const ran = []
      const options = { on: { '*': ({ id }, { replay }) => ran.push(`${id} ${replay}`) } }
      const before = receiver(options)
      await sendEvent(before, { secret, id: 'a', type: 'paid' })
      await before.close()
      await run('history', 'replay', 'a')
      await sendEvent(receiver(options), { secret, id: 'b', type: 'paid' })
      await expect.poll(() => ran, LONG_WAIT).toEqual(['a 0', 'b 0', 'a 1'])
    })

    test.for([
      [
        'openEmail',
        '{ "id":"evt_1",\r\n "type":"email.sent", "data":{"to":"zoë\u009b"} }\n',
        'email.sent',
      ],
      ['github', '{"action": "opened", "n": 12345678901234567890}', 'issues.opened'],
      ['standardWebhooks', '{"type": "paid", "data": {}}', 'paid'],
    ])('show --body feeds send: %s', async ([name, payload, type], { expect, onTestFinished }) => {
      const { receiver, flags, run } = await newDatabase(kind, onTestFinished)
      const scheme = { github, openEmail, standardWebhooks }[name]
      const live = await listen(webhook(receiver({ scheme, on: { '*'() {} } })))
      const headers = await signWebhook({ payload, scheme, secret, id: 'evt_1', type })
      await fetch(live, { method: 'POST', headers, body: payload })

      const got = []
      const on = {
        '*': (_, ctx) => got.push([ctx.id, ctx.type, Buffer.from(ctx.rawBody).toString()]),
      }
      const laptop = await listen(
        webhook(createReceiver({ scheme, secret, name: 'a', store: memoryStore(), on })),
      )
      const show = line('history', 'show', 'evt_1', '--body', ...flags)
      const { stderr } = await execute('/bin/sh', '-c', show)
      const labels = /--id .*/.exec(stderr)?.[0] ?? ''
      expect(labels).toBe(name === 'openEmail' ? '' : `--id 'evt_1' --type '${type}'`)
      await execute(
        '/bin/sh',
        '-c',
        `${show} | ${line('send', laptop, '--scheme', name, '--body', '-')} ${labels}`,
      )
      expect(got).toEqual([['evt_1', type, payload]])
      const { json } = await run('history', 'show', 'evt_1', '--json')
      expect(Buffer.from(json.event.bodyBase64, 'base64').toString()).toBe(payload)
    })
  })
}

describe.concurrent('show --body', () => {
  test('sends nothing down the pipe for an unknown id', async ({ expect, onTestFinished }) => {
    const { receiver, flags } = await newDatabase('sqlite', onTestFinished)
    await sendEvent(receiver({ on: { '*'() {} } }), { secret, type: 'a' })
    const { url, requests } = await recorder()
    const pipe = `${line('history', 'show', 'typo', '--body', ...flags)} | ${line('send', url, '--body', '-')}`
    await expect(execute('/bin/sh', '-c', pipe)).rejects.toThrow('Standard input was empty')
    expect(requests).toEqual([])
  })

  // util-linux's `script` runs a command on a terminal.
  const script = process.platform === 'linux' && findProgram('script')

  test.skipIf(!script)('is harmless on a terminal', async ({ expect, onTestFinished }) => {
    const { receiver, flags } = await newDatabase('sqlite', onTestFinished)
    await sendEvent(receiver({ on: { '*'() {} } }), {
      secret,
      id: 'a',
      type: 'a',
      data: '\u009b2J',
    })
    const show = line('history', 'show', 'a', '--body', ...flags)
    expect((await execute('/bin/sh', '-c', show)).stdout).toContain('\u009b2J')
    const { stdout } = await execute(script, '-qec', show, '/dev/null')
    expect(stdout).toContain('\\u009b2J')
    expect(stdout).not.toContain('\u009b')
  })
})
