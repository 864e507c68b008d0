import { postgresStore } from '@openemail-webhooks/postgres'
import { CONNECT_TIMEOUT_MS, type Database, driverMissing, ifInstalled } from './database.ts'

export async function openPostgres(url: string): Promise<Database> {
  const pg = await ifInstalled(import('pg'))
  if (!pg) throw driverMissing('pg')
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS })
  return { store: postgresStore(pool), close: () => pool.end() }
}
