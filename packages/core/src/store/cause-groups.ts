import type { CauseGroup, Row } from './records.ts'

/** Adds the rows that have a cause to the groups found so far. */
export function groupByCause(rows: Row[], earlier: CauseGroup[] = []): CauseGroup[] {
  const groups = new Map(earlier.map((group) => [group.cause, group]))
  for (const row of rows) {
    const { cause, position } = row
    if (cause === undefined) continue
    const group = groups.get(cause) ?? { cause, count: 0, first: position, newest: row }
    groups.set(cause, group)
    group.count++
    group.first = Math.min(group.first, position)
    if (position > group.newest.position) group.newest = row
  }
  return [...groups.values()]
}
