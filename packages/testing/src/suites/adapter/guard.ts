import { strict as assert } from 'node:assert'
import { once } from 'node:events'
import { Readable } from 'node:stream'
import { createReceiver, memoryStore } from '@openemail-webhooks/core'
import { alteredStore } from '../altered-store.ts'
import { eventually, gate, sleep } from '../check.ts'
import { eventBody, SIGNATURE } from './client.ts'
import type { Cases } from './site.ts'

export const guardCases: Cases = {
  async 'the app gets the verified event, and its answer stands'(start) {
    const site = await start({}, { guard: () => 202 })
    await site.expect({}, 202)
    await site.expect({}, 202)
    assert.equal(site.runs.length, 2)
    assert.deepEqual(site.runs[0]?.event, JSON.parse(eventBody()))
  },

  async 'nothing unverified reaches the app'(start) {
    const site = await start({}, { guard: () => 200 })
    await site.expect({ secret: 'other' }, 400, 'signature_mismatch')
    await site.expect({ headers: { [SIGNATURE]: undefined } }, 400, 'signature_missing')
    await site.expect({ method: 'GET', body: '' }, 405, 'method_not_allowed')
    assert.equal(site.runs.length, 0)
  },

  async 'with a store, only a 2xx counts as handled'(start) {
    const statuses = [500, 422, 302, 200]
    const site = await start({ store: memoryStore() }, { guard: () => statuses.shift() as number })
    for (const status of [500, 422, 302]) await site.expect({}, status, 'handler_failed')
    await site.expect({}, 200)
    assert.equal((await site.expect({}, 204)).kind, 'duplicate')
    assert.equal(site.runs.length, 4)
  },

  async 'with a store, an app that throws runs again'(start) {
    let calls = 0
    const guard = (): number => (++calls === 1 ? assert.fail('The app failed on purpose.') : 200)
    const site = await start({ store: memoryStore() }, { guard })
    await site.expect({}, 500, 'handler_failed')
    await site.expect({}, 200)
  },

  async 'an error handler that answers 200 cannot make a throw look handled'(start) {
    for (const options of [{}, { store: memoryStore() }]) {
      let calls = 0
      const guard = (): number => (++calls === 1 ? assert.fail('The app failed on purpose.') : 200)
      const site = await start(options, { guard, hidesErrors: true })
      await site.expect({}, 500, 'handler_failed')
      assert.equal((await site.expect({}, 200)).kind, 'handled')
    }
  },

  async 'a streamed answer that ends counts as handled'(start) {
    const answerStream = (): Readable => Readable.from([Buffer.from('a'), Buffer.from('b')])
    const site = await start({ store: memoryStore() }, { guard: () => 200, answerStream })
    await site.expect({}, 200)
    await site.expect({}, 204)
  },

  async 'a sender that hangs up on a streamed answer, or before it, is served next time'(start) {
    for (const isEarly of [false, true]) {
      const work = gate()
      let closed: Promise<unknown> | undefined
      let answers = 0
      function answerStream(): Readable {
        const stream = new Readable({ read() {} })
        stream.push('begun')
        if (++answers > 1) stream.push(null)
        return stream
      }
      const site = await start(
        { store: memoryStore() },
        {
          guard: () => work.opened.then(() => 200),
          answerStream,
          host: ({ socket }) => {
            closed = new Promise((done) => socket.on('close', done))
          },
        },
      )
      const { req, body } = await site.open()
      req.end(body)
      await eventually('the app runs', () => site.runs.length)
      if (!isEarly) {
        work.open()
        await once(req, 'response')
      }
      req.destroy()
      await closed
      await sleep(20)
      work.open()
      await eventually('the request ends', () => site.outcomes.length, 10_000)
      assert.ok([200, 204].includes((await site.send()).status))
    }
  },

  async 'with a store, the 2xx leaves only once it is recorded'(start) {
    const store = alteredStore(({ settle }) => ({
      settle: (end) => sleep(100).then(() => settle(end)),
    }))
    const site = await start({ store }, { guard: () => 200 })
    assert.equal((await site.send()).status, 200)
    assert.equal((await site.send()).status, 204)
  },

  async 'with a store, each event leaves a record with the status of its answer'(start) {
    const [store, statuses] = [memoryStore(), [422, 200]]
    const site = await start({ store }, { guard: () => statuses.shift() as number })
    await site.expect({}, 422, 'handler_failed')
    await site.expect({}, 200)
    const event = await createReceiver({ name: 'suite', store }).history.show('evt_1')
    assert.deepEqual(
      [
        event?.state,
        String(Buffer.from(event?.body ?? [])),
        event?.runs.map(({ status }) => status),
      ],
      ['handled', eventBody(), [422, 200]],
    )
  },

  async 'an app that outlives the connection is not run a second time'(start) {
    const done = gate()
    const guard = (): Promise<number> => done.opened.then(() => 200)
    const site = await start({ store: memoryStore() }, { guard })
    const { req, body } = await site.open()
    req.end(body)
    await eventually('the app runs', () => site.runs.length)
    req.destroy()
    await sleep(50)
    await site.expect({}, 503, 'event_in_flight')
    done.open()
    await eventually('it is recorded', () => site.outcomes.some(({ kind }) => kind === 'handled'))
    await site.expect({}, 204)
    assert.equal(site.runs.length, 1)
  },
}
