import {
  type Claim,
  type Records,
  type Settlement,
  unavailable,
} from '@openemail-webhooks/core/backend'
import type { Connection } from '../connection.ts'
import type { SqliteDatabase } from '../driver.ts'
import { isOutage } from '../locks.ts'
import type { Session } from '../session.ts'
import { runStep } from '../step.ts'
import { find } from './entries.ts'
import { BODY_COLUMN, CLAIM_COLUMNS, type ClaimRow, claimOf, HAS_KEY } from './rows.ts'

type Leases = Pick<Records<SqliteDatabase>, 'claim' | 'renew' | 'settle' | 'step' | 'stateOf'>
type ClaimableRow = ClaimRow & { position: number; state: string; body: Uint8Array }

const OWNED = `${HAS_KEY} AND state = 'running' AND token = ?`
const CLAIM_AT = `SELECT ${CLAIM_COLUMNS} FROM webhook_events WHERE position = ?`
const CLAIMABLE = `
  SELECT position, state, ${CLAIM_COLUMNS}, ${BODY_COLUMN} FROM webhook_events
  WHERE ${HAS_KEY} AND name = ? AND (state = 'waiting' AND due_at <= ? OR state = 'running' AND token = ?)`
const START = `
  UPDATE webhook_events SET state = 'running', token = ?, claimed_at = ?, due_at = ?,
    is_owed = state IN ('waiting', 'dead'), is_stopping = 0, is_former = 0
  WHERE position = ? AND state <> 'running'`
const EXTEND = 'UPDATE webhook_events SET due_at = ? WHERE position = ?'
const RENEW = `UPDATE webhook_events SET due_at = ?, is_stopping = ? WHERE ${OWNED}`
// The token stays, so that its holder can repeat a settlement whose answer was lost.
const SETTLE = `
  UPDATE webhook_events SET state = ?, due_at = ?, token = ?, kept_until = ifnull(?, kept_until),
    bytes = iif(?, bytes, NULL), attempts = ?, crashes = ?, last_error = ?, cause = ?, runs = ?, details = ?
  WHERE ${OWNED} AND due_at <= ?`
const DROP_BODY = `DELETE FROM webhook_event_bodies WHERE ${HAS_KEY}`
const STEPS = `SELECT steps FROM webhook_events WHERE ${OWNED}`
const MARK_STEP = `UPDATE webhook_events SET steps = steps || ? || ' ' WHERE ${OWNED}`

export const claimAt = ({ sql }: Session, position: number): Claim =>
  claimOf(sql(CLAIM_AT).get(position) as ClaimRow)

/** Starts a run, or extends the lease of one that the token has started already. */
export function takeLease(
  { sql }: Session,
  position: number,
  token: string,
  now: number,
  lapsesAt: number,
): void {
  if (!sql(START).run(token, now, lapsesAt, position).changes) sql(EXTEND).run(lapsesAt, position)
}

function settle(session: Session, settlement: Settlement, now: number): boolean {
  const { key, token, state, keepsBody, ifLapsed } = settlement
  const { changes } = session
    .sql(SETTLE)
    .run(
      state,
      state === 'waiting' ? now + Math.ceil(settlement.delayMs) : null,
      ifLapsed ? null : token,
      state === 'handled' ? now + settlement.keepMs : null,
      Number(keepsBody),
      settlement.attempts,
      settlement.crashes,
      settlement.lastError ?? null,
      settlement.cause ?? null,
      settlement.runs,
      settlement.details,
      key,
      token,
      ifLapsed ? now : Number.MAX_VALUE,
    )
  if (!changes) return !ifLapsed && find(session, key, now).record?.token === token
  if (!keepsBody) session.sql(DROP_BODY).run(key)
  return true
}

/** The calls of a run, from its claim to its settlement. */
export function leases({ read, write }: Connection, name: string): Leases {
  return {
    claim: (keys, token, leaseMs) =>
      write((session, now) =>
        [...new Set(keys)].flatMap((key) => {
          const row = session.sql(CLAIMABLE).get(key, name, now, token) as ClaimableRow | undefined
          if (!row) return []
          takeLease(session, row.position, token, now, now + leaseMs)
          const claim = Object.assign(claimOf(row), { body: row.body })
          if (row.state === 'running') return claim
          return Object.assign(claim, { token, claimedAt: now, isOwed: true, isStopping: false })
        }),
      ),

    renew: ({ key, token }, leaseMs, isStopping) =>
      write(({ sql }, now) => !!sql(RENEW).run(now + leaseMs, +isStopping, key, token).changes),

    settle: (settlement) => write((session, now) => settle(session, settlement, now)),

    async step({ key, token }, marker, work) {
      const result = await write((session) => {
        const owned = session.sql(STEPS).get(key, token) as { steps: string } | undefined
        if (!owned || owned.steps.includes(marker)) return { isOwned: !!owned }
        const failure = runStep(session, work)
        if (!failure) session.sql(MARK_STEP).run(marker, key, token)
        return failure ?? { isOwned: true }
      }).catch((error) => {
        throw isOutage(error) ? unavailable('store', error) : error
      })
      if ('error' in result) throw result.error
      return result.isOwned
    },

    stateOf: (key) =>
      read((session, now) => {
        const { record, isHandled, steps, heldUntil } = find(session, key, now)
        if (record) return record.state
        if (isHandled) return 'handled'
        if (heldUntil > now) return 'running'
        return steps ? 'failed' : undefined
      }),
  }
}
