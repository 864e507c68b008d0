/** Servers join a header that was sent twice with a comma. Identical copies count as one. */
export function single(value: string | undefined): string | undefined {
  if (!value?.includes(', ')) return value
  const copies = new Set(value.split(', '))
  return copies.size === 1 ? [...copies][0] : value
}
