import { WebhookConfigError } from '@openemail-webhooks/core'
import type { SqliteDatabase } from './driver.ts'
import type { Session } from './session.ts'

const notSynchronous = (): WebhookConfigError =>
  new WebhookConfigError(
    'step_invalid',
    'On SQLite the function given to ctx.once must be synchronous. Remove `async`, and await slow work before or after the step.',
  )

/**
 * Runs a user's step inside the shared transaction. If it throws, its writes alone are undone,
 * and the error is returned so that the rest of the batch still commits.
 */
export function runStep(
  { db, sql }: Session,
  work: (tx: SqliteDatabase) => unknown,
): { error: unknown } | undefined {
  // Whatever followed an `await` would be written outside the transaction, on every retry.
  if (work.constructor.name === 'AsyncFunction') return { error: notSynchronous() }
  let failure: { error: unknown } | undefined
  sql('SAVEPOINT webhook_step').run()
  try {
    const result = work(db)
    if (typeof Object(result).then === 'function') {
      Promise.resolve(result).catch(() => {})
      throw notSynchronous()
    }
  } catch (error) {
    failure = { error }
  }
  try {
    if (failure) sql('ROLLBACK TO webhook_step').run()
    sql('RELEASE webhook_step').run()
  } catch (error) {
    // The step ended the whole transaction, as ON CONFLICT ROLLBACK does. The batch is run again.
    throw failure?.error ?? error
  }
  return failure
}
