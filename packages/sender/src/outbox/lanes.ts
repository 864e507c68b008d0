/** Whether a job may start now, or else how long the queue should keep it. */
export type Turn = { leave(timedOut: boolean): void } | { comeBackInMs: number }

/**
 * Shares the worker between endpoints. Each has a few attempts running and as many in line. The
 * rest of its backlog goes back to the queue, which lets the jobs behind it through.
 */
export interface Lanes {
  enter(endpointId: string): Turn | Promise<Turn>
  /** Sends everything that is in line, or arrives later, back to the queue. */
  close(): void
}

interface Lane {
  width: number
  running: number
  line: ((turn: Turn) => void)[]
  /** When a job last found room at once. */
  freeAt: number
}

const MIN_SPREAD_MS = 250
const MAX_SPREAD_MS = 300_000

/**
 * Spreads a backlog over as long as its lane has been full. A burst is back in moments, while a
 * large backlog thins out, so the worker does not spend its time putting the same jobs back.
 */
function later({ freeAt }: Lane): Turn {
  const spreadMs = Math.min(Math.max(performance.now() - freeAt, MIN_SPREAD_MS), MAX_SPREAD_MS)
  return { comeBackInMs: Math.ceil(spreadMs * (0.25 + Math.random() * 0.75)) }
}

export function createLanes(width: number): Lanes {
  const lanes = new Map<string, Lane>()
  let closed = false

  function start(endpointId: string, lane: Lane): Turn {
    lane.running++
    return {
      leave(timedOut) {
        lane.running--
        // An endpoint that hangs gets one attempt at a time, until one of them ends in time.
        lane.width = timedOut ? 1 : width
        while (lane.running < lane.width && lane.line.length > 0)
          lane.line.shift()?.(start(endpointId, lane))
        for (const waiter of lane.line.splice(lane.width)) waiter(later(lane))
        if (lane.running === 0) lanes.delete(endpointId)
      },
    }
  }

  return {
    enter(endpointId) {
      if (closed) return { comeBackInMs: 0 }
      const lane = lanes.get(endpointId) ?? { width, running: 0, line: [], freeAt: 0 }
      lanes.set(endpointId, lane)
      if (lane.running < lane.width) {
        lane.freeAt = performance.now()
        return start(endpointId, lane)
      }
      if (lane.line.length >= lane.width) return later(lane)
      return new Promise((resolve) => lane.line.push(resolve))
    },

    close() {
      closed = true
      for (const { line } of lanes.values())
        for (const waiter of line.splice(0)) waiter({ comeBackInMs: 0 })
    },
  }
}
