import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { startPostgres } from '@openemail-webhooks/test-servers'
import pg from 'pg'
import { PgBoss } from 'pg-boss'
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest'

export const newKey = () => `${randomUUID()}${randomUUID()}`.replaceAll('-', '')
export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')
export const until = (check) => vi.waitFor(check, { timeout: 40_000, interval: 20 })

/** One server for the enclosing suite. Pools and bosses end with the test that made them. */
export function usePostgres() {
  const postgres = {
    server: undefined,

    async newDatabase() {
      const name = `test_${newKey().slice(0, 16)}`
      await postgres.sql(postgres.server.url, `CREATE DATABASE ${name}`)
      return postgres.server.url.replace(/postgres$/, name)
    },

    async sql(url, text, values) {
      const client = new pg.Client(url)
      await client.connect()
      try {
        return (await client.query(text, values)).rows
      } finally {
        await client.end()
      }
    },

    pool(url = postgres.server.url, options = {}) {
      const pool = new pg.Pool({ connectionString: url, ...options })
      onTestFinished(() => pool.end())
      return pool
    },

    boss(url = postgres.server.url, options = {}) {
      const boss = new PgBoss({ connectionString: url, ...options })
      onTestFinished(() => boss.stop())
      return boss
    },
  }
  beforeAll(async () => {
    postgres.server = await startPostgres()
  })
  afterAll(() => postgres.server.stop())
  return postgres
}

/** Records, in `commits`, the synchronous_commit under which each write to the table commits. */
export const watchCommits = (table) => `
  CREATE TABLE commits (setting text);
  CREATE FUNCTION note_commit() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN INSERT INTO public.commits VALUES (current_setting('synchronous_commit')); RETURN NULL; END $$;
  CREATE CONSTRAINT TRIGGER note_commit AFTER INSERT OR UPDATE OR DELETE ON ${table}
    DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION note_commit()`
