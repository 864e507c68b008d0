import { strict as assert } from 'node:assert'
import { createHmac } from 'node:crypto'
import { WebhookConfigError } from '@openemail-webhooks/core'
import { standardWebhooks } from '@openemail-webhooks/core/schemes'
import { type Delivery, eventBody, now, SECRET, SIGNATURE } from './client.ts'
import type { Cases } from './site.ts'

const WRONG = '0'.repeat(64)

const hexFor = (timestamp: number | string, secret = SECRET): string =>
  createHmac('sha256', secret).update(`${timestamp}.${eventBody()}`).digest('hex')
const signedAs = (value: string | string[] | undefined): Delivery => ({
  headers: { [SIGNATURE]: value },
})

export const signatureCases: Cases = {
  async 'missing, too short, too long or not hex'(start) {
    const site = await start()
    const t = now()
    await site.expect(signedAs(undefined), 400, 'signature_missing')
    await site.expect(signedAs('nonsense'), 400, 'signature_malformed')
    for (const v1 of [hexFor(t).slice(0, 62), `${hexFor(t)}00`, 'z'.repeat(64), 'é'.repeat(64)])
      await site.expect(signedAs(`t=${t},v1=${v1}`), 400, 'signature_mismatch')
    assert.equal(site.runs.length, 0)
  },

  async 'a body altered after signing'(start) {
    const site = await start()
    const t = now()
    const delivery = { ...signedAs(`t=${t},v1=${hexFor(t)}`), body: eventBody('evt_2') }
    await site.expect(delivery, 400, 'signature_mismatch')
  },

  async 'several v1, unknown versions, upper case, the header twice'(start) {
    const site = await start()
    const t = now()
    const good = hexFor(t)
    for (const value of [
      `t=${t},v1=${good},v1=${WRONG}`,
      `t=${t},${`v1=${WRONG},`.repeat(100)}v1=${good}`,
      `t=${t}, v0=${WRONG}, v9=x, v1=${good}`,
      `t=${t},v1=${good.toUpperCase()}`,
      [`t=${t},v1=${good}`, `t=${t},v1=${good}`],
    ])
      await site.expect(signedAs(value), 204)
  },

  async 'the replay window holds in both directions'(start) {
    const site = await start()
    await site.expect({ timestamp: now() + 5 }, 204)
    const old = await site.expect({ timestamp: now() - 301 }, 400, 'timestamp_too_old')
    assert.match(old.message ?? '', /3\d\d s old/)
    // Further out than 301 s, as the request's own delay brings it nearer.
    const early = await site.expect({ timestamp: now() + 360 }, 400, 'timestamp_in_future')
    assert.match(early.message ?? '', /3\d\d s ahead/)
    await site.expect({ timestamp: Date.now() }, 400, 'timestamp_in_milliseconds')
    for (const t of ['NaN', '1e9', '-5'])
      await site.expect(signedAs(`t=${t},v1=${hexFor(t)}`), 400, 'timestamp_malformed')
  },

  async 'a tolerance of 0 turns the window off; NaN or less is refused at start-up'(start) {
    await (await start({ toleranceSeconds: 0 })).expect({ timestamp: 1 }, 204)
    for (const toleranceSeconds of [Number.NaN, -1])
      await assert.rejects(start({ toleranceSeconds }), WebhookConfigError)
  },

  async 'an empty secret gives 500 and verifies nothing'(start) {
    for (const secret of [undefined, '', ' \n', [undefined, '', ' ']]) {
      const site = await start({ secret })
      const t = now()
      await site.expect(signedAs(`t=${t},v1=${hexFor(t, '')}`), 500, 'secret_missing')
      assert.equal(site.runs.length, 0)
    }
  },

  async 'the default secrets are read when needed'(start) {
    const names = ['OPENEMAIL_WEBHOOK_SECRET', 'OPENEMAIL_WEBHOOK_SECRET_NEXT']
    const before = Object.entries(process.env).filter(([name]) => names.includes(name))
    const unset = (): void => names.forEach((name) => void delete process.env[name])
    unset()
    try {
      const finish = ({ secret: _, ...rest }: { secret?: unknown }): object => rest
      const site = await start({}, { finish })
      await site.expect({}, 500, 'secret_missing')
      for (const name of names) {
        process.env[name] = `value of ${name}`
        await site.expect({ secret: process.env[name] }, 204)
      }
    } finally {
      unset()
      Object.assign(process.env, Object.fromEntries(before))
    }
  },

  async 'blanks around a secret do not count'(start) {
    await (await start({ secret: ` ${SECRET}\r\n` })).expect({}, 204)
  },

  async 'in rotation, the outcome says which secret matched'(start) {
    const site = await start({ secret: ['old', undefined, SECRET] })
    assert.equal((await site.expect({ secret: 'old' }, 204)).secretIndex, 0)
    assert.equal((await site.expect({}, 204)).secretIndex, 2)
  },

  async 'a wrongly pasted secret is named in the log, and not to the caller'(start) {
    for (const [secret, cause] of [
      [`"${SECRET}"`, /quotes/],
      ['sk_live_123', /API key/],
    ] as const) {
      const refusal = await (await start({ secret })).expect({}, 400, 'signature_mismatch')
      assert.match(refusal.message ?? '', cause)
      assert.doesNotMatch(refusal.body, cause)
    }
    const scheme = standardWebhooks
    const site = await start({ scheme, secret: () => 'whsec_not*base64' })
    const failure = await site.expect({ scheme, secret: 'whsec_c2VjcmV0' }, 500, 'secret_invalid')
    assert.match(failure.message ?? '', /base64/)
  },

  async 'the unsigned id and type headers have no effect'(start) {
    const site = await start()
    await site.expect({}, 204)
    const headers = { 'X-OpenEmail-Delivery': 'evt_2', 'X-OpenEmail-Event': 'email.sent' }
    const { kind, id, type } = await site.expect({ headers }, 204)
    assert.deepEqual([kind, id, type], ['duplicate', 'evt_1', 'email.bounced'])
  },
}
