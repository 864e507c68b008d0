import { type Claim, type EventState, FINISHED_STATES } from '../records.ts'

/** One event's record. */
export interface Entry extends Claim {
  position: number
  state: EventState
  body: Uint8Array | undefined
  deliveries: number
  cause: string | undefined
  /** When a waiting event is due (0 with no ticket), or a running one's lease lapses. */
  dueAt: number
}

/** The records of one name. Only `add`, `update` and `remove` change them, so the totals hold. */
export interface Table {
  all: ReadonlyMap<string, Entry>
  /** The waiting and running events, in the order of their last change. */
  active: ReadonlySet<Entry>
  finishedBytes(): number
  isUsed(): boolean
  /** A position that no record has, at the given time or just after. */
  positionAt(ms: number): number
  add(entry: Entry): void
  update(entry: Entry, changes: Partial<Entry>): void
  remove(entry: Entry): void
}

// About what a record's object, its key and its map entry take.
const OVERHEAD_BYTES = 500

export const isFinished = ({ state }: Entry): boolean =>
  (FINISHED_STATES as readonly string[]).includes(state)

const sizeOf = ({ id, type, tenant, body, runs, details }: Entry): number =>
  [id, type, tenant, body, runs, details].reduce(
    (size, part) => size + (part?.length ?? 0),
    OVERHEAD_BYTES,
  )

export function emptyTable(): Table {
  const all = new Map<string, Entry>()
  const active = new Set<Entry>()
  const positions = new Set<number>()
  let latest = 0
  let finishedBytes = 0

  function enter(entry: Entry): void {
    if (isFinished(entry)) finishedBytes += sizeOf(entry)
    else if (entry.state !== 'dead') active.add(entry)
  }

  function leave(entry: Entry): void {
    if (isFinished(entry)) finishedBytes -= sizeOf(entry)
    else active.delete(entry)
  }

  return {
    all,
    active,
    finishedBytes: () => finishedBytes,
    isUsed: () => latest > 0,
    positionAt(ms) {
      let position = ms * 1000
      while (positions.has(position)) position = Math.max(position, latest) + 1
      return position
    },
    add(entry) {
      latest = entry.position
      positions.add(entry.position)
      all.set(entry.key, entry)
      enter(entry)
    },
    update(entry, changes) {
      leave(entry)
      enter(Object.assign(entry, changes))
    },
    remove(entry) {
      leave(entry)
      positions.delete(entry.position)
      all.delete(entry.key)
    },
  }
}

/** The handled keys of all names. Past its size it forgets the oldest, and their records. */
export interface HandledKeys {
  has(key: string): boolean
  add(key: string, keepMs: number, owner: Table): void
}

export function handledKeys(maxEntries: number): HandledKeys {
  const keys = new Map<string, { until: number; owner: Table }>()
  // One iterator for good: a new one would step over every deleted entry again.
  let oldestFirst: Iterator<[string, { owner: Table }]> | undefined
  return {
    has: (key) => (keys.get(key)?.until ?? 0) > Date.now(),
    add(key, keepMs, owner) {
      keys.delete(key)
      keys.set(key, { until: Date.now() + keepMs, owner })
      if (keys.size <= maxEntries) return
      oldestFirst ??= keys.entries()
      const [oldest, kept] = oldestFirst.next().value
      keys.delete(oldest)
      const entry = kept.owner.all.get(oldest)
      if (entry && isFinished(entry)) kept.owner.remove(entry)
    },
  }
}
