import { randomUUID } from 'node:crypto'
import { postgresStore, schemaSql } from '@openemail-webhooks/postgres'
import { hasPostgres } from '@openemail-webhooks/test-servers'
import pg from 'pg'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { samplesIn } from '../../../tools/e2e/src/samples.ts'
import { fixture, newKey, until, usePostgres, watchCommits } from './database.ts'

const MINUTE = 60_000

async function claimed(store, leaseMs = MINUTE) {
  const [key, token] = [newKey(), randomUUID()]
  expect(await store.claim(key, token, leaseMs)).toBe('claimed')
  return [key, token]
}

function gate() {
  let open = () => {}
  const opened = new Promise((resolve) => {
    open = resolve
  })
  return { opened, open }
}

test('refuses what is not a pool', () => {
  for (const wrong of [undefined, 'postgres://127.0.0.1/app', new pg.Client()])
    expect(() => postgresStore(wrong)).toThrow(/Give postgresStore a Pool/)
})

describe.skipIf(!hasPostgres())('postgresStore', () => {
  const postgres = usePostgres()

  /** A store, and a table for steps to write to. */
  async function withNotes(options) {
    const pool = postgres.pool(undefined, options)
    const notes = `notes_${newKey().slice(0, 8)}`
    await pool.query(`CREATE TABLE ${notes} (note text UNIQUE)`)
    return {
      pool,
      store: postgresStore(pool),
      note: (tx, text) => tx.query(`INSERT INTO ${notes} VALUES ($1)`, [text]),
      written: async () => (await pool.query(`TABLE ${notes}`)).rows.map(({ note }) => note),
    }
  }

  describe('batches', () => {
    test('nothing connects before the first use', () => {
      const pool = postgres.pool()
      postgresStore(pool)
      expect(pool.totalCount).toBe(0)
    })

    test('a lone write is one statement, and so are a hundred at once', async () => {
      const pool = postgres.pool()
      const store = postgresStore(pool)
      await claimed(store)
      const query = vi.spyOn(pool, 'query')
      await claimed(store)
      expect(query).toHaveBeenCalledTimes(1)
      await Promise.all(Array.from({ length: 100 }, () => claimed(store)))
      expect(query).toHaveBeenCalledTimes(2)
    })

    test('writes to one key in one batch keep their order', async () => {
      const store = postgresStore(postgres.pool())
      const [key, first, second] = [newKey(), randomUUID(), randomUUID()]
      const results = await Promise.all([
        store.claim(key, first, MINUTE),
        store.claim(key, second, MINUTE),
        store.claim('0'.repeat(64), first, MINUTE),
        store.release(key, first),
        store.claim(key, second, MINUTE),
        store.complete(key, first, MINUTE),
        store.complete(key, second, MINUTE),
        store.claim(key, first, MINUTE),
      ])
      expect(results).toEqual([
        ...['claimed', 'busy', 'claimed', undefined],
        ...['claimed', false, true, 'handled'],
      ])
    })

    test('one bad write fails alone', async () => {
      const store = postgresStore(postgres.pool())
      const results = await Promise.allSettled(
        [newKey(), 'not hex', newKey()].map((key) => store.claim(key, randomUUID(), MINUTE)),
      )
      expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled'])
    })

    test.each(['read\\ committed', 'serializable'])(
      'pools that claim the same keys in opposite orders do not deadlock (%s)',
      async (isolation) => {
        const options = `-c default_transaction_isolation=${isolation} -c deadlock_timeout=1h`
        const stores = [0, 1, 2, 3].map(() => postgresStore(postgres.pool(undefined, { options })))
        for (let round = 0; round < 5; round++) {
          const keys = Array.from({ length: 200 }, newKey)
          const states = await Promise.all(
            stores.flatMap((store, index) =>
              (index % 2 ? keys : keys.toReversed()).map((key) =>
                store.claim(key, randomUUID(), MINUTE),
              ),
            ),
          )
          expect(states.filter((state) => state === 'claimed')).toHaveLength(keys.length)
        }
      },
    )

    test("leases go by the server's clock", async () => {
      const store = postgresStore(postgres.pool())
      const [key] = await claimed(store)
      vi.setSystemTime(Date.now() + 60 * MINUTE)
      onTestFinished(() => vi.useRealTimers())
      expect(await store.claim(key, randomUUID(), MINUTE)).toBe('busy')
    })

    test.each([
      ['off', 'on'],
      ['remote_apply', 'remote_apply'],
    ])('with synchronous_commit %s, writes commit under %s', async (session, expected) => {
      const options = `-c synchronous_commit=${session}`
      const pool = postgres.pool(await postgres.newDatabase(), { options, max: 1 })
      await pool.query(`${schemaSql}; ${watchCommits('openemail_webhooks.events')}`)
      const store = postgresStore(pool)
      const [key, token] = await claimed(store)
      await store.step(key, token, newKey(), (tx) => {
        // Reads the setting between the step's last statement and its COMMIT.
        const query = tx.query.bind(tx)
        vi.spyOn(tx, 'query').mockImplementationOnce((text) => {
          return query(
            text.replace(
              /COMMIT$/,
              "INSERT INTO commits VALUES (current_setting('synchronous_commit')); COMMIT",
            ),
          )
        })
      })
      await store.complete(key, token, MINUTE)
      expect((await pool.query('TABLE commits')).rows).toEqual(Array(3).fill({ setting: expected }))
      expect((await pool.query('SHOW synchronous_commit')).rows[0].synchronous_commit).toBe(session)
    })

    test('needs no state in the session, as behind a transaction-mode pooler', async () => {
      const { store, note, written } = await withNotes({ maxUses: 1 })
      const [key, token] = await claimed(store)
      expect(await store.step(key, token, newKey(), (tx) => note(tx, 'a'))).toBe(true)
      expect(await store.complete(key, token, MINUTE)).toBe(true)
      expect(await written()).toEqual(['a'])
    })
  })

  describe('steps', () => {
    test('more slow steps than connections stall no write, even of their own events', async () => {
      const store = postgresStore(postgres.pool(undefined, { max: 4 }))
      const claims = await Promise.all(Array.from({ length: 8 }, () => claimed(store)))
      const [started, slow] = [gate(), gate()]
      const steps = claims.map(([key, token]) =>
        store.step(key, token, newKey(), () => {
          started.open()
          return slow.opened
        }),
      )
      await started.opened
      for (const [key, token] of claims) {
        expect(await store.extend(key, token, MINUTE)).toBe(true)
        expect(await store.claim(key, randomUUID(), MINUTE)).toBe('busy')
      }
      slow.open()
      expect(await Promise.all(steps)).toEqual(Array(8).fill(true))
    })

    test('a step whose claim is taken over while it runs writes nothing', async () => {
      const { store, note, written } = await withNotes()
      const [key, token] = await claimed(store, 1)
      const [heir, marker] = [randomUUID(), newKey()]
      let second = Promise.resolve(false)
      const first = store.step(key, token, marker, async (tx) => {
        await note(tx, 'first')
        await until(async () => expect(await store.claim(key, heir, MINUTE)).toBe('claimed'))
        second = store.step(key, heir, marker, (tx) => note(tx, 'second'))
      })
      expect([await first, await second]).toEqual([false, true])
      expect(await written()).toEqual(['second'])
    })

    describe.each(['read\\ committed', 'repeatable\\ read', 'serializable'])(
      'under %s',
      (level) => {
        const isolated = { options: `-c default_transaction_isolation=${level}` }

        test('a step commits though its claim was renewed meanwhile', async () => {
          const { store, note, written } = await withNotes(isolated)
          const [key, token] = await claimed(store)
          const committed = store.step(key, token, newKey(), async (tx) => {
            await note(tx, 'slow')
            await store.extend(key, token, MINUTE)
          })
          expect([await committed, await written()]).toEqual([true, ['slow']])
        })

        test('a step loses to a takeover', async () => {
          const { store, note, written } = await withNotes(isolated)
          const [key, token] = await claimed(store, 1)
          const committed = store.step(key, token, newKey(), async (tx) => {
            await note(tx, 'late')
            await until(async () =>
              expect(await store.claim(key, randomUUID(), MINUTE)).toBe('claimed'),
            )
          })
          expect(await committed.catch(({ code }) => code !== '40001')).toBe(false)
          expect(await written()).toEqual([])
        })
      },
    )

    test.each([
      ['swallows an error', (tx) => tx.query('SELECT 1 / 0').catch(() => {}), /undid the whole/],
      ['rolls back', (tx) => tx.query('ROLLBACK'), /To undo a step, throw/],
      ['releases its client', (tx) => tx.release(), /Remove tx.release/],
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
        /The store failed/,
      ],
    ])('a step that %s is not counted, and runs again', async (_, mistake, message) => {
      const { store, note, written } = await withNotes({ max: 1 })
      const [key, token] = await claimed(store)
      const marker = newKey()
      const failing = store.step(key, token, marker, async (tx) => {
        await note(tx, 'first')
        await mistake(tx)
      })
      await expect(failing).rejects.toThrow(message)
      expect(await store.step(key, token, marker, (tx) => note(tx, 'second'))).toBe(true)
      expect(await written()).toEqual(['second'])
    })

    test('a step may not idle for ever', async () => {
      const store = postgresStore(postgres.pool())
      let shown = []
      await store.step(...(await claimed(store)), newKey(), async (tx) => {
        shown = (await tx.query('SHOW idle_in_transaction_session_timeout')).rows
      })
      expect(shown).toEqual([{ idle_in_transaction_session_timeout: '5min' }])
    })
  })

  describe('schema', () => {
    test('is created once when many start at once', async () => {
      const url = await postgres.newDatabase()
      await Promise.all(Array.from({ length: 8 }, () => claimed(postgresStore(postgres.pool(url)))))
      expect(await postgres.sql(url, 'TABLE openemail_webhooks.format')).toEqual([{ version: 1 }])
    })

    test('is created again on a server that came back empty', async () => {
      const pool = postgres.pool(await postgres.newDatabase())
      const store = postgresStore(pool)
      await claimed(store)
      await pool.query('DROP SCHEMA openemail_webhooks CASCADE')
      await expect(claimed(store)).rejects.toThrow(/does not exist/)
      await claimed(store)
    })

    test('a role that cannot create is told the fix, and works once it is applied', async () => {
      const url = await postgres.newDatabase()
      await postgres.sql(url, 'CREATE ROLE app LOGIN')
      const store = postgresStore(postgres.pool(url.replace('postgres@', 'app@')))
      await expect(claimed(store)).rejects.toThrow(/Run schemaSql/)

      await postgres.sql(url, schemaSql)
      await expect(claimed(store)).rejects.toThrow(/grant this one USAGE/)
      const grants = samplesIn('docs/postgres.md').find(({ code }) => code.startsWith('GRANT'))
      await postgres.sql(url, grants.code)
      const [key, token] = await claimed(store)
      expect(await store.step(key, token, newKey(), () => {})).toBe(true)
      expect(await store.complete(key, token, MINUTE)).toBe(true)
    })

    test('opens version 1', async () => {
      const pool = postgres.pool(await postgres.newDatabase())
      await pool.query(fixture('store-v1.sql'))
      const store = postgresStore(pool)
      const token = randomUUID()
      const [handled, held, lapsed] = ['a', 'b', 'c'].map((digit) => digit.repeat(64))
      expect(await store.claim(handled, token, MINUTE)).toBe('handled')
      expect(await store.claim(held, token, MINUTE)).toBe('busy')
      expect(await store.claim(lapsed, token, MINUTE)).toBe('claimed')
      const work = vi.fn()
      expect(await store.step(lapsed, token, 'd'.repeat(64), work)).toBe(true)
      expect(work).not.toHaveBeenCalled()
      expect(await store.step(lapsed, token, newKey(), work)).toBe(true)
      expect(work).toHaveBeenCalledOnce()
      expect(await store.complete(lapsed, token, MINUTE)).toBe(true)
    })

    test('version 1 is still what schemaSql creates', () => {
      expect(fixture('store-v1.sql')).toContain(schemaSql)
    })

    test('refuses a newer version, and leaves it untouched', async () => {
      const pool = postgres.pool(await postgres.newDatabase())
      await pool.query(
        `${fixture('store-v1.sql')}; UPDATE openemail_webhooks.format SET version = 2`,
      )
      const contents = async () =>
        (await pool.query('TABLE openemail_webhooks.format; TABLE openemail_webhooks.events')).map(
          ({ rows }) => rows,
        )
      const before = await contents()
      const store = postgresStore(pool)
      const tooNew = { code: 'format_too_new' }
      await expect(claimed(store)).rejects.toMatchObject(tooNew)
      await expect(store.step(newKey(), randomUUID(), newKey(), () => {})).rejects.toMatchObject(
        tooNew,
      )
      expect(await contents()).toEqual(before)
    })

    test('expired rows are pruned unasked, and markers are kept', async () => {
      const pool = postgres.pool(await postgres.newDatabase())
      await pool.query(`${fixture('store-v1.sql')};
        INSERT INTO openemail_webhooks.events
        SELECT sha256(n::text::bytea), NULL, now() - interval '1s' FROM generate_series(1, 2500) n`)
      await postgresStore(pool).release(newKey(), randomUUID())
      const keys = async (table) =>
        (await pool.query(`SELECT key FROM openemail_webhooks.${table} ORDER BY key`)).rows.map(
          ({ key }) => key.toString('hex')[0],
        )
      await until(async () => expect(await keys('events')).toEqual(['a', 'b']))
      expect(await keys('steps')).toEqual(['c'])
    })
  })
})
