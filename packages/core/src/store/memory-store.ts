import { numberOption, requireKnown } from '../errors.ts'
import { memoryRecords } from './memory/records.ts'
import { emptyTable, type HandledKeys, handledKeys, type Table } from './memory/table.ts'
import type { EventStore } from './records.ts'

/**
 * For tests and development: it forgets on restart, and processes do not share it.
 * Past `maxEntries` handled events (default 100,000), it forgets the oldest.
 */
export function memoryStore(options: { maxEntries?: number } = {}): EventStore {
  requireKnown('memoryStore', options, ['maxEntries'])
  const handled: HandledKeys = handledKeys(
    numberOption('maxEntries', options.maxEntries, 100_000, 1, 16e6),
  )
  const tables = new Map<string, Table>()
  return {
    isVolatile: true,
    defaultMaxBytes: 64 * 1024 * 1024,
    names: async () => [...tables].filter(([, { isUsed }]) => isUsed()).map(([name]) => name),
    open(name) {
      const own = tables.get(name) ?? emptyTable()
      tables.set(name, own)
      return memoryRecords(own, handled)
    },
  }
}
