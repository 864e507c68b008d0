import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { createReceiver, memoryStore } from '@openemail-webhooks/core'
import { sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'
import { Webhook } from 'standardwebhooks'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { resolveSettings } from '../src/outbox/settings.ts'
import { event, listen, localSender, scratch, secret, secretOf, until } from './support.ts'

const EMPTY = { waiting: 0, running: 0, dead: 0 }
const failWith = (status, headers) => (res) => res.writeHead(status, headers).end()

function queued(site, { folder = scratch(), ...options } = {}) {
  const attempts = []
  const notices = []
  const sender = localSender({
    queue: sqliteQueue(join(folder, 'queue.db')),
    name: 'outgoing',
    endpoint: (id) => ({ url: `${site.url}/${id}`, secret }),
    onAttempt: (attempt) => attempts.push(attempt),
    onDisable: (notice) => notices.push(notice),
    worker: { retryDelayMs: () => 0, maxAttempts: 3 },
    ...options,
  })
  const send = (id = event.id, endpointId = 'a') =>
    sender.send({ endpointId, event: { ...event, id } })
  const settled = (stats) =>
    until(async () => expect(await sender.queue.stats()).toEqual({ ...EMPTY, ...stats }))
  return { sender, send, settled, attempts, notices, folder }
}

function captureLog() {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => log.mockRestore())
  return () => log.mock.calls.join('\n')
}

test('a delivery outlives its sender, once for each endpoint, with no secret on disk', async () => {
  const site = await listen()
  const first = queued(site, { worker: false })
  for (const endpointId of ['a', 'a', 'b']) await first.send(event.id, endpointId)
  await first.sender.close()
  expect(site.requests).toEqual([])

  const { folder } = first
  const disk = readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), 'latin1'))
    .join()
  expect(disk).toContain(event.id)
  expect(disk).not.toContain(secret.slice(6))
  expect(disk).not.toContain('hooks.test')

  await queued(site, { folder }).settled()
  expect(site.requests.map(({ url }) => url).sort()).toEqual(['/in/a', '/in/b'])
})

test('each attempt is looked up and signed afresh, under the same id', async () => {
  const endpoint = { secret }
  const site = await listen((res) => {
    if (site.requests.length > 1) return res.end()
    Object.assign(endpoint, { url: `${site.url}/moved`, secret: secretOf('second') })
    failWith(503, { 'retry-after': '1' })(res)
  })
  endpoint.url = site.url
  const { send, settled, attempts } = queued(site, { endpoint: () => endpoint })
  await send()
  await settled()

  const [before, after] = site.requests
  expect(after).toMatchObject({ url: '/in/moved', headers: { 'webhook-id': event.id } })
  expect(+after.headers['webhook-timestamp']).toBeGreaterThan(+before.headers['webhook-timestamp'])
  expect(new Webhook(secretOf('second')).verify(after.body, after.headers)).toEqual(event)
  expect(() => new Webhook(secret).verify(after.body, after.headers)).toThrow()
  expect(attempts).toMatchObject([
    { endpointId: 'a', eventId: event.id, attempt: 1, status: 503, next: 'retry', retryInMs: 1000 },
    { attempt: 2, ok: true, next: 'done' },
  ])
})

test('the default gaps grow, are jittered, and come to three days at most', () => {
  const options = { name: 'n', endpoint() {} }
  const { maxAttempts, retryDelayMs } = resolveSettings(options)
  const random = vi.spyOn(Math, 'random')
  onTestFinished(() => random.mockRestore())
  const [shortest, longest] = [0, 1].map((draw) => {
    random.mockReturnValue(draw)
    return Array.from({ length: maxAttempts - 1 }, (_, i) => retryDelayMs(i + 1))
  })
  const hours = (gaps) => gaps.reduce((sum, gap) => sum + gap) / 3_600_000
  expect(longest).toEqual(longest.toSorted((a, b) => a - b))
  expect([shortest[0], longest[0]]).toEqual([3750, 6250])
  expect(hours(shortest)).toBeGreaterThan(44)
  expect(hours(longest.map((gap) => Math.max(gap, 3_600_000)))).toBeLessThan(72)
})

test('dead deliveries are listed and retried by endpoint', async () => {
  let status = 500
  const site = await listen((res) => failWith(status)(res))
  const { sender, send, settled, attempts, notices } = queued(site)
  await Promise.all([send('1', 'a'), send('1', 'b')])
  await settled({ dead: 2 })
  expect(attempts.filter(({ endpointId }) => endpointId === 'b').map(({ next }) => next)).toEqual([
    'retry',
    'retry',
    'dead',
  ])
  expect((await sender.queue.list({ state: 'dead', tenant: 'b' })).jobs).toMatchObject([
    { id: '1', type: event.type, attempts: 3, lastError: expect.stringContaining('answered 500') },
  ])
  status = 204
  expect(await sender.queue.retry({ tenant: 'b' })).toBe(1)
  await settled({ dead: 1 })
  expect(notices).toEqual([])
})

