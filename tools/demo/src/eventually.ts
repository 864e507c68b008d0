import { setTimeout as sleep } from 'node:timers/promises'

/** Whether the condition comes to hold within the time. */
export async function eventually(
  holds: () => Promise<boolean>,
  timeoutMs: number,
): Promise<boolean> {
  const deadline = Date.now() + timeoutMs
  while (!(await holds())) {
    if (Date.now() > deadline) return false
    await sleep(50)
  }
  return true
}
