// A cause may be long and hold anything, so each gets a short handle that is safe in any shell.

import { createHash } from 'node:crypto'
import type { QueueAdmin } from '@openemail-webhooks/core'
import { printable } from '@openemail-webhooks/core/backend'
import { withProgress } from '../output.ts'

const HANDLE = /^[\da-f]{12}$/

export const handleOf = (cause: string): string =>
  createHash('sha256').update(cause).digest('hex').slice(0, 12)

/** Takes a handle, a cause as it is printed, or an error's own text. Undefined for an unknown handle. */
export async function causeNamed(queue: QueueAdmin, given: string): Promise<string | undefined> {
  const groups = await withProgress('Looking up the cause', queue.causes())
  const causes = groups.map(({ cause }) => cause)
  if (HANDLE.test(given)) return causes.find((cause) => handleOf(cause) === given)
  if (causes.includes(given)) return given
  return causes.find((cause) => printable(cause).trim() === given.trim()) ?? given
}