test("dead deliveries appear in the CLI's queue commands", async () => {
  let status = 410
  const { send, settled, folder } = queued(await listen((res) => failWith(status)(res)))
  await Promise.all([send('evt_a', 'a'), send('evt_b', 'b')])
  await settled({ dead: 2 })
  const bin = join(import.meta.dirname, '../node_modules/@openemail-webhooks/cli/dist/bin.mjs')
  const flags = '--sqlite queue.db --name sender:outgoing --state dead --tenant b'.split(' ')
  const cli = (command) =>
    promisify(execFile)(process.execPath, [bin, 'queue', command, ...flags], { cwd: folder })

  const { stdout } = await cli('list')
  expect(stdout).toMatch(/evt_b.*answered 410/s)
  expect(stdout).not.toContain('evt_a')
  status = 204
  await cli('retry')
  await settled({ dead: 1 })
})

test("a receiver of the same name does not take the sender's deliveries", async () => {
  const { send, settled, folder } = queued(await listen(), { worker: false })
  await send()
  const receiver = createReceiver({
    secret,
    name: 'outgoing',
    store: sqliteStore(join(folder, 'queue.db')),
    queue: sqliteQueue(join(folder, 'queue.db')),
    worker: false,
    on: { '*'() {} },
  })
  onTestFinished(() => receiver.close())
  expect(await receiver.drain({ budgetMs: 20_000 })).toEqual({ attempts: 0, idle: true })
  await settled({ waiting: 1 })
})

test('410 stops at once', async () => {
  const site = await listen(failWith(410))
  const { send, settled, notices } = queued(site)
  await send()
  await settled({ dead: 1 })
  expect(site.requests).toHaveLength(1)
  expect(notices).toEqual([{ endpointId: 'a', reason: 'gone' }])
})

test('a delivery to an endpoint that is switched off is kept, as dead', async () => {
  const { send, settled, attempts } = queued(await listen(), { endpoint: () => null })
  await send()
  await settled({ dead: 1 })
  expect(attempts).toMatchObject([{ code: 'endpoint_missing', next: 'dead' }])
})

test('a lookup that fails spends no attempt, and is not held against the endpoint', async () => {
  const site = await listen()
  const endpoint = vi
    .fn(() => ({ url: site.url, secret }))
    .mockRejectedValueOnce(new Error('database down'))
    .mockReturnValueOnce({ url: site.url, secret: '' })
  const options = { endpoint, claimSeconds: 1, disableAfterSeconds: 0 }
  const { send, settled, attempts, notices } = queued(site, options)
  await send()
  await settled()
  expect(attempts).toMatchObject([
    { code: 'lookup_unavailable', attempt: 1 },
    { code: 'secret_missing', attempt: 1 },
    { ok: true, attempt: 2 },
  ])
  expect(attempts[0].message).toContain('`endpoint` function failed (database down)')
  expect(notices).toEqual([])
})

test('hooks that throw are logged, and change nothing', async () => {
  const logged = captureLog()
  const broken = () => Promise.reject(new Error('broken'))
  const site = await listen(failWith(410))
  const { send, settled } = queued(site, { onAttempt: broken, onDisable: broken })
  await send()
  await settled({ dead: 1 })
  expect(logged()).toMatch(/onDisable failed: broken.*onAttempt failed: broken/s)
})

test('with no hooks, a dead delivery and a notice are logged as text', async () => {
  const logged = captureLog()
  const site = await listen(failWith(410))
  const { send, settled } = queued(site, { onAttempt: undefined, onDisable: undefined })
  await send('one\ntwo')
  await settled({ dead: 1 })
  expect(logged()).toContain('dead invoice.paid one\\u000atwo to a (gone)')
  expect(logged()).toContain('Endpoint a is gone')
})

describe('sustained failure', () => {
  /** Each event is sent by a new sender on the same file, and all but `good` fail. */
  async function noticesFrom(ids) {
    const site = await listen((res, { headers }) =>
      failWith(headers['webhook-id'] === 'good' ? 204 : 500)(res),
    )
    const options = { folder: scratch(), worker: { maxAttempts: 1 }, disableAfterSeconds: 0.5 }
    const told = []
    for (const id of ids) {
      const { sender, send, attempts, notices } = queued(site, options)
      await send(id)
      await until(() => expect(attempts).toHaveLength(1))
      await sender.close()
      told.push(notices.map(({ reason }) => reason).join())
      await sleep(550)
    }
    return told
  }

  test('is judged across restarts, and counted afresh once told', async () => {
    expect(await noticesFrom(['1', '2', '3'])).toEqual(['', 'failing', ''])
  })

  test('is ended by any success', async () => {
    expect(await noticesFrom(['1', 'good', '2'])).toEqual(['', '', ''])
  })
})

