import { randomUUID } from 'node:crypto'
import { createReceiver } from '@openemail-webhooks/core'
import { postgresStore } from '@openemail-webhooks/postgres'
import { pgBossQueue } from '@openemail-webhooks/postgres/queue'
import { hasPostgres } from '@openemail-webhooks/test-servers'
import { sendEvent } from '@openemail-webhooks/testing'
import { afterEach, describe, expect, onTestFinished, test } from 'vitest'
import { until, usePostgres } from './database.ts'

const secret = 'whsec_a-secret-for-the-outage-tests'

describe.skipIf(!hasPostgres()).each(['inline', 'queued'])('an outage, %s', (mode) => {
  const postgres = usePostgres()
  afterEach(() => postgres.server.start())

  async function newDatabase() {
    const url = await postgres.newDatabase()
    await postgres.sql(url, 'CREATE TABLE writes (id text)')
    return url
  }

  function start(url, duringStep = () => {}) {
    const receiver = createReceiver({
      name: randomUUID(),
      secret,
      claimSeconds: 1,
      store: postgresStore(postgres.pool(url)),
      ...(mode === 'queued' && {
        queue: pgBossQueue(postgres.boss(url)),
        worker: { maxAttempts: 3, retryDelayMs: () => 0 },
      }),
      onOutcome() {},
      on: {
        '*': (_, { id, once }) =>
          once('write', async (tx) => {
            await tx.query('INSERT INTO writes VALUES ($1)', [id])
            await duringStep()
          }),
      },
    })
    onTestFinished(() => receiver.close())

    const post = async (id) =>
      (await sendEvent(receiver, { id, secret, type: 'email.bounced' })).status

    return {
      post,
      /** Sends as a sender does, until it gets its 204. */
      deliver: (id) => until(async () => expect(await post(id)).toBe(204)),
      writesBecome: (ids) =>
        until(async () => {
          if (mode === 'queued')
            expect(await receiver.queue.stats()).toEqual({ waiting: 0, running: 0, dead: 0 })
          expect(await postgres.sql(url, 'TABLE writes ORDER BY id')).toEqual(
            ids.map((id) => ({ id })),
          )
        }),
    }
  }

  test('down at boot: 503, then service', async () => {
    const url = await newDatabase()
    await postgres.server.kill()
    const { post, deliver, writesBecome } = start(url)
    expect(await post('a')).toBe(503)
    await postgres.server.start()
    await deliver('a')
    await writesBecome(['a'])
  })

  test('killed with idle connections: 503, and what was acknowledged runs once', async () => {
    const { post, deliver, writesBecome } = start(await newDatabase())
    await deliver('a')
    await postgres.server.kill()
    expect(await post('b')).toBe(503)
    await postgres.server.start()
    await deliver('a')
    await deliver('b')
    await writesBecome(['a', 'b'])
  })

  test('killed inside a step: it runs again, and writes once', async () => {
    let killed = null
    const { post, deliver, writesBecome } = start(await newDatabase(), () => {
      killed ??= postgres.server.kill()
      return killed
    })
    if (mode === 'inline') expect(await post('a')).toBe(503)
    else await deliver('a')
    await until(() => expect(killed).not.toBeNull())
    await killed
    await postgres.server.start()
    if (mode === 'inline') await deliver('a')
    await writesBecome(['a'])
  })

  test('frozen: 503, then service', async () => {
    const { post, deliver, writesBecome } = start(await newDatabase())
    await deliver('a')
    postgres.server.freeze()
    const status = await post('b').finally(postgres.server.thaw)
    expect(status).toBe(503)
    await deliver('b')
    await writesBecome(['a', 'b'])
  })
})
