import { type Lease, messageOf, unavailable } from '@openemail-webhooks/core/backend'
import type { PoolClient } from 'pg'
import type { Connection } from '../connections.ts'
import type { Database } from '../database.ts'
import { bytea, type Sql, sqlOn } from '../query.ts'
import { despiteConflicts, sqlState } from '../sql-state.ts'
import { rolledBack, stepInvalid } from './nesting.ts'
import { watchForSilence } from './silence.ts'
import { txOn } from './tx.ts'

interface Step {
  lease: Lease
  marker: string
  work(tx: PoolClient): unknown
}

interface Opened {
  state: 'opened' | 'done' | 'lost'
  pid: number
  isReadCommitted: boolean
}

const CLAIM_LOST = 'WH001'
const IN_FAILED_TRANSACTION = '25P02'
const NO_SUCH_CURSOR = '34000'

// While this cursor is open, the server itself refuses a COMMIT that `tx` failed to notice.
const GUARD = 'openemail_webhooks_step'

/** Each end of the transaction is one round trip, which rules out parameters. */
const literals = (client: PoolClient, ...values: string[]): string =>
  values.map(client.escapeLiteral).join(', ')

/** The setting that ended the connection, if the step's own slowness did. */
function limitBehind(error: unknown): string | undefined {
  if (sqlState(error) === '25P03') return 'idle_in_transaction_session_timeout'
  if (sqlState(error) === '25P04') return 'transaction_timeout'
  if (messageOf(error) === 'idle transaction timeout') return "PgBouncer's idle_transaction_timeout"
  return undefined
}

function connectionLost(errors: unknown[]): Error {
  const cause = errors.find(limitBehind)
  if (!cause) return unavailable('store', errors[0])
  return stepInvalid(
    `A ctx.once step kept its transaction waiting for too long, and was undone. Move slow work out of the step, or raise ${limitBehind(cause)}.`,
    cause,
  )
}

function open(client: PoolClient, sql: Sql, { lease, marker }: Step): Promise<Opened> {
  const args = literals(client, bytea(lease.key), lease.token, bytea(marker))
  return despiteConflicts(async () => {
    try {
      const [opened] = await sql<Opened>(`BEGIN;
        DECLARE ${GUARD} CURSOR WITH HOLD FOR SELECT openemail_webhooks.refuse_commit();
        SELECT openemail_webhooks.open_step(${args}) AS state, pg_backend_pid() AS pid,
          current_setting('transaction_isolation') = 'read committed' AS "isReadCommitted"`)
      return opened as Opened
    } catch (error) {
      if (sqlState(error) === '40001') await sql('ROLLBACK')
      throw error
    }
  })
}

/** Resolves to false, and leaves the transaction open, if the claim is lost. */
async function commit(client: PoolClient, { key, token }: Lease): Promise<boolean> {
  try {
    await client.query(`
      CLOSE ${GUARD};
      SET CONSTRAINTS ALL IMMEDIATE;
      SELECT openemail_webhooks.close_step(${literals(client, bytea(key), token)});
      COMMIT`)
    return true
  } catch (error) {
    if (sqlState(error) === CLAIM_LOST) return false
    if (sqlState(error) === NO_SUCH_CURSOR) throw rolledBack()
    if (sqlState(error) !== IN_FAILED_TRANSACTION) throw error
    throw stepInvalid(
      'A statement in ctx.once failed, so Postgres undid the whole step. Let the error through, or use ON CONFLICT or a SAVEPOINT.',
    )
  }
}

async function stillOwns(db: Database, { key, token }: Lease): Promise<boolean> {
  const rows = await db
    .call('SELECT WHERE openemail_webhooks.owns($1, $2)', [bytea(key), token])
    .catch((error) => Promise.reject(unavailable('store', error)))
  return rows.length > 0
}

async function transact(db: Database, connection: Connection, step: Step): Promise<boolean> {
  const { client, broken, release, discard } = connection
  const sql = sqlOn(client)
  const rollBack = (): Promise<void> => sql('ROLLBACK').then(release, discard)

  const opened = await open(client, sql, step).catch((error) => {
    discard()
    throw unavailable('store', error)
  })
  if (opened.state !== 'opened') {
    await rollBack()
    return opened.state === 'done'
  }

  const { watch, silent, stop } = watchForSilence(db, opened.pid)
  const tx = txOn(client, watch)
  let loss: unknown
  const lost = Promise.race([broken, silent]).catch((error) => {
    loss = error
    throw error
  })

  async function perform(): Promise<boolean> {
    await step.work(tx.client)
    await tx.finish()
    // At a stricter level, the step's snapshot would not show that the claim has changed hands.
    if (!opened.isReadCommitted && !(await stillOwns(db, step.lease))) return false
    return !loss && watch(commit(client, step.lease))
  }

  try {
    // The race frees the connection even if the work never returns.
    const hasCommitted = await Promise.race([perform(), lost])
    if (hasCommitted) release()
    else await rollBack()
    return hasCommitted
  } catch (error) {
    tx.close()
    // A rollback that only times out is behind a slow query of the step's own, which is no outage.
    if (loss) discard()
    else await rollBack()
    throw loss ? connectionLost([loss, error, Object(error).cause]) : error
  } finally {
    stop()
  }
}

/** `Leases.step`, on a connection that it has to itself. */
export function runStep(
  db: Database,
  lease: Lease,
  marker: string,
  work: Step['work'],
): Promise<boolean> {
  return db.lend((connection) => transact(db, connection, { lease, marker, work }))
}
