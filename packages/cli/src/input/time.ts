import { requireOption } from '@openemail-webhooks/core/backend'

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 }
const AGO = /^(\d{1,5})([smhd])$/
// A time of day with no zone could be the user's or the server's, so it is refused.
const ISO = /^(\d{4}-\d\d-\d\d)([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d))?$/

/** An ISO time with its zone, a day in UTC, or a span before now such as `6h`. */
export function timeFrom(option: string, text: string): Date {
  const [, count, unit] = AGO.exec(text) ?? []
  if (unit) return new Date(Date.now() - Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS])
  const day = ISO.exec(text)?.[1]
  const time = new Date(text)
  requireOption(
    // Date rolls 30 February over into March.
    day && time.toJSON() && new Date(day).toJSON().startsWith(day),
    `Give ${option} as a time with its zone (2026-05-01T09:30:00Z), a day in UTC (2026-05-01), or a span (90m, 6h, 2d).`,
  )
  return time
}
