// How an event's runs are stored: as two JSON lists of the same length, so that an erasure can
// drop the one that may quote people and keep the other.

import type { Claim, Progress } from '../store/records.ts'
import { type ErrorRecord, toErrorRecord } from './error-chain.ts'
import type { Failure } from './failure.ts'
import type { Ending } from './run.ts'

/** One run of an event. */
export interface RunRecord {
  startedAt: Date
  /** Unknown if the process died. */
  durationMs: number | undefined
  /** `interrupted` is an outage or a shutdown, which is not the event's fault. */
  outcome: 'handled' | 'failed' | 'interrupted'
  /** 0 for the event's own runs, and counted from 1 for replays. */
  replay: number
  /** Why it failed, such as `handler_failed`. */
  code: string | undefined
  /** What was thrown, with its causes and stacks. */
  error: ErrorRecord | undefined
  /** What a guarded app answered, or a sender's endpoint. The reply is a stranger's text. */
  status: number | undefined
  reply: string | undefined
}

type Log = Pick<Progress, 'runs' | 'details'>

type StoredRun = [
  startedAt: number,
  durationMs: number | null,
  outcome: RunRecord['outcome'],
  replay: number,
  code?: string | null,
  status?: number | null,
]
type StoredDetail = Partial<Pick<RunRecord, 'error' | 'reply'>> | null

const MAX_RUNS = 25
const MAX_REPLY_LENGTH = 2048

const listIn = <Item>(json: string): Item[] => (json ? JSON.parse(json) : [])

const outcomeOf = (failure: Failure | undefined): RunRecord['outcome'] =>
  !failure ? 'handled' : failure.fault === 'nobody' ? 'interrupted' : 'failed'

/** The log with one more run. Only the latest are kept. */
export function withRun(claim: Claim, ending: Ending, durationMs: number | undefined): Log {
  const { failure, answer } = ending
  const duration = durationMs === undefined ? null : Math.round(durationMs * 10) / 10
  const run: StoredRun = [claim.claimedAt, duration, outcomeOf(failure), claim.replays]
  if (failure || answer) run.push(failure?.code, answer?.status)
  const runs = listIn<StoredRun>(claim.runs)

  const error = failure && toErrorRecord(failure.error ?? failure.message)
  const reply = answer?.reply?.slice(0, MAX_REPLY_LENGTH)
  const detail = error || reply ? { error, reply } : null
  const earlier = listIn<StoredDetail>(claim.details)
  const details = [...runs.map((_, index) => earlier[index] ?? null), detail].slice(-MAX_RUNS)
  return {
    runs: JSON.stringify([...runs, run].slice(-MAX_RUNS)),
    details: details.some(Boolean) ? JSON.stringify(details) : '',
  }
}

export function runsIn(log: Log): RunRecord[] {
  const details = listIn<StoredDetail>(log.details)
  return listIn<StoredRun>(log.runs).map(
    ([startedAt, durationMs, outcome, replay, code, status], index) => ({
      startedAt: new Date(startedAt),
      durationMs: durationMs ?? undefined,
      outcome,
      replay,
      code: code ?? undefined,
      error: details[index]?.error,
      status: status ?? undefined,
      reply: details[index]?.reply,
    }),
  )
}
