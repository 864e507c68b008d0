/** Event ids, one entry for each time that it happened. */
export interface Evidence {
  acknowledged: string[]
  started: string[]
  ended: string[]
  /** By `ctx.once`, where the store has it. */
  written: string[] | undefined
}

function counter(ids: string[]): (id: string) => number {
  const counts = new Map<string, number>()
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1)
  return (id) => counts.get(id) ?? 0
}

/** A list with the message in it, unless the guarantee holds. */
export const unless = (holds: boolean, message: string): string[] => (holds ? [] : [message])

/**
 * The guarantees that these events break. A kill or an outage may start a run again;
 * with neither, ask for `oneRun`.
 */
export function audit(
  sent: { id: string }[],
  evidence: Evidence,
  { oneRun }: { oneRun: boolean },
): string[] {
  const acks = counter(evidence.acknowledged)
  const starts = counter(evidence.started)
  const ends = counter(evidence.ended)
  const writes = evidence.written && counter(evidence.written)
  const faults: Record<string, (id: string) => boolean> = {
    'never acknowledged': (id) => acks(id) === 0,
    'acknowledged and lost': (id) => acks(id) > 0 && ends(id) === 0,
    'not written exactly once': (id) => !!writes && acks(id) > 0 && writes(id) !== 1,
    'started more than once': (id) => oneRun && starts(id) > 1,
  }
  return Object.entries(faults).flatMap(([fault, applies]) => {
    const ids = sent.map(({ id }) => id).filter(applies)
    return unless(ids.length === 0, `${ids.length} ${fault}, such as ${ids[0]}`)
  })
}
