import { setTimeout as sleep } from 'node:timers/promises'

/** Generous, since running out of it counts as a broken guarantee. */
export const PATIENCE_MS = 90_000

export async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const giveUpAt = Date.now() + PATIENCE_MS
  while (!(await holds())) {
    if (Date.now() > giveUpAt) throw new Error(`Gave up waiting until ${what}.`)
    await sleep(100)
  }
}

/** Works through the items in order, `lanes` at a time. */
export async function inLanes<Item>(
  lanes: number,
  items: Iterable<Item>,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const shared = items[Symbol.iterator]()
  async function lane(): Promise<void> {
    for (let next = shared.next(); !next.done; next = shared.next()) await work(next.value)
  }
  await Promise.all(Array.from({ length: lanes }, lane))
}
