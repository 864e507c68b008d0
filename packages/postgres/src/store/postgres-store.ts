import { createHash } from 'node:crypto'
import type { EventStore } from '@openemail-webhooks/core'
import { type Records, requireOption, unescapeText } from '@openemail-webhooks/core/backend'
import type { Pool, PoolClient } from 'pg'
import { arrivals } from './arrivals.ts'
import { changes } from './change.ts'
import { type Database, database } from './database.ts'
import { dueEvents } from './due.ts'
import { history } from './history.ts'
import { leases } from './leases.ts'
import { needingRights, storedVersion } from './migrate.ts'
import { pruning } from './prune.ts'
import { runStep } from './step/step.ts'

// Receivers on one pool share their connections, and their limit on steps.
const stores = new WeakMap<Pool, EventStore<PoolClient>>()

function recordsOf(db: Database, name: string): Records<PoolClient> {
  const nameId = String(createHash('sha256').update(JSON.stringify(name)).digest().readBigInt64BE())
  return {
    ...arrivals(db, nameId, name),
    ...leases(db, nameId),
    ...dueEvents(db, nameId),
    ...history(db, nameId),
    change: changes(db, nameId),
    prune: pruning(db, nameId),
    step: (lease, marker, work) => runStep(db, lease, marker, work),
  }
}

function createStore(pool: Pool): EventStore<PoolClient> {
  const db = database(pool)
  return {
    open: (name) => recordsOf(db, name),
    names: () =>
      db.peek(async (sql) => {
        // Version 1 kept no names.
        if ((await storedVersion(sql)) < 2) return []
        const rows = await needingRights(sql<{ name: string }>('SELECT name FROM names'))
        return rows.map(({ name }) => unescapeText(name)).sort()
      }),
  }
}

/**
 * Keeps events in Postgres. It connects, and creates or migrates its tables, on first use. Its
 * connections are its own, made with the pool's settings and hooks, and they end when the pool does.
 * In `ctx.once`, `tx` is one of them, inside a transaction.
 *
 * @example
 * const store = postgresStore(new Pool({ connectionString: process.env.DATABASE_URL }))
 */
export function postgresStore(pool: Pool): EventStore<PoolClient> {
  requireOption(
    typeof pool?.totalCount === 'number',
    'Give postgresStore a Pool from pg: postgresStore(new Pool({ connectionString })).',
  )
  const store = stores.get(pool) ?? createStore(pool)
  stores.set(pool, store)
  return store
}
