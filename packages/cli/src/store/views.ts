import { historyOf, queueViewOf, type Views } from '@openemail-webhooks/core/backend'
import { schemeNamed } from '../input/scheme.ts'
import type { CommonOptions } from '../input/target.ts'
import { note, withProgress } from '../output.ts'
import { requireName } from './names.ts'
import { type DatabaseOptions, withDatabase } from './open.ts'

export interface StoreOptions extends CommonOptions, DatabaseOptions {
  name?: string
  schema?: string
}

/** Opens one name's events for the length of `use`. No handler runs here, and nothing is pruned. */
export async function withViews<Result>(
  options: StoreOptions,
  use: (views: Views) => Promise<Result>,
): Promise<Result> {
  // A kept event is already verified, but a wrong scheme is wrong usage here as anywhere.
  await schemeNamed(options.scheme)
  if (options.schema !== undefined)
    note("--schema has no effect, since events are in the store and not in pg-boss's schema.")
  return withDatabase(options, async (database) => {
    const name = await withProgress('Opening the store', requireName(database, options.name))
    const records = database.store.open(name, { mustBeDurable: false })
    await withProgress('Opening the store', database.migrate?.(name, records))
    const source = { name, records: async () => records }
    return use({ history: historyOf(source), queue: queueViewOf(source) })
  })
}
