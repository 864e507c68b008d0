import type { Scheme } from '@openemail-webhooks/core'
import { type Finding, isAccepted } from '../answer.ts'
import type { Answer } from '../post.ts'

/** A 2xx that this sender would count as a failure. */
export function wrongSuccess(
  { successStatus }: Scheme<unknown>,
  answer: Answer,
): Finding | undefined {
  if (!successStatus || !isAccepted(answer) || answer.status === successStatus) return undefined
  return {
    fault: 'the wrong status for a success',
    fix: `Answer ${successStatus}: the scheme says that the sender counts no other status as success.`,
  }
}
