import { unescape as percentDecoded } from 'node:querystring'
import { type QueueAdmin, WebhookConfigError } from '@openemail-webhooks/core'
import { messageOf, requireOption } from '@openemail-webhooks/core/backend'
import { conceal } from '../output.ts'
import { type Backend, WHICH_NAME } from './backend.ts'

export interface BackendOptions {
  sqlite?: string
  postgres?: string
  schema?: string
  redis?: string
  name?: string
}

async function open(options: BackendOptions, name: string): Promise<Backend> {
  const { sqlite, postgres, redis, schema } = options
  if (sqlite) return (await import('./sqlite.ts')).openSqlite(sqlite, name)
  // Part of such a password would be taken for the host, and so be dialled and printed.
  requireOption(
    !/:\/\/.*[/?#].*@/s.test(postgres || redis || ''),
    'Percent-encode the password in the URL: / is %2F, ? is %3F, # is %23 and @ is %40.',
  )
  // Given anything else, the drivers would quietly try a server on this machine.
  if (postgres) {
    requireOption(/^postgres(ql)?:\/\/./.test(postgres), 'Give --postgres a postgres:// URL.')
    return (await import('./postgres.ts')).openPostgres(postgres, name, schema)
  }
  requireOption(redis && /^rediss?:\/\/./.test(redis), 'Give --redis a redis:// or rediss:// URL.')
  return (await import('./redis.ts')).openRedis(redis, name)
}

function withoutPassword(text: string, url = ''): string {
  const written = [/:\/\/[^:]*:(.*)@/s, /[?&]password=([^&]*)/].map(
    (place) => place.exec(url)?.[1] ?? '',
  )
  return [...written, ...written.map((password) => percentDecoded(password))].reduce(conceal, text)
}

/** Opens the queue that the options name, for the length of `use`. */
export async function withQueue<Result>(
  options: BackendOptions,
  use: (admin: QueueAdmin) => Promise<Result>,
): Promise<Result> {
  const { sqlite, postgres, redis, name } = options
  requireOption(
    [sqlite, postgres, redis].filter(Boolean).length === 1,
    'Name the queue with one of --sqlite FILE, --postgres URL or --redis URL.',
  )
  requireOption(name, `Pass --name: ${WHICH_NAME}.`)
  try {
    const backend = await open(options, name)
    const queue = backend.queue.open(name)
    const result = await use(queue.admin)
    await queue.close()
    await backend.close()
    return result
  } catch (error) {
    if (error instanceof WebhookConfigError) throw error
    const cause = withoutPassword(messageOf(error), postgres ?? redis)
    const advice = sqlite ? 'the file and its permissions' : 'the URL, and that the server is up'
    throw new Error(`The queue failed (${cause}). Check ${advice}.`)
  }
}
