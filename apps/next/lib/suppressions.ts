import type { Database } from './database'

export interface Suppression {
  address: string
  reason: 'bounced' | 'complained'
  /** When the sender created the newest event about this address. */
  createdAt: string
}

/** The spelling that the list uses, or nothing if the value is not an address. */
export function toAddress(value: unknown): string | undefined {
  const address = typeof value === 'string' ? value.trim().toLowerCase() : ''
  return address.length <= 320 && /.@./.test(address) ? address : undefined
}

/** Events arrive in any order, so an older one never overwrites a newer one. */
export function suppress(db: Database, { address, reason, createdAt }: Suppression): void {
  db.prepare(
    `insert into suppressions (address, reason, createdAt) values (?, ?, ?)
     on conflict (address) do update set reason = excluded.reason, createdAt = excluded.createdAt
     where excluded.createdAt > suppressions.createdAt`,
  ).run(address, reason, createdAt)
}

export function isSuppressed(db: Database, address: string): boolean {
  return db.prepare('select 1 from suppressions where address = ?').get(address) !== undefined
}

export function listSuppressions(db: Database): Suppression[] {
  return db.prepare('select * from suppressions order by createdAt desc').all() as Suppression[]
}
