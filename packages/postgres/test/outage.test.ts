import { pgBossQueue } from '@openemail-webhooks/postgres/queue'
import { hasPostgres } from '@openemail-webhooks/test-servers'
import { afterEach, describe, expect, test } from 'vitest'
import { until, usePostgres } from './database.ts'
import { receiverOn } from './records.ts'

describe.skipIf(!hasPostgres()).each(['inline', 'queued'])('an outage, %s', (mode) => {
  const postgres = usePostgres()
  afterEach(() => postgres.server.start())

  async function newDatabase() {
    const url = await postgres.newDatabase()
    await postgres.sql(url, 'CREATE TABLE writes (id text)')
    return url
  }

  function start(url, duringStep = () => {}) {
    const queued = mode === 'queued' && {
      queue: pgBossQueue(postgres.boss(url)),
      worker: { maxAttempts: 3, retryDelayMs: () => 0 },
    }
    const handler = ({ id, once }) =>
      once('write', async (tx) => {
        await tx.query('INSERT INTO writes VALUES ($1)', [id])
        await duringStep()
      })
    const { receiver, post } = receiverOn(postgres.pool(url), handler, {
      claimSeconds: 1,
      ...queued,
    })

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

  test('dropped and created again: service, with no restart', async () => {
    const url = await newDatabase()
    const name = url.split('/').at(-1)
    const { post, deliver, writesBecome } = start(url)
    await deliver('a')
    await writesBecome(['a'])
    await postgres.sql(postgres.server.url, `DROP DATABASE ${name} WITH (FORCE)`)
    expect(await post('b')).toBe(503)
    await postgres.sql(postgres.server.url, 'CREATE DATABASE restored')
    await postgres.sql(url.replace(name, 'restored'), 'CREATE TABLE writes (id text)')
    await postgres.sql(postgres.server.url, `ALTER DATABASE restored RENAME TO ${name}`)
    await deliver('b')
    await writesBecome(['b'])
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
