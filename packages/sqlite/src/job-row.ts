import { type Job, unescapeText } from '@openemail-webhooks/core/backend'

/** The columns that say which event a job is. Their text is escaped. */
export interface IdentityRow {
  seq: number
  key: string
  id: string
  type: string
  tenant: string | null
  attempts: number
}

export const IDENTITY_COLUMNS = 'seq, lower(hex(key)) AS key, id, type, tenant, attempts'
export const BODY_COLUMN = '(SELECT body FROM webhook_bodies WHERE seq = webhook_jobs.seq) AS body'

export const identityOf = (row: IdentityRow): Omit<Job, 'body'> & { attempts: number } => ({
  key: row.key,
  id: unescapeText(row.id),
  type: unescapeText(row.type),
  tenant: row.tenant === null ? undefined : unescapeText(row.tenant),
  attempts: Number(row.attempts),
})
