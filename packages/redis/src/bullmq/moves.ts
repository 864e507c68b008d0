import { ErrorCode, Job, type Queue } from 'bullmq'

const MOVED_ON: unknown[] = [
  ErrorCode.JobNotExist,
  ErrorCode.JobLockNotExist,
  ErrorCode.JobNotInState,
  ErrorCode.JobLockMismatch,
]

/** Resolves to false if the job is gone, is in another state, or has another owner by now. */
export const moved = (move: Promise<unknown>): Promise<boolean> =>
  move.then(
    () => true,
    (error) => (MOVED_ON.includes(error?.code) ? false : Promise.reject(error)),
  )

// Enough of a job to move it, without fetching its body.
const handleOf = (queue: Queue, key: string): Job => new Job(queue, '', {}, {}, key)

export const revive = (queue: Queue, key: string): Promise<boolean> =>
  moved(handleOf(queue, key).retry('failed', { resetAttemptsMade: true }))

export const promote = (queue: Queue, key: string): Promise<boolean> =>
  moved(handleOf(queue, key).promote())
