import { unavailable } from '@openemail-webhooks/core/backend'
import type { Pool } from 'pg'
import { type Connection, connectionsLike } from './connections.ts'
import { limit } from './limit.ts'
import { migrate } from './migrate.ts'
import { QUERY_TIMEOUT_MS, type Sql, sqlOn } from './query.ts'
import { despiteConflicts, sqlState } from './sql-state.ts'

export type Transaction = <T>(work: (sql: Sql) => Promise<T>) => Promise<T>

/** Unless noted, a call first brings the schema up to date, and ends in bounded time. */
export interface Database {
  /** Calls one of the schema's functions, usually in one round trip. */
  call: Sql
  /** Names need no schema in it, and the planner reads through indexes only. */
  transaction: Transaction
  /** The same, for work that may be slow. It takes turns, so that it never has every connection. */
  chore: Transaction
  /** A transaction that leaves the schema as it is, or missing. */
  peek: Transaction
  /** Lends a connection for as long as the work takes. The work releases or discards it. */
  lend<T>(work: (connection: Connection) => Promise<T>): Promise<T>
}

const OWN_CONNECTIONS = 3
const SCHEMA_IS_GONE = ['3F000', '42P01', '42883']

// The timeouts free the locks of a transaction whose connection has gone silent.
const BEGIN = `BEGIN ISOLATION LEVEL READ COMMITTED;
  SET LOCAL statement_timeout = ${QUERY_TIMEOUT_MS - 500};
  SET LOCAL idle_in_transaction_session_timeout = ${QUERY_TIMEOUT_MS};
  SET LOCAL search_path = openemail_webhooks, pg_temp; SET LOCAL jit = off;
  SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off; SET LOCAL enable_sort = off`

/** An error with this severity leaves the connection fit for more. */
const isAnswer = (error: unknown): boolean => Object(error).severity === 'ERROR'

export function database(pool: Pool): Database {
  const connect = connectionsLike(pool)
  const ownTurn = limit(OWN_CONNECTIONS, QUERY_TIMEOUT_MS)
  const choreTurn = limit(1, QUERY_TIMEOUT_MS)
  const stepTurn = limit(Math.max(pool.options.max - 2, 1))
  let prepared: Promise<{ isReadCommitted: boolean }> | undefined

  const connected: Transaction = (work) =>
    ownTurn(async () => {
      const { client, release, discard } = await connect()
      const sql = sqlOn(client)
      try {
        const result = await work(sql)
        release()
        return result
      } catch (error) {
        if (isAnswer(error)) await sql('ROLLBACK').then(release, discard)
        else discard()
        throw error
      }
    })

  const peek: Transaction = (work) =>
    connected(async (sql) => {
      await sql(BEGIN)
      const result = await work(sql)
      await sql('COMMIT')
      return result
    })

  async function prepare(): Promise<{ isReadCommitted: boolean }> {
    return peek(async (sql) => {
      await migrate(sql)
      const [{ level }] = (await sql(
        "SELECT current_setting('default_transaction_isolation') AS level",
      )) as [{ level: string }]
      return { isReadCommitted: level === 'read committed' }
    })
  }

  /** After any failure the schema is checked again, since the server may now be another. */
  async function whenPrepared<T>(work: (isReadCommitted: boolean) => Promise<T>): Promise<T> {
    async function attempt(): Promise<T> {
      prepared ??= prepare()
      const mine = prepared
      try {
        return await work((await mine).isReadCommitted)
      } catch (error) {
        if (prepared === mine) prepared = undefined
        throw error
      }
    }
    try {
      return await despiteConflicts(attempt)
    } catch (error) {
      if (!SCHEMA_IS_GONE.includes(sqlState(error))) throw error
      return attempt()
    }
  }

  const transaction: Transaction = (work) => whenPrepared(() => peek(work))

  return {
    // The functions count on seeing what they have waited for, which a stricter level would hide.
    call: <Row>(text: string, values?: unknown[]) =>
      whenPrepared((isReadCommitted) =>
        (isReadCommitted ? connected : peek)((sql) => sql<Row>(text, values)),
      ),
    transaction,
    chore: (work) => choreTurn(() => transaction(work)),
    peek,
    lend: (work) =>
      stepTurn(() =>
        whenPrepared(connect).then(work, (error) => Promise.reject(unavailable('store', error))),
      ),
  }
}
