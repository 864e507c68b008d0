import { groupByCause } from '../cause-groups.ts'
import type { Change, Query, Records, Row } from '../records.ts'
import { type Entry, isFinished, type Table } from './table.ts'

type MemoryHistory = Pick<
  Records,
  'list' | 'causes' | 'count' | 'bodies' | 'runsOf' | 'change' | 'prune'
>

const NO_ERROR = { lastError: undefined, cause: undefined }

function matches(entry: Entry, query: Query): boolean {
  const { ids, typePrefix = '', states, from, to } = query
  return (
    entry.position >= from &&
    entry.position < to &&
    states.includes(entry.state) &&
    entry.type.startsWith(typePrefix) &&
    (!ids || ids.includes(entry.id)) &&
    (['type', 'tenant', 'cause'] as const).every(
      (field) => query[field] === undefined || query[field] === entry[field],
    )
  )
}

function rowOf(entry: Entry): Row {
  const { key, id, type, tenant, position, state, deliveries, attempts, lastError, cause } = entry
  const dueAt = state === 'waiting' ? entry.dueAt : undefined
  const bytes = entry.body?.length
  return {
    key,
    id,
    type,
    tenant,
    position,
    state,
    deliveries,
    attempts,
    lastError,
    cause,
    dueAt,
    bytes,
  }
}

export function memoryHistory(table: Table): MemoryHistory {
  const { all, update, remove } = table

  const oldestFirst = (query: Query): Entry[] =>
    [...all.values()]
      .filter((entry) => matches(entry, query))
      .sort((a, b) => a.position - b.position)

  /** Returns whether the change applies to the entry. */
  function apply(change: Change, entry: Entry): boolean {
    if (change === 'retry') {
      if (entry.state === 'dead') update(entry, { state: 'waiting', attempts: 0, dueAt: 0 })
      else if (entry.dueAt > Date.now()) update(entry, { dueAt: 0 })
    } else if (change === 'discard') {
      if (entry.wasHandled) update(entry, { state: 'handled', ...NO_ERROR })
      else remove(entry)
    } else if (change === 'erase') {
      if (!entry.body && !entry.details && entry.lastError === undefined) return false
      update(entry, { body: undefined, details: '', ...NO_ERROR })
    } else {
      if (!entry.body) return false
      const replays = entry.replays + 1
      const generation = change === 'replayFresh' ? replays : entry.generation
      update(entry, { state: 'waiting', dueAt: 0, attempts: 0, replays, generation, ...NO_ERROR })
    }
    return true
  }

  return {
    async list(query, order, limit) {
      const entries = oldestFirst(query)
      return (order === 'oldest' ? entries : entries.reverse()).slice(0, limit).map(rowOf)
    },

    causes: async (query) => groupByCause(oldestFirst(query).map(rowOf)),

    async count() {
      const counts = { waiting: 0, running: 0, dead: 0 }
      for (const { state } of all.values())
        if (state in counts) counts[state as keyof typeof counts]++
      return counts
    },

    bodies: async (keys) => keys.map((key) => all.get(key)?.body),

    async runsOf(key) {
      const entry = all.get(key)
      return entry && { runs: entry.runs, details: entry.details }
    },

    change: async (change, keys, states) =>
      keys.filter((key) => {
        const entry = all.get(key)
        return entry && states.includes(entry.state) && apply(change, entry)
      }).length,

    async prune({ maxAgeMs, maxBytes }) {
      const oldestKept = (Date.now() - maxAgeMs) * 1000
      for (const entry of all.values()) {
        if (entry.position >= oldestKept && table.finishedBytes() <= maxBytes) break
        if (isFinished(entry)) remove(entry)
      }
      return false
    },
  }
}
