import { requireOption } from '@openemail-webhooks/core/backend'
import { note, type Report } from '../output.ts'
import type { Database } from './database.ts'
import { type DatabaseOptions, withDatabase } from './open.ts'

const WHICH_NAME = "the receiver's `name`, or sender:NAME for a sender"
const WHEN_LISTED =
  'A name is listed once it has kept an event. Version 0.1 kept handled ids without their names, and its jobs in pg-boss or BullMQ reach the store only once the upgraded app has started.'

/** A sender's streaks are its own bookkeeping. */
async function namesIn({ store }: Database): Promise<string[]> {
  return (await store.names()).filter((name) => !name.startsWith('sender-streaks:')).sort()
}

const holding = (names: string[]): string =>
  names.length
    ? `This database holds: ${names.map((name) => JSON.stringify(name)).join(', ')}.`
    : "This database holds no names. Check that it is the store's, which may not be the queue's."

/** A mistyped name must not pass for one with no events, nor set up a database that was never used. */
export async function requireName(database: Database, name: string | undefined): Promise<string> {
  const names = await namesIn(database)
  requireOption(name, `Pass --name: ${WHICH_NAME}. ${holding(names)}`)
  requireOption(
    names.includes(name),
    `There is no name ${JSON.stringify(name)}, and none was created. ${holding(names)} --name is ${WHICH_NAME}. ${WHEN_LISTED}`,
  )
  return name
}

export async function listNames(options: DatabaseOptions): Promise<Report> {
  const names = await withDatabase(options, namesIn)
  if (names.length === 0) note(`${holding(names)} ${WHEN_LISTED}`)
  return { ok: true, data: { names }, lines: names }
}
