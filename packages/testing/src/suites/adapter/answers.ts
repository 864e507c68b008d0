import { strict as assert } from 'node:assert'
import { gzipSync } from 'node:zlib'
import { createReceiver } from '@openemail-webhooks/core'
import { alteredStore } from '../altered-store.ts'
import { eventually, gate, sleep } from '../check.ts'
import { eventBody, SECRET } from './client.ts'
import type { Cases } from './site.ts'

const down = (): Promise<never> => Promise.reject(new Error('connection refused'))
const acceptingInto = (add: (job: { id: string }) => Promise<unknown>): object => ({
  store: alteredStore(() => ({ enqueue: (event) => add(event).then(() => 'added') })),
  queue: { isVolatile: true, link: () => ({ async close() {} }) },
  worker: false,
})

export const answerCases: Cases = {
  async '204 once handled, and for a duplicate, which does not run'(start) {
    const site = await start()
    const first = await site.expect({}, 204)
    assert.deepEqual([first.kind, first.body], ['handled', ''])
    assert.equal((await site.expect({}, 204)).kind, 'duplicate')
    assert.deepEqual(
      site.runs.map(({ event }) => event),
      [JSON.parse(eventBody())],
    )
  },

  async 'a receiver serves in place of options'(start) {
    const site = await start({}, { finish: (options) => createReceiver(options) })
    await site.expect({}, 204)
    assert.equal(site.runs.length, 1)
  },

  async '204 for a type with no handler'(start) {
    const site = await start({ on: { 'domain.*': down } })
    assert.equal((await site.expect({}, 204)).kind, 'ignored')
  },

  async '400 tells the caller the code and nothing more'(start) {
    const site = await start()
    const { body, headers } = await site.expect({ secret: 'other' }, 400, 'signature_mismatch')
    assert.deepEqual(JSON.parse(body), { error: 'signature_mismatch' })
    assert.match(headers['content-type'] ?? '', /^application\/json/)
    assert.ok(!JSON.stringify(site.outcomes).includes(SECRET))
    assert.equal(site.runs.length, 0)
  },

  async '405 with Allow'(start) {
    const site = await start()
    for (const method of ['GET', 'PUT', 'DELETE']) {
      const { headers } = await site.expect({ method, body: '' }, 405, 'method_not_allowed')
      assert.equal(headers.allow, 'POST')
    }
  },

  async '415 for a compressed body'(start) {
    const site = await start()
    const headers = { 'content-encoding': 'gzip' }
    await site.expect({ body: gzipSync(eventBody()), headers }, 415, 'body_compressed')
  },

  async '500 when the handler throws, and the retry runs'(start) {
    let calls = 0
    const site = await start({ on: { '*': () => (++calls === 1 ? down() : undefined) } })
    const { body } = await site.expect({}, 500, 'handler_failed')
    assert.doesNotMatch(body, /connection refused/)
    await site.expect({}, 204)
    assert.equal(calls, 2)
  },

  async '500 when a schema refuses an authentic event'(start) {
    const schema = { '~standard': { validate: () => ({ issues: [{}] }) } }
    const site = await start({ schemas: { 'email.bounced': schema } })
    await site.expect({}, 500, 'schema_refused')
    assert.equal(site.runs.length, 0)
  },

  async '503 for copies of an event in flight, which runs once'(start) {
    const done = gate()
    let calls = 0
    const site = await start({ on: { '*': () => ++calls && done.opened } })
    const first = site.send()
    await eventually('the handler runs', () => calls)
    for (const copy of await Promise.all(Array.from({ length: 10 }, () => site.send()))) {
      assert.equal(copy.status, 503)
      assert.ok(Number(copy.headers['retry-after']) > 0)
    }
    done.open()
    assert.equal((await first).status, 204)
    assert.equal(calls, 1)
  },

  async '503 when the store is down'(start) {
    const site = await start({ store: alteredStore(() => ({ accept: down })) })
    await site.expect({}, 503, 'store_unavailable')
    assert.equal(site.runs.length, 0)
  },

  async 'queued: 204 only once the store has the event'(start) {
    const stored = gate()
    const added: string[] = []
    const site = await start(
      acceptingInto(({ id }) => {
        added.push(id)
        return stored.opened
      }),
    )
    const answer = site.expect({}, 204)
    await eventually('the event is being added', () => added.length)
    assert.equal(await Promise.race([answer, sleep(30)]), undefined)
    stored.open()
    assert.equal((await answer).kind, 'queued')
    assert.deepEqual([added, site.runs], [['evt_1'], []])
  },

  async 'queued: 503 when the store is down'(start) {
    await (await start(acceptingInto(down))).expect({}, 503, 'store_unavailable')
  },
}
