import { WebhookError } from '@openemail-webhooks/core'
import { messageOf, within } from '@openemail-webhooks/core/backend'
import type { ConnectionOptions, PgBoss } from 'pg-boss'

type Call = 'insert' | 'fetch' | 'findJobs' | 'deleteJob' | 'fail' | 'retry' | 'update'
type Upkeep = 'createQueue' | 'getQueue' | 'getDb' | 'getWipData' | 'isInstalled' | 'stop'

/** What is used of a `PgBoss`. The class itself would not match another installed copy's. */
export interface Boss extends Pick<PgBoss, Call | Upkeep> {
  start(): Promise<unknown>
  on(event: 'error', listener: () => void): unknown
  off(event: 'error', listener: () => void): unknown
}

/** The way to one pg-boss queue. */
export interface BossQueue {
  boss: Boss
  name: string
  /** Starts the boss if need be, and makes calls that end in bounded time. Give them `options`. */
  ask<T>(calls: (options: ConnectionOptions) => Promise<T>): Promise<T>
  /** As `ask`, but creates the queue if it is missing. */
  use<T>(calls: (options: ConnectionOptions) => Promise<T>): Promise<T>
  /** The boss stays running, but is not started again. */
  close(): void
}

const TIMEOUT_MS = 5000
const UNDEFINED_TABLE_OR_SCHEMA = ['42P01', '3F000']
const UNDEFINED_COLUMN_OR_FUNCTION = ['42703', '42883']

const codeOf = (error: unknown): string => Object(error).code

export const isQueueMissing = (error: unknown): boolean =>
  /Queue \S+ does not exist/.test(messageOf(error))

const isMismatch = (error: unknown): boolean =>
  [...UNDEFINED_TABLE_OR_SCHEMA, ...UNDEFINED_COLUMN_OR_FUNCTION].includes(codeOf(error)) ||
  /requires migrations|is not installed/.test(messageOf(error))

const mismatch = (cause: unknown): WebhookError =>
  new WebhookError(
    'queue_unavailable',
    `pg-boss's tables are missing, or belong to another version of pg-boss (${messageOf(cause)}). Install the same pg-boss in every process, run its migrations, and start the boss again.`,
    { cause },
  )

/** pg-boss allows few characters in a name. Any other is spelt out, so no two names share a queue. */
const queueNameFor = (name: string): string =>
  `webhooks/${name.replace(/[^\w-]/g, (unit) => `.${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}`

/**
 * A statement on a silent connection would hold its place in the boss's pool for good. pg-boss's
 * own pool drops the connection when the signal aborts, and a `db` of the user's ignores it.
 */
function abortable(boss: Boss, signal: AbortSignal): ConnectionOptions {
  const db: {
    executeSql(text: string, values?: unknown[], options?: object): Promise<{ rows: unknown[] }>
  } = boss.getDb()
  return { db: { executeSql: (text, values) => db.executeSql(text, values, { signal }) } }
}

export function bossQueue(boss: Boss, receiverName: string): BossQueue {
  const name = queueNameFor(receiverName)
  let isClosed = false

  /** Only a start installs the tables. But a stop would silently end the user's own workers. */
  async function canReinstall(error: unknown): Promise<boolean> {
    if (!UNDEFINED_TABLE_OR_SCHEMA.includes(codeOf(error))) return false
    return !(await boss.isInstalled()) && boss.getWipData().length === 0
  }

  async function started<T>(calls: () => Promise<T>): Promise<T> {
    if (isClosed) throw new Error('The queue was closed')
    await boss.start()
    try {
      return await calls()
    } catch (error) {
      if (!(await canReinstall(error)) || isClosed) throw error
      await boss.stop({ close: false })
      return started(calls)
    }
  }

  const ask: BossQueue['ask'] = (calls) => {
    const late = new AbortController()
    const answer = started(() => calls(abortable(boss, late.signal))).catch((error) => {
      throw isMismatch(error) ? mismatch(error) : error
    })
    return within(TIMEOUT_MS, 'queue', answer).catch((error) => {
      late.abort()
      throw error
    })
  }

  return {
    boss,
    name,
    ask,
    use: (calls) =>
      ask((options) =>
        calls(options).catch(async (error) => {
          if (!isQueueMissing(error)) throw error
          await boss.createQueue(name)
          return calls(options)
        }),
      ),
    close() {
      isClosed = true
    },
  }
}
