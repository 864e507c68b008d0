const GRACE_MS = 10_000

/**
 * On a signal, `next start` waits for its connections to close, which a busy keep-alive one never
 * does. It does not hand out its server, so the grace ends with the process.
 */
export function register(): void {
  if (process.env.NEXT_RUNTIME === 'nodejs') {
    const exitAfterGrace = (): unknown => setTimeout(() => process.exit(), GRACE_MS)
    process.once('SIGINT', exitAfterGrace).once('SIGTERM', exitAfterGrace)
  }
}
