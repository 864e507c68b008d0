import { numberOption, requireKnown } from '../errors.ts'

/** How much is kept of finished events. The oldest go first. Waiting and dead ones never do. */
export interface HistoryOptions {
  /** Default: 7. */
  days?: number | undefined
  /** For this name. Default: 1 GiB, or 64 MiB in Redis or memory. */
  maxBytes?: number | undefined
}

export interface Retention {
  maxAgeMs: number
  maxBytes: number
}

export function retentionFrom(
  options: HistoryOptions,
  defaultMaxBytes: number = 2 ** 30,
): Retention {
  requireKnown('`history`', options, ['days', 'maxBytes'])
  return {
    maxAgeMs: Math.round(numberOption('history.days', options.days, 7, 0, 36_500) * 86_400_000),
    maxBytes: Math.floor(
      numberOption('history.maxBytes', options.maxBytes, defaultMaxBytes, 0, 1e15),
    ),
  }
}
