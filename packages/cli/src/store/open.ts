import { unescape as percentDecoded } from 'node:querystring'
import { WebhookConfigError } from '@openemail-webhooks/core'
import { messageOf, requireOption } from '@openemail-webhooks/core/backend'
import { conceal } from '../output.ts'
import type { Database } from './database.ts'

export interface DatabaseOptions {
  sqlite?: string
  postgres?: string
  redis?: string
}

async function open({ sqlite, postgres, redis }: DatabaseOptions): Promise<Database> {
  if (sqlite) return (await import('./sqlite.ts')).openSqlite(sqlite)
  // Part of such a password would be taken for the host, and so be dialled and printed.
  requireOption(
    !/:\/\/.*[/?#].*@/s.test(postgres || redis || ''),
    'Percent-encode the password in the URL: / is %2F, ? is %3F, # is %23 and @ is %40.',
  )
  // Given anything else, the drivers would quietly try a server on this machine.
  if (postgres) {
    requireOption(/^postgres(ql)?:\/\/./.test(postgres), 'Give --postgres a postgres:// URL.')
    return (await import('./postgres.ts')).openPostgres(postgres)
  }
  requireOption(redis && /^rediss?:\/\/./.test(redis), 'Give --redis a redis:// or rediss:// URL.')
  return (await import('./redis.ts')).openRedis(redis)
}

function withoutPassword(text: string, url = ''): string {
  const written = [/:\/\/[^:]*:(.*)@/s, /[?&]password=([^&]*)/].map(
    (place) => place.exec(url)?.[1] ?? '',
  )
  return [...written, ...written.map((password) => percentDecoded(password))].reduce(conceal, text)
}

/** Connects to the database that the options name, for the length of `use`. */
export async function withDatabase<Result>(
  options: DatabaseOptions,
  use: (database: Database) => Promise<Result>,
): Promise<Result> {
  const { sqlite, postgres, redis } = options
  requireOption(
    [sqlite, postgres, redis].filter(Boolean).length === 1,
    "Name the store's database with one of --sqlite FILE, --postgres URL or --redis URL.",
  )
  try {
    const database = await open(options)
    const result = await use(database)
    await database.close()
    return result
  } catch (error) {
    if (error instanceof WebhookConfigError) throw error
    const cause = withoutPassword(messageOf(error), postgres ?? redis)
    const advice = sqlite ? 'the file and its permissions' : 'the URL, and that the server is up'
    throw new Error(`The store failed (${cause}). Check ${advice}.`)
  }
}
