import { WebhookConfigError } from '@openemail-webhooks/core'
import { messageOf } from '@openemail-webhooks/core/backend'
import type { SqliteDatabase } from './driver.ts'
import type { Session } from './session.ts'
import { stepDatabase } from './step-database.ts'

type StepWork = (tx: SqliteDatabase) => unknown
type Failure = { error: unknown } | undefined

const notSynchronous = (): WebhookConfigError =>
  new WebhookConfigError(
    'step_invalid',
    'On SQLite the function given to ctx.once must be synchronous. Remove `async`, and await slow work before or after the step.',
  )

const notItsTransaction = (): WebhookConfigError =>
  new WebhookConfigError(
    'step_invalid',
    'The function given to ctx.once is already in a transaction, and must not begin or end one. Remove BEGIN, COMMIT, END and ROLLBACK, or use a SAVEPOINT. To undo the step, throw.',
  )

// While a step runs, this table holds a row that breaks a deferred key. So SQLite itself refuses a
// COMMIT that goes around `tx`, and the row's absence shows a rollback, whatever caused it.
const CREATE_LATCH = `
  CREATE TEMP TABLE IF NOT EXISTS webhook_latch (
    id INTEGER PRIMARY KEY, parent REFERENCES webhook_latch DEFERRABLE INITIALLY DEFERRED) WITHOUT ROWID`
const LATCH = 'INSERT INTO temp.webhook_latch VALUES (1, 2)'
const IS_LATCHED = 'SELECT 1 FROM temp.webhook_latch'
const UNLATCH = 'DELETE FROM temp.webhook_latch'

function stepRunner({ db, sql }: Session): (work: StepWork) => Failure {
  let isRunning = false
  let refusal: WebhookConfigError | undefined

  function isLatched(): boolean {
    try {
      return !!sql(IS_LATCHED).get()
    } catch (error) {
      // The rollback took the table too.
      if (/no such table/.test(messageOf(error))) return false
      // better-sqlite3 runs nothing else while a statement calls back into the step.
      if (/is busy/.test(messageOf(error))) return true
      throw error
    }
  }

  // One for the session, since a step may keep a statement for the next.
  const tx = stepDatabase(db, (controlsTransaction) => {
    if (!isRunning) return
    // After a rollback, each write would commit by itself, and again on the retry.
    if (controlsTransaction || !isLatched()) refusal ??= notItsTransaction()
    if (refusal) throw refusal
  })

  function attempt(work: StepWork): Failure {
    isRunning = true
    refusal = undefined
    try {
      const result = work(tx)
      if (typeof Object(result).then === 'function') {
        Promise.resolve(result).catch(() => {})
        throw notSynchronous()
      }
      // A step that caught the refusal has still not done what it meant to.
      return refusal && { error: refusal }
    } catch (error) {
      return { error: /within a transaction/.test(messageOf(error)) ? notItsTransaction() : error }
    } finally {
      isRunning = false
    }
  }

  return (work) => {
    db.exec(CREATE_LATCH)
    sql('SAVEPOINT webhook_step').run()
    sql(LATCH).run()
    const failure = attempt(work)
    // The whole transaction is gone, as after ON CONFLICT ROLLBACK. The rest of the batch runs again.
    if (!isLatched()) throw failure ? failure.error : notItsTransaction()
    sql(failure ? 'ROLLBACK TO webhook_step' : UNLATCH).run()
    sql('RELEASE webhook_step').run()
    return failure
  }
}

const runners = new WeakMap<Session, (work: StepWork) => Failure>()

/**
 * Runs a user's step inside the shared transaction. If it throws, its writes alone are undone,
 * and the error is returned so that the rest of the batch still commits.
 */
export function runStep(session: Session, work: StepWork): Failure {
  // Whatever followed an `await` would be written outside the transaction, on every retry.
  if (work.constructor.name === 'AsyncFunction') return { error: notSynchronous() }
  const run = runners.get(session) ?? stepRunner(session)
  runners.set(session, run)
  return run(work)
}
