import type { Store } from '@openemail-webhooks/core'
import { type ClaimState, groupCommit, requireOption } from '@openemail-webhooks/core/backend'
import type { Pool, PoolClient } from 'pg'
import { despiteConflicts, isOutage } from '../writes.ts'
import { limit } from './limit.ts'
import { pruner } from './prune.ts'
import { prepareSchema } from './schema.ts'
import { runStep } from './step.ts'

interface Write {
  action: 'claim' | 'extend' | 'complete' | 'release'
  key: string
  token: string
  ms: number
}

type Result = ClaimState | 'owned' | 'lost'

const WRITE = 'SELECT openemail_webhooks.write($1, $2, $3, $4) AS results'
// Past this, the pool drops the connection, so one that has gone silent does not keep its place.
const WRITE_TIMEOUT_MS = 10_000
// However many steps are slow, claims and renewals still find a connection.
const SPARE_CONNECTIONS = 2

// Receivers on one pool share their batches, and their limit on steps.
const stores = new WeakMap<Pool, Store<PoolClient>>()

/** Every process locks rows in key order, so none deadlock. Writes to one key keep their order. */
async function writeBatch(pool: Pool, writes: Write[]): Promise<Result[]> {
  const sorted = writes.toSorted((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0))
  const query = {
    text: WRITE,
    values: (['action', 'key', 'token', 'ms'] as const).map((field) =>
      sorted.map((write) => write[field]),
    ),
    query_timeout: WRITE_TIMEOUT_MS,
  }
  const { rows } = await despiteConflicts(() => pool.query(query))
  const results = new Map(sorted.map((write, index) => [write, rows[0].results[index]]))
  return writes.map((write) => results.get(write))
}

function createStore(pool: Pool): Store<PoolClient> {
  const pruneIfDue = pruner(pool)
  const inTurn = limit(Math.max(pool.options.max - SPARE_CONNECTIONS, 1))
  let prepared = false

  // Only success is remembered, so a database that was down at first is tried again.
  async function prepare(): Promise<void> {
    if (prepared) return
    await prepareSchema(pool)
    prepared = true
  }

  const write = groupCommit<Write, Result>(
    async (writes) => {
      await prepare()
      const results = await writeBatch(pool, writes).catch((error) => {
        // The server that comes back may be a new one, with no schema.
        prepared = false
        throw error
      })
      pruneIfDue()
      return results
    },
    { isOutage },
  )

  // The pool replaces an idle connection that breaks, but ends the process if nobody listens.
  pool.on('error', () => {})

  return {
    claim: (key, token, ms) => write({ action: 'claim', key, token, ms }) as Promise<ClaimState>,
    async extend(key, token, ms) {
      return (await write({ action: 'extend', key, token, ms })) === 'owned'
    },
    async complete(key, token, ms) {
      return (await write({ action: 'complete', key, token, ms })) === 'owned'
    },
    async release(key, token) {
      await write({ action: 'release', key, token, ms: 0 })
    },
    async step(key, token, marker, work) {
      await prepare()
      return inTurn(() => runStep(pool, { key, token, marker, work }))
    },
  }
}

/**
 * Remembers handled events in Postgres. It connects, and creates its tables, on first use.
 * In `ctx.once`, `tx` is a client of the pool, inside a transaction.
 *
 * @example
 * const store = postgresStore(new Pool({ connectionString: process.env.DATABASE_URL }))
 */
export function postgresStore(pool: Pool): Store<PoolClient> {
  requireOption(
    typeof pool?.totalCount === 'number',
    'Give postgresStore a Pool from pg: postgresStore(new Pool({ connectionString })).',
  )
  const store = stores.get(pool) ?? createStore(pool)
  stores.set(pool, store)
  return store
}
