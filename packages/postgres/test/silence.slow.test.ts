import { once } from 'node:events'
import { createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { hasPostgres } from '@openemail-webhooks/test-servers'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { proxyTo } from '../../testing/test/proxy.ts'
import { usePostgres } from './database.ts'
import { receiverOn } from './records.ts'

describe.skipIf(!hasPostgres())('behind a proxy that goes silent', { timeout: 300_000 }, () => {
  const postgres = usePostgres()

  /** A receiver on a plain pool, whose handler writes twice in a step. */
  async function start(betweenWrites = () => {}) {
    const url = await postgres.newDatabase()
    await postgres.sql(url, 'CREATE TABLE writes (id text)')
    const proxy = await proxyTo({ ...postgres.server, url })
    const pool = postgres.pool(proxy.url)
    const { post } = receiverOn(pool, (ctx) =>
      ctx.once('write', async (tx) => {
        await tx.query('INSERT INTO writes VALUES ($1)', [ctx.id])
        betweenWrites(ctx.id)
        await tx.query('INSERT INTO writes VALUES ($1)', [ctx.id])
      }),
    )
    const deliver = (id) =>
      vi.waitFor(async () => expect(await post(id)).toBe(204), { timeout: 90_000, interval: 200 })
    return {
      proxy,
      post,
      deliver,
      async expectWrites(ids) {
        const { rows } = await pool.query('TABLE writes')
        expect(rows.map(({ id }) => id).sort()).toEqual([...ids, ...ids].sort())
        expect(pool.totalCount).toBe(1)
      },
    }
  }

  const idsOf = (round) => Array.from({ length: 10 }, (_, index) => `${round}.${index}`)

  test('open connections are silenced four times, idle and inside a step', async () => {
    const silencing = new Set(['2.0', '4.0'])
    const { proxy, deliver, expectWrites } = await start((id) => {
      if (silencing.delete(id)) proxy.silence()
    })
    for (const round of [0, 1, 2, 3, 4]) {
      if (round % 2) proxy.silence()
      await Promise.all(idsOf(round).map(deliver))
    }
    await expectWrites([0, 1, 2, 3, 4].flatMap(idsOf))
  })

  test('new connections are accepted and never answered, for two minutes', async () => {
    const { proxy, post, deliver, expectWrites } = await start()
    await deliver('before')
    const mute = createServer((socket) => socket.on('error', () => {}).resume())
    await once(mute.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void mute.close())

    const { server } = proxy
    proxy.server = mute.address()
    proxy.silence()
    for (const until = performance.now() + 120_000; performance.now() < until; await sleep(500))
      expect(await Promise.all(idsOf(1).map(post))).toEqual(Array(10).fill(503))
    proxy.server = server
    await Promise.all(idsOf(1).map(deliver))
    await expectWrites(['before', ...idsOf(1)])
  })
})
