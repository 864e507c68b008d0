import { fork } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { sqliteStore } from '@openemail-webhooks/sqlite'
import { expect, onTestFinished, test, vi } from 'vitest'
import { certificate, hasOpenssl, scratch, secret } from './support.ts'

const TOTAL = 5000
const KILLS_EACH = 8
const SEED = process.env.SEED ?? '1'

const draw = (label) => createHash('sha256').update(`${SEED} ${label}`).digest().readUInt32BE()

test.skipIf(!hasOpenssl())(
  `with sender and receiver killed at random, ${TOTAL} events take effect once each (SEED=${SEED})`,
  { timeout: 240_000 },
  async () => {
    const folder = scratch()
    const setup = {
      tls: certificate(),
      secret,
      storePath: join(folder, 'receiver.db'),
      queuePath: join(folder, 'sender.db'),
      port: 0,
      from: 0,
      total: TOTAL,
    }
    const store = sqliteStore(setup.storePath)
    const outbox = sqliteStore(setup.queuePath)
    const children = {}
    let failedAttempts = 0

    async function start(role) {
      const env = { ...process.env, SETUP: JSON.stringify(setup) }
      const child = fork(join(import.meta.dirname, `programs/${role}.mjs`), { env, execArgv: [] })
      children[role] = child
      child.on('message', ({ port, acknowledged, failed }) => {
        setup.port = port ?? setup.port
        setup.from = acknowledged ?? setup.from
        if (failed) failedAttempts++
      })
      await Promise.race([once(child, 'message'), once(child, 'exit')])
      expect(child.exitCode, `the ${role} did not start`).toBeNull()
    }

    async function kill(child) {
      if (child.kill('SIGKILL')) await once(child, 'close')
    }

    onTestFinished(async () => {
      await Promise.all(Object.values(children).map(kill))
      await Promise.all([store.close(), outbox.close()])
    })

    store.db.exec('create table effects (id text)')
    const effects = () => store.db.prepare('select id from effects').all()
    const count = () => store.db.prepare('select count(*) as n from effects').get().n
    await start('receiver')
    await start('sender')

    // A kill is due at a count of effects and not at a time, so it lands amid work on any machine.
    const kills = ['receiver', 'sender']
      .flatMap((role) =>
        Array.from({ length: KILLS_EACH }, (_, i) => ({
          role,
          at: draw(`${role} ${i}`) % (TOTAL * 0.9),
        })),
      )
      .sort((a, b) => a.at - b.at)
    for (const { role, at } of kills) {
      await vi.waitUntil(() => count() > at, { timeout: 120_000, interval: 5 })
      await sleep(draw(`delay ${at}`) % 30)
      await kill(children[role])
      await start(role)
    }

    await vi.waitFor(
      async () => {
        expect(setup.from).toBe(TOTAL)
        expect(await outbox.open('sender:outgoing', {}).count()).toEqual({
          waiting: 0,
          running: 0,
          dead: 0,
        })
      },
      { timeout: 120_000 },
    )
    const expected = Array.from({ length: TOTAL }, (_, i) => `evt_${i}`)
    expect(
      effects()
        .map(({ id }) => id)
        .sort(),
    ).toEqual(expected.sort())
    expect(failedAttempts).toBeGreaterThan(0)
  },
)
