import { WebhookConfigError } from '@openemail-webhooks/core'
import { unavailable } from '@openemail-webhooks/core/backend'
import type { Pool, PoolClient, QueryResult } from 'pg'
import { sqlState } from '../writes.ts'
import { CLAIM_LOST } from './schema.ts'

export interface Step {
  key: string
  token: string
  marker: string
  work(tx: PoolClient): unknown
}

const IN_FAILED_TRANSACTION = '25P02'

/**
 * The event's row is locked only for the commit, so a slow step holds up no batch of writes.
 * Each end of the transaction is one round trip, which rules out parameters.
 */
async function transact(client: PoolClient, { key, token, marker, work }: Step): Promise<boolean> {
  const args = [`\\x${key}`, token, `\\x${marker}`].map(client.escapeLiteral).join(', ')

  const [, { rows }] = (await client.query(
    `BEGIN; SELECT openemail_webhooks.start_step(${args}) AS state`,
  )) as unknown as [QueryResult, QueryResult]
  if (rows[0].state !== 'started') {
    await client.query('ROLLBACK')
    return rows[0].state === 'done'
  }

  await work(client)
  try {
    await client.query(`
      SET CONSTRAINTS ALL IMMEDIATE;
      SELECT openemail_webhooks.finish_step(${args});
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
