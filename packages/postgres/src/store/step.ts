import { WebhookConfigError } from '@openemail-webhooks/core'
import { unavailable } from '@openemail-webhooks/core/backend'
import type { Pool, PoolClient, QueryResult } from 'pg'
import { DURABLY, sqlState } from '../writes.ts'
import { CLAIM_LOST } from './schema.ts'

export interface Step {
  key: string
  token: string
  marker: string
  work(tx: PoolClient): unknown
}

const IN_FAILED_TRANSACTION = '25P02'

// A hung step, or one whose machine vanished, would otherwise block every retry of its event.
const BOUND_IDLING = `CASE current_setting('idle_in_transaction_session_timeout')
  WHEN '0' THEN set_config('idle_in_transaction_session_timeout', '5min', true) END`

/**
 * The event's row is locked only for the commit, so a slow step holds up no batch of writes.
 * Two runs of one step take turns on its marker. Each end of the transaction is one round trip,
 * which rules out parameters.
 */
async function transact(client: PoolClient, step: Step): Promise<boolean> {
  const key = `decode(${client.escapeLiteral(step.key)}, 'hex')`
  const marker = `decode(${client.escapeLiteral(step.marker)}, 'hex')`
  const token = client.escapeLiteral(step.token)

  const [, owned, marked] = (await client.query(`
    BEGIN;
    SELECT ${BOUND_IDLING} FROM openemail_webhooks.events WHERE key = ${key} AND token = ${token};
    INSERT INTO openemail_webhooks.steps VALUES (${key}, ${marker}) ON CONFLICT DO NOTHING
  `)) as unknown as [QueryResult, QueryResult, QueryResult]
  if (!owned.rowCount || !marked.rowCount) {
    await client.query('ROLLBACK')
    return !!owned.rowCount
  }

  await step.work(client)
  try {
    await client.query(`
      SET CONSTRAINTS ALL IMMEDIATE;
      SELECT openemail_webhooks.finish_step(${key}, ${token}, ${marker}), ${DURABLY};
      COMMIT`)
    return true
  } catch (error) {
    if (sqlState(error) === IN_FAILED_TRANSACTION)
      throw new WebhookConfigError(
        'step_invalid',
        'A statement in ctx.once failed, so Postgres undid the whole step. Let the error through, or use ON CONFLICT or a SAVEPOINT.',
      )
    if (sqlState(error) !== CLAIM_LOST) throw error
    await client.query('ROLLBACK')
    return false
  }
}

/** `Store.step`, on a connection of its own. */
export async function runStep(pool: Pool, step: Step): Promise<boolean> {
  const client = await pool.connect().catch((error) => {
    throw unavailable('store', error)
  })
  const { release } = client
  client.release = () => {
    throw new WebhookConfigError('step_invalid', 'ctx.once releases `tx`. Remove tx.release().')
  }
  // The pool does not listen to a client that it has lent, and an unheard error ends the process.
  let onError = (_error: Error): void => {}
  const disconnected = new Promise<never>((_, reject) => {
    onError = reject
  })
  client.on('error', onError)
  let broken = false
  try {
    // The race frees the connection's place even if the work never returns.
    return await Promise.race([transact(client, step), disconnected])
  } catch (error) {
    await client.query('ROLLBACK').catch(() => {
      broken = true
    })
    throw broken ? unavailable('store', error) : error
  } finally {
    client.off('error', onError)
    release(broken)
  }
}