describe('sharing the worker', () => {
  test('a large backlog for a stalled endpoint holds up no other', async () => {
    let held = []
    const site = await listen((res, { url }) =>
      held && url === '/in/slow' ? held.push(res) : res.end(),
    )
    const ids = Array.from({ length: 3000 }, (_, i) => String(i))
    const accepting = queued(site, { worker: false })
    await Promise.all(ids.map((id) => accepting.send(id, 'slow')))
    await Promise.all(ids.slice(0, 50).map((id) => accepting.send(id, 'quick')))

    const { attempts, settled } = queued(site, { folder: accepting.folder })
    await until(() => expect([attempts.length, held.length]).toEqual([50, 10]))
    expect(attempts.every(({ ok, endpointId }) => ok && endpointId === 'quick')).toBe(true)

    for (const res of held) res.end()
    held = undefined
    await settled()
    // Waiting its turn cost no delivery an attempt.
    expect(attempts.filter(({ ok, attempt }) => ok && attempt === 1)).toHaveLength(3050)
  })

  test('close finishes the attempts under way, and hands back the rest', async () => {
    const held = []
    const site = await listen((res) => held.push(res))
    const { sender, send, folder } = queued(site, { worker: { endpointConcurrency: 2 } })
    const working = sender.work()
    await Promise.all(['1', '2', '3', '4', '5'].map((id) => send(id)))
    await until(() => expect(held).toHaveLength(2))
    const closing = sender.close()
    await sleep(0)
    for (const res of held) res.end()
    await Promise.all([closing, working])
    const after = queued(site, { folder, worker: false })
    expect(await after.sender.queue.stats()).toEqual({ ...EMPTY, waiting: 3 })
  })
})

test('calls that began before close run to their end', async () => {
  const site = await listen()
  const { sender, send, folder } = queued(site, { worker: false })
  const delivery = sender.deliver({ url: site.url, secret, event })
  await Promise.all([send(), sender.close()])
  expect(await delivery).toMatchObject({ ok: true })
  await queued(site, { folder, worker: false }).settled({ waiting: 1 })
})

test('a queue needs a name and a lookup, and a delivery an endpoint', async () => {
  const site = await listen()
  expect(() => queued(site, { name: undefined })).toThrow('needs a `name`')
  expect(() => queued(site, { endpoint: undefined })).toThrow('needs `endpoint`')
  await expect(queued(site).send('1', 7)).rejects.toThrow('Pass `endpointId`')
})

test('a sender whose queue has no store of its own is told to add one', async () => {
  const site = await listen()
  const queue = { link: () => ({ async close() {} }) }
  expect(() => queued(site, { queue })).toThrow(/Add sqliteStore.*beside its `queue`/)
  expect(() => queued(site, { store: memoryStore() })).toThrow('forgets them')
  expect(() => queued(site, { worker: { maxAttemps: 1 } })).toThrow('no option `maxAttemps`')
  expect(() => queued(site, { timeout: 1 })).toThrow('no option `timeout`')
})

test('the log has the status, time and reply of each attempt, and a delivery can be replayed', async () => {
  const site = await listen((res) => {
    const isFirst = site.requests.length === 1
    res.writeHead(isFirst ? 503 : 200).end(isFirst ? 'busy\u0000' : 'thanks')
  })
  const { sender, send, settled } = queued(site)
  await send()
  await settled()
  const logged = await sender.history.show(event.id, { tenant: 'a' })
  expect(logged).toMatchObject({ state: 'handled', attempts: 2 })
  expect(logged.runs).toMatchObject([
    { outcome: 'failed', code: 'status_not_2xx', status: 503, reply: 'busy\u0000' },
    { outcome: 'handled', status: 200, reply: 'thanks', durationMs: expect.any(Number) },
  ])

  await send()
  await settled()
  expect(site.requests).toHaveLength(2)
  expect(await sender.history.replay({ tenant: 'a' })).toBe(1)
  await settled()
  expect(site.requests.map(({ headers }) => headers['webhook-id'])).toEqual(Array(3).fill(event.id))
})

test('drain makes every delivery that is due, also to one busy endpoint', async () => {
  const site = await listen()
  const { sender, send } = queued(site, { worker: false })
  await Promise.all(Array.from({ length: 120 }, (_, index) => send(String(index))))
  expect(await sender.drain({ budgetMs: 40_000 })).toEqual({ attempts: 120, idle: true })
  expect(site.requests).toHaveLength(120)
})
