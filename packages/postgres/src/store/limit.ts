/**
 * Runs at most `max` tasks at once. The rest wait their turn, and one that has by then waited for
 * over `maxWaitMs` fails without running.
 */
export function limit(
  max: number,
  maxWaitMs: number = Number.POSITIVE_INFINITY,
): <T>(task: () => Promise<T>) => Promise<T> {
  const waiting: (() => void)[] = []
  let running = 0

  return async (task) => {
    const giveUpAt = performance.now() + maxWaitMs
    if (running < max) running++
    else await new Promise<void>((resolve) => waiting.push(resolve))
    try {
      if (performance.now() > giveUpAt) throw new Error('No connection came free in time.')
      return await task()
    } finally {
      const next = waiting.shift()
      if (next) next()
      else running--
    }
  }
}
