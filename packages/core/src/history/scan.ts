import type { Query, Records, Row } from '../store/records.ts'
import { sleep } from '../within.ts'
import { type PageOptions, pageIn, type Search } from './filter.ts'

export type Order = 'newest' | 'oldest'

/** A short stretch of a scan. */
export interface Stretch {
  /** The events in it that match. */
  rows: Row[]
  /** The position of the last event that was looked at, or undefined if no more can follow. */
  resumeAfter: number | undefined
}

// Small enough that no delivery waits long behind one.
const STRETCH_ROWS = 500
const STRETCH_BYTES = 2 * 1024 * 1024
const MAX_SEARCH_MS = 1000

const decoder = new TextDecoder()

const beyond = (query: Query, order: Order, position: number): Query =>
  order === 'newest'
    ? { ...query, to: Math.min(query.to, position) }
    : { ...query, from: Math.max(query.from, position + 1) }

/** Senders may write `é` as `\u00e9`, or in a form `@` as `%40`. Nobody searches for it that way. */
function withoutEscapes(body: string): string {
  const json = /^\w+=/.test(body) ? [...new URLSearchParams(body).values()].join() : body
  return json.replace(/\\(u[\da-fA-F]{4}|["\\/bfnrt])/g, (each) => JSON.parse(`"${each}"`))
}

function holds(body: Uint8Array, lowerCaseText: string): boolean {
  const sent = decoder.decode(body)
  if (sent.toLowerCase().includes(lowerCaseText)) return true
  const plain = withoutEscapes(sent)
  return plain !== sent && plain.toLowerCase().includes(lowerCaseText)
}

/** Cuts rows into parts whose bodies are small enough to fetch together. */
function bySize(rows: Row[]): Row[][] {
  const parts: Row[][] = [[]]
  let bytes = 0
  for (const row of rows) {
    if (bytes >= STRETCH_BYTES) {
      parts.push([])
      bytes = 0
    }
    parts.at(-1)?.push(row)
    bytes += row.bytes ?? 0
  }
  return parts
}

async function withText(records: Records, rows: Row[], text: string): Promise<Row[]> {
  const kept = rows.filter(({ bytes }) => bytes)
  const bodies = kept.length ? await records.bodies(kept.map(({ key }) => key)) : []
  const wanted = text.toLowerCase()
  return kept.filter((_, index) => bodies[index] && holds(bodies[index], wanted))
}

/** Walks through the matching events, and lets other work run between its stretches. */
export async function* scan(
  records: Records,
  { query, text }: Search,
  order: Order,
  size: number = STRETCH_ROWS,
): AsyncGenerator<Stretch> {
  if (query.ids?.length === 0) return
  for (let rest = query; ; ) {
    const rows = await records.list(rest, order, size)
    for (const part of text === undefined ? [rows] : bySize(rows)) {
      const last = part.at(-1)
      const resumeAfter = rows.length < size && last === rows.at(-1) ? undefined : last?.position
      yield { rows: text === undefined ? part : await withText(records, part, text), resumeAfter }
      if (resumeAfter === undefined) return
      rest = beyond(query, order, resumeAfter)
      await sleep(0)
    }
  }
}

/** A search for text stops after about a second, so its page may be short and still have a next. */
export async function findPage(
  records: Records,
  { query, text }: Search,
  order: Order,
  page: PageOptions,
): Promise<{ rows: Row[]; nextCursor: string | undefined }> {
  const { limit, after } = pageIn(page)
  const search = { query: after === undefined ? query : beyond(query, order, after), text }
  const size = text === undefined ? Math.min(limit + 1, STRETCH_ROWS) : STRETCH_ROWS
  const stopAt = performance.now() + MAX_SEARCH_MS
  const found: Row[] = []
  for await (const { rows, resumeAfter } of scan(records, search, order, size)) {
    if (found.push(...rows) > limit)
      return { rows: found.slice(0, limit), nextCursor: String(found[limit - 1]?.position) }
    if (text !== undefined && performance.now() > stopAt)
      return { rows: found, nextCursor: resumeAfter?.toString() }
  }
  return { rows: found, nextCursor: undefined }
}
