import { printable } from '../printable.ts'
import { chainOf, framesOf } from '../run/error-chain.ts'
import type { Outcome } from './outcome.ts'

const QUIET_MS = 60_000

/** The messages are in the line above these, so each cause adds only its frames. */
const stackOf = (error: unknown): string[] =>
  chainOf(error)
    .map(framesOf)
    .flatMap((frames, depth) => (depth && frames.length ? ['  Caused:', ...frames] : frames))

/** Logs every failed event. Any other reason can come in floods, so each is logged once a minute. */
function defaultLog(): (outcome: Outcome) => void {
  const quietUntil = new Map<string, number>()
  return ({ kind, name, code, message, id, type, error }) => {
    if (!code || code === 'body_aborted' || kind === 'busy') return
    if (id === undefined || kind === 'unavailable') {
      if (performance.now() < (quietUntil.get(code) ?? 0)) return
      quietUntil.set(code, performance.now() + QUIET_MS)
    }
    const event = id ? ` ${type || '(no type)'} ${id}`.slice(0, 200) : ''
    const line = `[webhook ${name ?? 'guard'}] ${kind}${event} (${code}): ${message}`
    const stack = code === 'handler_failed' ? stackOf(error) : []
    console.error([line, ...stack].map(printable).join('\n'))
  }
}

/** Wraps `onOutcome` so that it cannot change a result, whether it throws or rejects. */
export function reporter(
  onOutcome: (outcome: Outcome) => unknown = defaultLog(),
): (outcome: Outcome) => void {
  return async (outcome) => {
    try {
      await onOutcome(outcome)
    } catch (error) {
      console.error('[webhook] onOutcome failed:', error)
    }
  }
}
