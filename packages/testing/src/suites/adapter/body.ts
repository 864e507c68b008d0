import { strict as assert } from 'node:assert'
import { once } from 'node:events'
import { eventually, sleep } from '../check.ts'
import { eventBody } from './client.ts'
import type { Cases, Site } from './site.ts'

const CHUNKED = { 'content-length': undefined, 'transfer-encoding': 'chunked' }

const lastBytes = ({ runs }: Site): Buffer => Buffer.from(runs.at(-1)?.ctx?.rawBody ?? [])

const AWKWARD_BODIES = [
  '{\r\n  "id": "pretty",\r\n  "type": "email.sent"\r\n}\r\n',
  String.raw` {"id":"escapes","type":"email.sent","data":["\/","\u001B",1.0,"é"]} `,
  `\uFEFF${eventBody('mark')}`,
  Buffer.from(eventBody('latin1', 'caf\xe9'), 'latin1'),
]

export const bodyCases: Cases = {
  async 'bytes are never trimmed, normalised or decoded'(start) {
    const site = await start()
    for (const body of AWKWARD_BODIES) {
      await site.expect({ body }, 204)
      assert.deepEqual(lastBytes(site), Buffer.from(body))
    }
  },

  async 'a guard passes on whatever verifies'(start) {
    const site = await start({}, { guard: () => 200 })
    const bodies = [...AWKWARD_BODIES, eventBody('large', 'x'.repeat(2e6))]
    for (const body of bodies) await site.expect({ body }, 200)
    for (const type of ['application/x-unknown', undefined])
      await site.expect({ headers: { 'content-type': type } }, 200)
    await site.expect({ headers: CHUNKED }, 200)
    assert.equal(site.runs.length, bodies.length + 3)
  },

  async 'cut into two writes at every position'(start) {
    const site = await start()
    const bodyFor = (cut: number): string => `{"id":"${cut + 10}😀"}`
    const length = Buffer.byteLength(bodyFor(0))
    for (let cut = 0; cut < length; cut++) {
      const headers = cut % 2 ? CHUNKED : {}
      const { req, body, answer } = await site.open({ body: bodyFor(cut), headers })
      await new Promise((resolve) => req.write(body.subarray(0, cut), resolve))
      await sleep(2)
      req.end(body.subarray(cut))
      assert.equal((await answer).status, 204)
      assert.deepEqual(lastBytes(site), body)
    }
  },

  async 'any content type, or none'(start) {
    const site = await start()
    const types = ['text/plain', 'application/json; charset=iso-8859-1', undefined]
    for (const type of types)
      await site.expect({ body: eventBody(`é ${type}`), headers: { 'content-type': type } }, 204)
    assert.deepEqual(
      site.runs.map(({ event }) => event.id),
      types.map((type) => `é ${type}`),
    )
  },

  async 'signed, but not an event'(start) {
    const site = await start()
    await site.expect({ body: '' }, 400, 'payload_not_json')
    await site.expect({ body: 'hello' }, 400, 'payload_not_json')
    await site.expect({ body: '[]' }, 400, 'payload_not_object')
    await site.expect({ body: 'null' }, 400, 'payload_not_object')
    await site.expect({ body: '{"type":"email.sent"}' }, 400, 'event_id_missing')
    assert.equal(site.runs.length, 0)
  },

  async 'integers above 2^53 keep their digits, and their events apart'(start) {
    const site = await start()
    for (const id of ['9007199254740992', '9007199254740993']) {
      assert.equal((await site.expect({ body: `{"id":${id}}` }, 204)).kind, 'handled')
      assert.ok(lastBytes(site).includes(id))
    }
  },

  async '450 kB is accepted'(start) {
    const site = await start()
    const body = eventBody('large', 'x'.repeat(450_000))
    await site.expect({ body }, 204)
    assert.equal(lastBytes(site).toString(), body)
  },

  async 'the limit is exact'(start) {
    const site = await start({ maxBodyBytes: eventBody().length })
    for (const headers of [{}, CHUNKED]) {
      await site.expect({ headers }, 204)
      await site.expect({ headers, body: `${eventBody()} ` }, 413, 'body_too_large')
    }
  },

  async '413 reaches a client that sends the whole body'(start) {
    const site = await start()
    const body = eventBody('huge', 'x'.repeat(6 * 1024 * 1024))
    for (const headers of [{}, CHUNKED]) await site.expect({ body, headers }, 413, 'body_too_large')
    await site.expect({}, 204)
  },

  async '413 does not wait for the excess'(start) {
    const site = await start({ maxBodyBytes: 1000 })
    for (const headers of [{ 'content-length': '1000000' }, CHUNKED]) {
      const { req, answer } = await site.open({ headers })
      req.write('x'.repeat(2000))
      assert.equal((await answer).status, 413)
    }
  },

  async 'a stalled body gets 408, and its connection is closed'(start) {
    const site = await start({ bodyTimeoutSeconds: 0.05 })
    const { req, body, answer } = await site.open()
    req.write(body.subarray(0, 10))
    const [socket] = await once(req, 'socket')
    assert.equal((await answer).status, 408)
    await eventually('the connection closes', () => socket.destroyed)
    assert.equal(site.runs.length, 0)
  },

  async 'a client that hangs up mid-body ends quietly'(start) {
    const site = await start()
    const { req, body } = await site.open()
    await new Promise((resolve) => req.write(body.subarray(0, 10), resolve))
    // By the time a later request is answered, the server has this one too.
    await site.expect({ body: eventBody('later') }, 204)
    req.destroy()
    await eventually('the request ends', () => site.outcomes[1])
    assert.equal(site.outcomes[1]?.code, 'body_aborted')
    assert.equal((await site.expect({}, 204)).kind, 'handled')
  },
}
