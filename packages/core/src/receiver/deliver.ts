import { WebhookError } from '../errors.ts'
import type { NamedQueue } from '../queue/queue.ts'
import { within } from '../within.ts'
import { handle, type Run } from './handle.ts'
import type { Settings } from './settings.ts'

export type Deliver = (run: Run) => Promise<'handled' | 'duplicate' | 'queued' | 'ignored'>

export const receiverClosed = (): WebhookError =>
  new WebhookError('receiver_closed', 'The worker or receiver stopped. The event runs later.')

/** Resolves once the event is handled or on disk, or has no handler. */
export function deliverer(settings: Settings, queue: NamedQueue | undefined): Deliver {
  return async (run) => {
    const handler = settings.handlerFor(run.job.type)
    if (!handler) return 'ignored'
    if (!queue) return handle(settings, run, handler)
    // No claim comes first: a crash between two writes would lose the event.
    await within(run.patience(), 'queue', queue.add(run.job))
    return 'queued'
  }
}
