// What `reconcile` found, as a verdict and as lines for a terminal.

import { counted, type Report, table } from '../output.ts'
import type { OffPeriod } from './off-periods.ts'
import type { Outcome, Replays } from './replay.ts'

export interface Findings extends Replays {
  since: Date
  off: OffPeriod[]
}

function offLine({ from, to, reason }: OffPeriod): string {
  const start = from ?? 'an unknown time'
  return to
    ? `The webhook was off from ${start} to ${to} (${reason}).`
    : `The webhook has been off since ${start} (${reason}). Enable it, and run this again.`
}

export function summarize(findings: Findings, dryRun: boolean): Report {
  const { since, off, deliveries, stopped } = findings
  const count = (...results: Outcome['result'][]): number =>
    deliveries.filter(({ result }) => results.includes(result)).length
  const inProgress = count('in_progress')
  const left = count('failed', 'refused', 'unknown', 'not_tried')
  const done = dryRun ? `${count('listed')} to replay (a dry run)` : `${count('replayed')} replayed`

  const lines = table(
    deliveries
      .filter(({ result }) => result !== 'not_tried')
      .map(({ id, eventId, eventType, result, code = '', message = '' }) =>
        [id, eventId ?? '', eventType, result, code, message].map(String),
      ),
  )
  lines.push(
    `${counted(deliveries.length, 'undelivered event')} since ${since.toISOString()}: ${done}, ${inProgress} still being tried by OpenEmail, ${left} left.`,
  )
  if (inProgress) lines.push("Run this again later, in case OpenEmail's own tries fail.")
  if (stopped) lines.push(`Stopped: ${stopped}`)
  for (const period of off) lines.push(offLine(period))
  if (off.length)
    lines.push(
      'Events of that time may have no delivery to replay. Fetch them yourself, and pass them to receiver.backfill.',
    )
  return { ok: left === 0 && off.length === 0, data: findings, lines }
}
