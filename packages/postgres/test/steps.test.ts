import { setTimeout as sleep } from 'node:timers/promises'
import { pgBossQueue } from '@openemail-webhooks/postgres/queue'
import { hasPgBouncer, hasPostgres, startPgBouncer } from '@openemail-webhooks/test-servers'
import { drizzle } from 'drizzle-orm/node-postgres'
import { pgTable, text } from 'drizzle-orm/pg-core'
import pg from 'pg'
import { describe, expect, onTestFinished, test } from 'vitest'
import { newKey, until, usePostgres } from './database.ts'
import { claimed, MINUTE, newEvent, receiverOn, recordsOn, settlement, signal } from './records.ts'

describe.skipIf(!hasPostgres())('a step', () => {
  const postgres = usePostgres()

  /** A store, and a table for steps to write to. */
  async function withNotes(options) {
    const pool = postgres.pool(undefined, options)
    const table = `notes_${newKey().slice(0, 8)}`
    await pool.query(`CREATE TABLE ${table} (note text)`)
    const records = recordsOn(pool)
    const insert = (note) => `INSERT INTO ${table} VALUES ('${note}')`
    return {
      pool,
      records,
      insert,
      notes: pgTable(table, { note: text() }),
      step: async (work) => records.step(await claimed(records), newKey(), work),
      written: async () =>
        (await pool.query(`TABLE ${table} ORDER BY 1`)).rows.map(({ note }) => note),
    }
  }

  async function takeOver(records, claim) {
    const lapse = settlement(claim, 'failed', { ifLapsed: true })
    await until(async () => expect(await records.settle(lapse)).toBe(true))
    return claimed(records, MINUTE, newEvent(claim.key))
  }

  test('more slow steps than connections stall no write, even of their own events', async () => {
    const records = recordsOn(postgres.pool(undefined, { max: 4 }))
    const claims = await Promise.all(Array.from({ length: 8 }, () => claimed(records)))
    const slow = signal()
    let started = 0
    const steps = claims.map((claim) =>
      records.step(claim, newKey(), () => ++started && slow.given),
    )
    await until(() => expect(started).toBe(2))
    for (const claim of claims) {
      expect(await records.renew(claim, MINUTE, false)).toBe(true)
      expect(await records.enqueue(newEvent(claim.key))).toBe('busy')
    }
    expect(started).toBe(2)
    slow.give()
    expect(await Promise.all(steps)).toEqual(Array(8).fill(true))
  })

  describe.each(['read\\ committed', 'repeatable\\ read', 'serializable'])('under %s', (level) => {
    const isolated = { options: `-c default_transaction_isolation=${level}` }

    test('commits though its claim was renewed meanwhile', async () => {
      const { records, insert, written } = await withNotes(isolated)
      const claim = await claimed(records)
      const committed = records.step(claim, newKey(), async (tx) => {
        await tx.query(insert('slow'))
        await records.renew(claim, MINUTE, false)
      })
      expect([await committed, await written()]).toEqual([true, ['slow']])
    })

    test('loses to a takeover, whose own step then runs', async () => {
      const { records, insert, written } = await withNotes(isolated)
      const [claim, marker] = [await claimed(records, 1), newKey()]
      let second = Promise.resolve(false)
      const first = records.step(claim, marker, async (tx) => {
        await tx.query(insert('first'))
        second = records.step(await takeOver(records, claim), marker, (next) =>
          next.query(insert('second')),
        )
      })
      expect([await first, await second, await written()]).toEqual([false, true, ['second']])
    })
  })

  test('that hangs does not keep the next holder of the claim waiting', async () => {
    const { records, insert, written } = await withNotes()
    const [claim, marker, started] = [await claimed(records, 1), newKey(), signal()]
    const hung = records.step(claim, marker, async (tx) => {
      started.give(await tx.query(insert('first')))
      await new Promise(() => {})
    })
    const ended = expect(hung).rejects.toThrow()
    await started.given
    const heir = await takeOver(records, claim)
    expect(await records.step(heir, marker, (tx) => tx.query(insert('second')))).toBe(true)
    await ended
    expect(await written()).toEqual(['second'])
  })

  test('may run a query that is slower than any timeout of the store', async () => {
    const { step } = await withNotes()
    expect(await step((tx) => tx.query('SELECT pg_sleep(13)'))).toBe(true)
  })

  test('that throws while a slow query of its own runs fails with its own error', async () => {
    const { step } = await withNotes()
    const failing = step((tx) => {
      tx.query('SELECT pg_sleep(12)').catch(() => {})
      throw new Error('its own')
    })
    await expect(failing).rejects.toThrow(/^its own$/)
  })

  const thrower = (statement) => async (tx) => {
    await tx.query(statement)
    throw new Error('failed after it')
  }

  test.each([
    ['swallows an error', (tx) => tx.query('SELECT 1 / 0').catch(() => {}), /undid the whole/],
    ['rolls back', (tx) => tx.query('ROLLBACK'), /To undo a step, throw/],
    ['swallows the refusal', (tx) => tx.query('abort').catch(() => {}), /To undo a step, throw/],
    ['releases its client', (tx) => tx.release(), /Remove tx.release/],
    ['ends its client', (tx) => tx.end(), /Remove tx.end/],
    ['leaves a transaction open', (tx) => tx.query('BEGIN'), /a transaction open/],
    [
      'undoes one of two at once',
      (tx) => tx.query('BEGIN; BEGIN; ROLLBACK'),
      /one after the other/,
    ],
    ['asks for another level', (tx) => tx.query('BEGIN ISOLATION LEVEL SERIALIZABLE'), /ISOLATION/],
    ['prepares the transaction', (tx) => tx.query("PREPARE TRANSACTION 'a'"), /Remove PREPARE/],
    ['submits a COMMIT', (tx) => tx.query(new pg.Query('COMMIT')), /as text/],
    [
      'commits around tx.query',
      (tx) => pg.Client.prototype.query.call(tx, 'COMMIT'),
      /may not commit/,
    ],
    ...[
      'COMMIT',
      'end work',
      'COMMIT AND CHAIN',
      'SELECT 1; /* ; */ COMMIT; SELECT 2',
      'START TRANSACTION; END',
      { text: 'COMMIT', name: 'commit' },
    ].map((sql) => [`sends ${JSON.stringify(sql)} and throws`, thrower(sql), /failed after it/]),
    [
      'loses its connection',
      (tx) => tx.query('SELECT pg_terminate_backend(pg_backend_pid())'),
      /The store failed/,
    ],
    [
      'hangs until the server ends it',
      (tx) =>
        tx
          .query('SET LOCAL idle_in_transaction_session_timeout = 20')
          .then(() => new Promise(() => {})),
      /raise idle_in_transaction_session_timeout/,
    ],
  ])('that %s is not counted, and runs again', async (_, mistake, message) => {
    const { records, insert, written } = await withNotes({ max: 1 })
    const [claim, marker] = [await claimed(records), newKey()]
    const failing = records.step(claim, marker, async (tx) => {
      await tx.query(insert('first'))
      await mistake(tx)
    })
    await expect(failing).rejects.toThrow(message)
    expect(await records.step(claim, marker, (tx) => tx.query(insert('second')))).toBe(true)
    expect(await written()).toEqual(['second'])
  })

  test('with a Drizzle transaction, which then throws once, writes everything once', async () => {
    const { pool, notes, written } = await withNotes()
    let tries = 0
    const { post } = receiverOn(pool, ({ once }) =>
      once('write', async (tx) => {
        const db = drizzle(tx)
        await db.transaction((inner) => inner.insert(notes).values({ note: 'inside' }))
        if (++tries === 1) throw new Error('once')
        await db.insert(notes).values({ note: 'later' })
      }),
    )
    expect([await post('a'), await written()]).toEqual([500, []])
    expect([await post('a'), await written()]).toEqual([204, ['inside', 'later']])
  })

  test('keeps its own writes when a Drizzle transaction in it fails', async () => {
    const { step, notes, written } = await withNotes()
    await step(async (tx) => {
      const db = drizzle(tx)
      await db.insert(notes).values({ note: 'a' })
      const failing = db.transaction(async (inner) => {
        await inner.insert(notes).values({ note: 'undone' })
        await inner.execute('SELECT 1 / 0')
      })
      await expect(failing).rejects.toThrow()
      await db.transaction((inner) => inner.select().from(notes), { accessMode: 'read only' })
      await db.transaction(
        (inner) => inner.transaction((deeper) => deeper.insert(notes).values({ note: 'b' })),
        { isolationLevel: 'read committed' },
      )
    })
    expect(await written()).toEqual(['a', 'b'])
  })

  test('commits a Drizzle transaction that it forgot to await', async () => {
    const { step, notes, written } = await withNotes()
    await step((tx) => {
      drizzle(tx).transaction(async (inner) => {
        await inner.insert(notes).values({ note: 'a' })
        await inner.insert(notes).values({ note: 'b' })
      })
    })
    expect(await written()).toEqual(['a', 'b'])
  })

  test('cannot write once it has ended', async () => {
    const { step, insert, written } = await withNotes()
    const kept = []
    await step((tx) => kept.push(tx))
    await step((tx) => Promise.reject(kept.push(tx))).catch(() => {})
    for (const tx of kept) {
      await expect(tx.query(insert('late'))).rejects.toThrow(/after its ctx.once step had ended/)
      const error = await new Promise((resolve) => tx.query(insert('late'), resolve))
      expect(error).toMatchObject({ code: 'step_invalid' })
    }
    expect([kept.length, await written()]).toEqual([2, []])
  })

  test('may not idle for ever', async () => {
    const { step } = await withNotes()
    let shown = []
    await step(async (tx) => {
      shown = (await tx.query('SHOW idle_in_transaction_session_timeout')).rows
    })
    expect(shown).toEqual([{ idle_in_transaction_session_timeout: '5min' }])
  })

  async function idlesUntilDead(pool, work) {
    const { receiver, post } = receiverOn(pool, ({ once }) => once('slow', work), {
      name: newKey(),
      queue: pgBossQueue(postgres.boss()),
      worker: { maxAttempts: 2, retryDelayMs: () => 0 },
    })
    await until(async () => expect(await post('a')).toBe(204))
    await until(async () => expect((await receiver.history.show('a')).state).toBe('dead'))
    return receiver.history.show('a')
  }

  const idling = async (tx) => {
    await tx.query('SET LOCAL idle_in_transaction_session_timeout = 20')
    await sleep(10_000)
  }

  test('that outlasts the idle timeout spends its attempts', async () => {
    const { attempts, lastError } = await idlesUntilDead(postgres.pool(), idling)
    expect(attempts).toBe(2)
    expect(lastError).toMatch(/^step_invalid: .*raise idle_in_transaction_session_timeout/)
  })

  test.skipIf(!hasPgBouncer()).each([
    ["the server's", idling, /raise idle_in_transaction_session_timeout/],
    ["PgBouncer's", () => sleep(10_000), /raise PgBouncer's idle_transaction_timeout/],
  ])('that outlasts %s idle timeout behind PgBouncer spends them too', async (_, work, fix) => {
    const bouncer = await startPgBouncer(postgres.server, ['idle_transaction_timeout = 2'])
    onTestFinished(() => bouncer.stop())
    expect((await idlesUntilDead(postgres.pool(bouncer.url), work)).lastError).toMatch(fix)
  })
})
