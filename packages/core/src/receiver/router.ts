/** Finds the entry for a type: the exact one, or else the longest matching `prefix*`. */
export function router<Entry>(
  table: Record<string, Entry | undefined> = {},
  actions?: boolean,
): (type: string) => Entry | undefined {
  // A Map, so that a type such as "constructor" finds nothing.
  const exact = new Map(Object.entries(table).filter(([, entry]) => entry))
  const prefixes = [...exact.keys()]
    .filter((pattern) => pattern.endsWith('*') || (actions && !pattern.includes('.')))
    .map(
      (pattern) =>
        [pattern.endsWith('*') ? pattern.slice(0, -1) : `${pattern}.`, exact.get(pattern)] as const,
    )
    .sort(([a], [b]) => b.length - a.length)
  return (type) => exact.get(type) ?? prefixes.find(([prefix]) => type.startsWith(prefix))?.[1]
}
