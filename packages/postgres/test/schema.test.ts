import { randomUUID } from 'node:crypto'
import { migrations, postgresStore, schemaSql } from '@openemail-webhooks/postgres'
import { hasPostgres } from '@openemail-webhooks/test-servers'
import { describe, expect, test, vi } from 'vitest'
import { samplesIn } from '../../../tools/e2e/src/samples.ts'
import { fixture, newKey, until, usePostgres } from './database.ts'
import { claimed, everything, MINUTE, newEvent, recordsOn, settlement } from './records.ts'

const [HANDLED, HELD, LAPSED, MARKER] = ['a', 'b', 'c', 'd'].map((digit) => digit.repeat(64))
const FORMER_TOKEN = '11111111-1111-4111-8111-111111111111'
const FORMAT = 'SELECT version FROM openemail_webhooks.format ORDER BY 1'

test('version 1 is still what was released', () => {
  expect(fixture('store-v1.sql')).toContain(migrations[0].sql)
})

describe.skipIf(!hasPostgres())('the schema', () => {
  const postgres = usePostgres()
  const grantsTo = (role) =>
    samplesIn('docs/postgres.md')
      .find(({ code }) => code.startsWith('GRANT'))
      .code.replaceAll('TO app', `TO ${role}`)

  async function version1() {
    const url = await postgres.newDatabase()
    await postgres.sql(url, fixture('store-v1.sql'))
    const pool = postgres.pool(url)
    /** What a process of version 1 sends. */
    const formerWrite = async (action, key) =>
      (
        await pool.query('SELECT openemail_webhooks.write($1, $2, $3, $4)', [
          [action],
          [key],
          [FORMER_TOKEN],
          [MINUTE],
        ])
      ).rows[0].write[0]
    return { url, pool, records: recordsOn(pool), formerWrite }
  }

  async function useEveryTable(records) {
    const claim = await claimed(records)
    expect(await records.step(claim, newKey(), () => {})).toBe(true)
    expect(await records.settle(settlement(claim))).toBe(true)
    expect(await records.change('erase', [claim.key], ['handled'])).toBe(1)
    await records.prune({ maxAgeMs: MINUTE, maxBytes: 0 })
    expect(await records.list(everything(), 'newest', 1)).toEqual([])
    expect(await records.stateOf(claim.key)).toBe('handled')
  }

  test.each([
    ['created', ''],
    ['migrated', fixture('store-v1.sql')],
  ])('is %s once when many start at once', async (_, before) => {
    const url = await postgres.newDatabase()
    await postgres.sql(url, before)
    await Promise.all(Array.from({ length: 8 }, () => claimed(recordsOn(postgres.pool(url)))))
    expect(await postgres.sql(url, FORMAT)).toEqual([{ version: 1 }, { version: 2 }])
  })

  test('a migration that is killed leaves nothing, and runs again', async () => {
    const { url, pool, records } = await version1()
    const blocker = await pool.connect()
    await blocker.query('BEGIN; LOCK openemail_webhooks.format IN SHARE MODE')
    const killed = expect(claimed(records)).rejects.toThrow(/terminat/)
    const kill = `SELECT pg_terminate_backend(pid) FROM pg_locks WHERE NOT granted`
    await until(async () => expect(await postgres.sql(url, kill)).toHaveLength(1))
    await killed
    blocker.release(true)
    expect(await postgres.sql(url, FORMAT)).toEqual([{ version: 1 }])
    await useEveryTable(records)
  })

  test('is created again when it has been dropped', async () => {
    const pool = postgres.pool(await postgres.newDatabase())
    await claimed(recordsOn(pool))
    await pool.query('DROP SCHEMA openemail_webhooks CASCADE')
    await claimed(recordsOn(pool))
    expect(await postgresStore(pool).names()).toEqual(['test'])
  })

  test('is not created by a look at the names', async () => {
    const pool = postgres.pool(await postgres.newDatabase())
    expect(await postgresStore(pool).names()).toEqual([])
    const schemas = await pool.query("SELECT FROM pg_namespace WHERE nspname LIKE 'openemail%'")
    expect(schemas.rowCount).toBe(0)
  })

  test('a role that cannot create is told the fix, and works once it is applied', async () => {
    const url = await postgres.newDatabase()
    await postgres.sql(url, 'CREATE ROLE app LOGIN')
    const records = recordsOn(postgres.pool(url.replace('postgres@', 'app@')))
    await expect(claimed(records)).rejects.toThrow(/Run schemaSql/)
    await postgres.sql(url, schemaSql)
    await expect(claimed(records)).rejects.toThrow(/grant this one USAGE/)
    await postgres.sql(url, grantsTo('app'))
    await useEveryTable(records)
  })

  test('a role that cannot migrate is told the step, and needs no new grant', async () => {
    const { url } = await version1()
    await postgres.sql(url, `CREATE ROLE "Old app" LOGIN; ${grantsTo('"Old app"')}`)
    const records = recordsOn(postgres.pool(url.replace('postgres@', 'Old%20app@')))
    await expect(claimed(records)).rejects.toMatchObject({
      code: 'option_invalid',
      message: expect.stringMatching(/has version 1.*run the sql of version 2 in `migrations`/),
    })
    await postgres.sql(url, migrations[1].sql)
    await useEveryTable(records)
  })

  test('opens version 1', async () => {
    const { records } = await version1()
    expect(await records.accept(newEvent(HANDLED), randomUUID(), MINUTE)).toBe('handled')
    expect(await records.accept(newEvent(HELD), randomUUID(), MINUTE)).toBe('busy')
    expect(await records.enqueue(newEvent(HELD))).toBe('busy')
    const claim = await claimed(records, MINUTE, newEvent(LAPSED))
    const work = vi.fn()
    expect(await records.step(claim, MARKER, work)).toBe(true)
    expect(work).not.toHaveBeenCalled()
    expect(await records.step(claim, newKey(), work)).toBe(true)
    expect(work).toHaveBeenCalledOnce()
    expect(await records.list(everything(), 'newest', 5)).toMatchObject([{ key: LAPSED }])
  })

  test('a process of version 1 finishes what it holds, and gets nothing new', async () => {
    const { records, formerWrite } = await version1()
    const { key } = await claimed(records)
    expect(await formerWrite('claim', key)).toBe('busy')
    expect(await formerWrite('claim', newKey())).toBe('busy')
    expect(await formerWrite('claim', HANDLED)).toBe('handled')
    expect(await formerWrite('extend', HELD)).toBe('owned')
    expect(await formerWrite('complete', HELD)).toBe('owned')
    expect(await records.enqueue(newEvent(HELD))).toBe('handled')
  })

  test.each([
    ['complete', 'handled'],
    ['release', 'running'],
  ])('a job that such a process runs is held back until its %s', async (action, state) => {
    const { records, formerWrite } = await version1()
    const job = { receivedAt: 1e12, attempts: 0, isDead: false, delayMs: 0 }
    await records.adopt({ ...newEvent(HELD), ...job })
    const claim = () => records.claim([HELD], randomUUID(), MINUTE)
    expect(await claim()).toEqual([])
    expect(await records.stateOf(HELD)).toBe('waiting')
    await formerWrite(action, HELD)
    await until(async () => {
      await claim()
      expect(await records.stateOf(HELD)).not.toBe('waiting')
    })
    expect(await records.stateOf(HELD)).toBe(state)
  })

  test('refuses a newer version, and leaves it untouched', async () => {
    const { pool, records } = await version1()
    await pool.query('UPDATE openemail_webhooks.format SET version = 3')
    const contents = async () =>
      (
        await pool.query(`${FORMAT}; TABLE openemail_webhooks.events;
          SELECT tablename FROM pg_tables ORDER BY 1`)
      ).map(({ rows }) => rows)
    const before = await contents()
    const tooNew = { code: 'format_too_new' }
    await expect(claimed(records)).rejects.toMatchObject(tooNew)
    await expect(postgresStore(pool).names()).rejects.toMatchObject(tooNew)
    const lease = { key: newKey(), token: randomUUID() }
    await expect(records.step(lease, newKey(), () => {})).rejects.toMatchObject(tooNew)
    expect(await contents()).toEqual(before)
  })

  test('expired keys are pruned, and markers are kept', async () => {
    const { pool, records } = await version1()
    await pool.query(`INSERT INTO openemail_webhooks.events
      SELECT sha256(n::text::bytea), NULL, now() - interval '1s' FROM generate_series(1, 2500) n`)
    while (await records.prune({ maxAgeMs: MINUTE, maxBytes: 0 }));
    const keys = async (table) =>
      (await pool.query(`SELECT key FROM openemail_webhooks.${table} ORDER BY key`)).rows.map(
        ({ key }) => key.toString('hex'),
      )
    expect([await keys('events'), await keys('steps')]).toEqual([[HANDLED, HELD], [LAPSED]])
  })
})
