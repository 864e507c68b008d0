import {
  type Claim,
  groupCommit,
  type Lease,
  type Records,
  type Settlement,
} from '@openemail-webhooks/core/backend'
import { CLAIM } from './columns.ts'
import type { Database } from './database.ts'
import { bytea } from './query.ts'
import { isOutage } from './sql-state.ts'

interface Wanted {
  keys: string[]
  token: string
  leaseMs: number
}

interface Renewal extends Lease {
  lease_ms: number
  is_stopping: boolean
}

type Claimed = Claim & { body: Uint8Array }

const CLAIM_ALL = `
  SELECT ${CLAIM}, encode(its_body, 'base64') AS body
  FROM openemail_webhooks.claim($1, $2, $3, $4), LATERAL (SELECT (running).*) AS r`
const RENEW = 'SELECT n FROM openemail_webhooks.renew($1) AS n'
const SETTLE = 'SELECT n FROM openemail_webhooks.settle($1, $2) AS n'

/** Every process locks records in this order, so none deadlock. */
const byKey = (a: Lease, b: Lease): number => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0)

const asJson = (batch: Lease[]): string =>
  JSON.stringify(batch.map((lease, n) => ({ ...lease, n, key: bytea(lease.key) })).sort(byKey))

function whichCounted(batch: Lease[], rows: { n: number }[]): boolean[] {
  const results = batch.map(() => false)
  for (const { n } of rows) results[n] = true
  return results
}

const columnsOf = (settlement: Settlement): Lease & Record<string, unknown> => ({
  key: settlement.key,
  token: settlement.token,
  state: settlement.state,
  attempts: settlement.attempts,
  crashes: settlement.crashes,
  last_error: settlement.lastError,
  cause: settlement.cause,
  runs: settlement.runs,
  details: settlement.details,
  delay_ms: settlement.delayMs,
  keep_ms: settlement.keepMs,
  keeps_body: settlement.keepsBody,
  if_lapsed: settlement.ifLapsed,
})

/** The writes that take, keep and end a lease. */
export function leases(db: Database, nameId: string): Pick<Records, 'claim' | 'renew' | 'settle'> {
  async function claimAll(batch: Wanted[]): Promise<Claimed[][]> {
    const all = batch.flatMap(({ keys, ...lease }) => keys.map((key) => ({ key, ...lease })))
    all.sort(byKey)
    const rows = await db.call<Claim & { body?: string }>(CLAIM_ALL, [
      nameId,
      all.map(({ key }) => bytea(key)),
      all.map(({ token }) => token),
      all.map(({ leaseMs }) => leaseMs),
    ])
    const claims = new Map(rows.map((row) => [row.key, row]))
    return batch.map(({ keys, token }) =>
      keys.flatMap((key) => {
        const row = claims.get(key)
        return row?.token === token ? { ...row, body: Buffer.from(row.body ?? '', 'base64') } : []
      }),
    )
  }

  const claim = groupCommit(claimAll, { isOutage })
  const renew = groupCommit<Renewal, boolean>(
    async (batch) => whichCounted(batch, await db.call(RENEW, [asJson(batch)])),
    { isOutage },
  )

  return {
    claim: (keys, token, leaseMs) => claim({ keys: [...new Set(keys)], token, leaseMs }),
    renew: ({ key, token }, lease_ms, is_stopping) => renew({ key, token, lease_ms, is_stopping }),
    settle: groupCommit<Settlement, boolean>(
      async (batch) =>
        whichCounted(batch, await db.call(SETTLE, [nameId, asJson(batch.map(columnsOf))])),
      { isOutage, isRemote: true, sizeOf: ({ details }) => details.length },
    ),
  }
}
