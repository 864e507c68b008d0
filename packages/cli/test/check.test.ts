import { createHmac, timingSafeEqual } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { memoryStore } from '@openemail-webhooks/core'
import * as schemes from '@openemail-webhooks/core/schemes'
import { webhook } from '@openemail-webhooks/node'
import { freePort } from '@openemail-webhooks/test-servers'
import { describe, expect, test } from 'vitest'
import { cli, listen, secret } from './helpers.ts'

/** A receiver as people write them, correct but for the one fault that it is asked to have. */
function handWritten(fault) {
  const seen = new Set()
  async function statusFor(req) {
    const chunks = await req.toArray()
    let body = Buffer.concat(chunks)
    if (fault !== 'no size limit' && body.length > 1e6) return 413
    if (fault === 'no verification') return 204
    const [, t, given] = /^t=(\d+),v1=(.*)$/.exec(req.headers['x-openemail-signature']) ?? []
    if (!t) return 400
    const age = Date.now() / 1000 - t
    const distance = fault === 'a past-only window' ? age : Math.abs(age)
    if (fault !== 'no replay window' && distance > 300) return 400
    if (fault === 'a hash of re-serialised JSON') body = JSON.stringify(JSON.parse(body))
    if (fault === 'text is decoded before it is verified') body = body.toString('latin1')
    const expected = createHmac('sha256', secret).update(`${t}.`).update(body).digest('hex')
    if (fault === 'a partial comparison') return expected.startsWith(given) ? 204 : 400
    if (fault !== 'a crash on a short signature' && given.length !== expected.length) return 400
    if (!timingSafeEqual(Buffer.from(given), Buffer.from(expected))) return 400
    const { id } = JSON.parse(body)
    if (fault === 'a duplicate is not acknowledged' && seen.has(id)) return 409
    if (fault === 'a slow answer' && seen.size === 0) await sleep(5200)
    seen.add(id)
    return 204
  }
  return async (req, res) => res.writeHead(await statusFor(req).catch(() => 500)).end()
}

const verdicts = ({ checks }) => Object.fromEntries(checks.map((c) => [c.check, c.verdict]))

describe.concurrent('check', () => {
  test.each([
    'a slow answer',
    'no verification',
    'no replay window',
    'a past-only window',
    'a hash of re-serialised JSON',
    'a crash on a short signature',
    'no size limit',
    'a partial comparison',
    'a duplicate is not acknowledged',
    'text is decoded before it is verified',
  ])('catches %s, and nothing else', async (fault) => {
    const { code, json } = await cli(['check', await listen(handWritten(fault)), '--json'])
    expect(json.faults).toEqual([fault])
    expect(json.checks.find((check) => check.fault).fix).toMatch(/\w+ \w+/)
    expect(code).toBe(1)
  })

  test('passes a correct receiver that is not ours, in a table', async () => {
    const { code, out } = await cli(['check', await listen(handWritten())])
    expect(out.match(/ pass /g)).toHaveLength(12)
    expect(out).toContain('whether it ran twice cannot be seen from outside')
    expect(code).toBe(0)
  })

  const builtIn = Object.entries(schemes).filter(([, scheme]) => typeof scheme === 'object')
  test.each(builtIn)(
    'passes our receiver for %s, with events of a made-up type',
    async (name, scheme) => {
      const types = []
      const on = { '*': (_event, ctx) => types.push(ctx.type) }
      const options = { scheme, secret, name, store: memoryStore(), onOutcome() {} }
      const url = await listen(webhook({ ...options, on }))
      const { code, json } = await cli(['check', url, '--scheme', name, '--json'])
      expect(json.faults).toEqual([])
      expect(verdicts(json).stale).toBe(scheme.timestamped ? 'pass' : 'skip')
      expect(types).toEqual(['test.check', 'test.check', 'test.check'])
      expect(code).toBe(0)
    },
  )

  test('names the crash when a short signature drops the connection', async () => {
    const correct = handWritten()
    const url = await listen((req, res) =>
      /v1=.{8}$/.test(req.headers['x-openemail-signature']) ? res.destroy() : correct(req, res),
    )
    expect((await cli(['check', url, '--json'])).json.faults).toEqual([
      'a crash on a short signature',
    ])
  })

  test('passes nothing on a receiver that refuses everything', async () => {
    const url = await listen((_req, res) => res.writeHead(400).end())
    const { code, json } = await cli(['check', url, '--json'])
    expect(Object.values(verdicts(json))).toEqual(['fail', ...Array(11).fill('skip')])
    expect(code).toBe(1)
  })

  test.each([1, 4])('judges nothing once a rate limit stops it, after %i', async (limit) => {
    const careless = handWritten('no verification')
    let requests = 0
    const url = await listen((req, res) =>
      ++requests > limit ? res.writeHead(429).end() : careless(req, res),
    )
    const { code, json } = await cli(['check', url, '--json'])
    expect([code, json.faults, requests]).toEqual([1, ['a rate limit'], limit + 1])
    expect(verdicts(json).unsigned).toBe('skip')
  })

  test('takes a higher size limit on your word', async () => {
    const url = await listen(
      webhook(
        { scheme: schemes.openEmail, secret, maxBodyBytes: 6e6, onOutcome() {} },
        (_e, _req, res) => res.end(),
      ),
    )
    expect((await cli(['check', url, '--max-body-bytes', '6000000'])).code).toBe(0)
  })

  test('says when nothing listens', async () => {
    const { code, json } = await cli(['check', `http://127.0.0.1:${await freePort()}`, '--json'])
    expect([code, json.faults]).toEqual([1, ['unreachable']])
  })
})
