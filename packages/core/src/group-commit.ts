export interface GroupCommitOptions<Item> {
  /** Whether an error is the backend's. Any other error may be one item's, which is then found. */
  isOutage(error: unknown): boolean
  /** An item's size in bytes, to bound a batch's. */
  sizeOf?(item: Item): number
  /**
   * The database is another process. A second batch may then be under way, so that it works on one
   * while this process gathers or answers the other.
   */
  isRemote?: boolean
}

interface Waiter<Item, Result> {
  item: Item
  resolve(result: Result): void
  reject(error: unknown): void
}

const MAX_ITEMS = 256
const MAX_BYTES = 8 * 1024 * 1024
const MAX_GATHER_MS = 10
const QUIET_TURNS = 2
// Enough to be worth a round trip of its own.
const OVERLAP_ITEMS = 24
const MAX_COMMIT_MS = 10_000

/**
 * Shares one transaction, and so one fsync, among all the writes that are waiting.
 *
 * `commit` writes a batch atomically and returns one result for each item. Batches start in
 * order. A lone item waits for no timer, and one bad item fails only itself.
 */
export function groupCommit<Item, Result>(
  commit: (items: Item[]) => Result[] | Promise<Result[]>,
  { isOutage, sizeOf, isRemote }: GroupCommitOptions<Item>,
): (item: Item) => Promise<Result> {
  const waiting: Waiter<Item, Result>[] = []
  // Not the global, which an app's tests may fake: a write would then wait for ever.
  const { setImmediate } = process.getBuiltinModule('node:timers')
  let underWay = 0
  let isGathering = false

  async function write(batch: Waiter<Item, Result>[]): Promise<void> {
    try {
      const results = await commit(batch.map(({ item }) => item))
      for (const [index, { resolve }] of batch.entries()) resolve(results[index] as Result)
    } catch (error) {
      if (batch.length === 1 || isOutage(error)) {
        for (const { reject } of batch) reject(error)
      } else {
        await write(batch.slice(0, batch.length >> 1))
        await write(batch.slice(batch.length >> 1))
      }
    }
  }

  function nextBatch(): Waiter<Item, Result>[] {
    let count = 0
    for (let bytes = 0; count < Math.min(waiting.length, MAX_ITEMS) && bytes < MAX_BYTES; count++) {
      bytes += sizeOf?.((waiting[count] as Waiter<Item, Result>).item) ?? 0
    }
    return waiting.splice(0, count)
  }

  function flush(): void {
    const batch = nextBatch()
    let finished = false
    underWay++
    const finish = (): void => {
      if (finished) return
      finished = true
      clearTimeout(watchdog)
      underWay--
      plan()
    }
    // A hung connection must neither block later writes for good nor let them pile up.
    const watchdog = setTimeout(() => {
      const error = new Error(`The database did not answer within ${MAX_COMMIT_MS / 1000} s.`)
      for (const { reject } of [...batch, ...waiting.splice(0)]) reject(error)
      finish()
    }, MAX_COMMIT_MS).unref()
    write(batch).then(finish)
  }

  // A new connection takes two turns of the event loop to yield its request, so one quiet turn
  // does not show that nothing more is coming.
  function gather(): void {
    const until = performance.now() + MAX_GATHER_MS
    let seen = waiting.length
    let quiet = 0
    isGathering = true
    setImmediate(function turn() {
      quiet = waiting.length === seen ? quiet + 1 : 0
      seen = waiting.length
      isGathering = quiet < QUIET_TURNS && seen < MAX_ITEMS && performance.now() < until
      if (isGathering) setImmediate(turn)
      else if (underWay === 0 && seen > 0) flush()
    })
  }

  function plan(): void {
    if (isRemote && underWay < 2 && waiting.length >= OVERLAP_ITEMS) flush()
    else if (underWay === 0 && waiting.length > 0 && !isGathering) gather()
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject })
      plan()
    })
}
