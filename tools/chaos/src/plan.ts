export const BACKENDS = ['sqlite', 'postgres', 'redis'] as const
export const MODES = ['inline', 'queued'] as const
export type Backend = (typeof BACKENDS)[number]
export type Mode = (typeof MODES)[number]

export const SECRET = 'whsec_chaos_suite'
export const NAME = 'chaos'

/** What a receiver's process is told. */
export interface ReceiverConfig {
  backend: Backend
  mode: Mode
  /** A URL, or SQLite's path. */
  address: string
  /** The side log, which gets a line as each run starts and ends. */
  runLog: string
  claimSeconds: number
  maxAttempts: number
  /** Default: jittered, up to about two seconds. */
  retryDelayMs?: number
  /** False only accepts. */
  hasWorker?: boolean
  heapMb?: number
}

/** What a receiver says about itself. */
export interface Status {
  rssBytes: number
  emptyRuns: number
}

export interface Size {
  events: number
  kills: number
  copiedEvents: number
  outageMs: number
  longOutage: { claimSeconds: number; outageMs: number }
  largeEvents: number
  slowHandlerMs: number
  backlog: number
  /** Requests in each round of an accept-speed measurement. */
  burst: number
}

export const FULL: Size = {
  events: 10_000,
  kills: 20,
  copiedEvents: 100,
  outageMs: 12_000,
  longOutage: { claimSeconds: 30, outageMs: 40_000 },
  largeEvents: 100,
  slowHandlerMs: 30_000,
  backlog: 1_000_000,
  burst: 5000,
}

export const SMALL: Size = {
  events: 400,
  kills: 3,
  copiedEvents: 5,
  outageMs: 5000,
  longOutage: { claimSeconds: 12, outageMs: 14_000 },
  largeEvents: 20,
  slowHandlerMs: 9000,
  backlog: 5000,
  burst: 200,
}
