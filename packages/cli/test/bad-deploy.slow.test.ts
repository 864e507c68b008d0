import { setTimeout as sleep } from 'node:timers/promises'
import { sendEvent } from '@openemail-webhooks/testing'
import { expect, test } from 'vitest'
import { KINDS, newDatabase } from './databases.ts'
import { secret } from './helpers.ts'

const SPAN = 10_000
const AT_ONCE = 200
const LONG_WAIT = { timeout: 240_000, interval: 100 }

const timeBetweenEvents = async () => {
  await sleep(20)
  const time = new Date().toISOString()
  await sleep(20)
  return time
}

for (const [kind, isAvailable] of KINDS) {
  test.skipIf(!isAvailable)(
    `${kind}: one command replays the 10,000 events of a bad deploy, while new ones flow`,
    { timeout: 600_000 },
    async ({ onTestFinished }) => {
      const { receiver, queue, run, sql, setUp, inStep } = await newDatabase(kind, onTestFinished)
      await setUp?.('CREATE TABLE charges (id TEXT)')
      const runs = []
      const deploy = () =>
        receiver({
          queue: queue(),
          on: {
            async '*'({ id }, ctx) {
              if (inStep)
                await ctx.once('charge', (tx) => inStep(tx, `INSERT INTO charges VALUES ('${id}')`))
              runs.push({ id, replay: ctx.replay, key: ctx.idempotencyKey })
            },
          },
        })
      async function send(app, id) {
        expect((await sendEvent(app, { secret, id, type: 'paid' })).status).toBeLessThan(300)
      }
      const untilIdle = (app) =>
        expect.poll(() => app.queue.stats(), LONG_WAIT).toEqual({ waiting: 0, running: 0, dead: 0 })

      const bad = deploy()
      await send(bad, 'before')
      const since = await timeBetweenEvents()
      for (let first = 0; first < SPAN; first += AT_ONCE)
        await Promise.all(Array.from({ length: AT_ONCE }, (_, n) => send(bad, `bad_${first + n}`)))
      const until = await timeBetweenEvents()
      await untilIdle(bad)
      await bad.close()
      const keys = new Map(runs.map(({ id, key }) => [id, key]))
      const fixed = deploy()

      let sent = 0
      for (const { replay, flags, chargesEach, keptKeys } of [
        { replay: 1, flags: [], chargesEach: 1, keptKeys: SPAN },
        { replay: 2, flags: ['--fresh'], chargesEach: 2, keptKeys: 0 },
      ]) {
        runs.length = 0
        const sentBefore = sent
        const replayed = () => runs.filter((each) => each.replay > 0)
        const replaying = run(
          'history',
          'replay',
          '--since',
          since,
          '--until',
          until,
          '--json',
          ...flags,
        )
        let isOver = false
        const traffic = (async () => {
          for (; !isOver; await sleep(10)) await send(fixed, `new_${sent++}`)
        })()
        try {
          expect((await replaying).json).toEqual({ ok: true, count: SPAN })
          await expect.poll(() => replayed().length, LONG_WAIT).toBeGreaterThanOrEqual(SPAN)
        } finally {
          isOver = true
          await traffic
        }
        await untilIdle(fixed)

        const again = replayed()
        expect([again.length, new Set(again.map(({ id }) => id)).size]).toEqual([SPAN, SPAN])
        expect(again.every((each) => each.id.startsWith('bad_') && each.replay === replay)).toBe(
          true,
        )
        expect(again.filter(({ id, key }) => keys.get(id) === key)).toHaveLength(keptKeys)
        expect(runs.length - SPAN).toBe(sent - sentBefore)
        // New events ran in the last part of the replay too, and did not queue up behind it.
        const late = runs.slice(runs.indexOf(again[SPAN / 2]), runs.indexOf(again.at(-1)))
        expect(late.some((each) => each.replay === 0)).toBe(true)

        if (!sql) continue
        const charges = await sql(`
          SELECT CAST(times AS INTEGER) AS times, CAST(count(*) AS INTEGER) AS events
          FROM (SELECT count(*) AS times FROM charges WHERE id LIKE 'bad%' GROUP BY id) AS each_id
          GROUP BY times`)
        expect(charges).toMatchObject([{ times: chargesEach, events: SPAN }])
        expect(await sql("SELECT id FROM charges WHERE id NOT LIKE 'bad%'")).toHaveLength(sent + 1)
      }
    },
  )
}
