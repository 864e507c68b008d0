import type { Envelope } from '@openemail-webhooks/core/backend'
import type { Job as BossJob, PgBoss } from 'pg-boss'
import { despiteConflicts } from '../writes.ts'

/** What is used of a `PgBoss`. The class itself would not match another installed copy's. */
export interface Boss extends Pick<PgBoss, 'createQueue' | 'fetch' | 'findJobs' | 'getDb'> {
  start(): Promise<unknown>
  on(event: 'error', listener: () => void): unknown
  off(event: 'error', listener: () => void): unknown
}

/** A job's `data`. pg-boss overwrites `output` when a job lapses, so the record is kept here. */
export interface JobData extends Envelope {
  /** New for each add. With pg-boss's `retryCount`, it tells one take of a key from every other. */
  receipt: string
  attempts?: number
  lastError?: string
  /** The `retryCount` that the next take has, unless one in between ended with no verdict. */
  nextTake?: number
}

/**
 * One queue's rows in pg-boss's table. Its API cannot revive on insert, delay a retry by a given
 * time or filter a list, so those are statements of our own.
 */
export interface JobTable {
  /** The table's name, fit for SQL. */
  jobs: string
  /** Runs one statement. `$1` is the queue's name, and `values` follow it. */
  query<Row>(text: string, ...values: unknown[]): Promise<Row[]>
  /** Has pg-boss take up to `count` jobs that are due. */
  fetch(count: number): Promise<BossJob<JobData>[]>
}

/**
 * Hides a queue's name from the planner. A queue is mostly empty when statistics are taken, and a
 * planner that expects it still to be so reads a whole backlog once for every job in a batch.
 */
const nameIs = (name: string): string => `name = (SELECT ${name}::text)`

export const IN_QUEUE: string = nameIs('$1')

/** A newer release's job is left as it is. */
export const KNOWN_FORMAT = `job.data->>'v' = '1'`

/** pg-boss allows few characters in a name. Any other is spelt out, so no two names share a queue. */
export const queueNameFor = (name: string): string =>
  `webhooks/${name.replace(/[^\w-]/g, (unit) => `.${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}`

/** A boss does not tell its schema, but names the table in a query that it hands to another `db`. */
async function tableOf(boss: Boss, queueName: string): Promise<string> {
  let table: string | undefined
  await boss.findJobs(queueName, {
    db: {
      async executeSql(text) {
        table = /\bFROM (.+\.\w+)\s+WHERE\b/.exec(text)?.[1]
        return { rows: [] }
      },
    },
  })
  if (!table) throw new Error('This pg-boss is not supported. Install pg-boss 12.40.')
  return table
}

/** Starts the boss and creates the queue. Both do nothing the second time. */
export async function openJobTable(boss: Boss, queueName: string): Promise<JobTable> {
  await boss.start()
  await boss.createQueue(queueName)
  const db = boss.getDb()
  const literal = `'${queueName}'`
  const withNameHidden = {
    executeSql: (text: string, values?: unknown[]) =>
      db.executeSql(text.replaceAll(`name = ${literal}`, nameIs(literal)), values),
  }
  return {
    jobs: await tableOf(boss, queueName),
    async query(text, ...values) {
      const execute = () => db.executeSql(text, [queueName, ...values])
      return (await despiteConflicts(execute)).rows
    },
    fetch: (batchSize) => boss.fetch(queueName, { batchSize, db: withNameHidden }),
  }
}
