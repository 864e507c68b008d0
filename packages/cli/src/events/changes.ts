// The four commands that change events, and what each has to say.

import type { JobFilter, ReplayOptions } from '@openemail-webhooks/core'
import type { Views } from '@openemail-webhooks/core/backend'
import type { Filter } from './filter.ts'
import type { View } from './find.ts'

export type Verb = 'replay' | 'erase' | 'retry' | 'discard'

export interface Change {
  view: View
  apply(views: Views, filter: Filter, options: ReplayOptions): Promise<number>
  /** Follows "3 events". */
  result: string
  /** Why an event that the user had in mind may have been left alone. */
  leftAlone: string[]
  /** What happens next. */
  sequel?(name: string): string[]
}

const RECEIVERS_RUN = [
  "A queued receiver's worker starts on them within a second, and an inline receiver after its next delivery.",
  'A guard cannot run them, and drops the replay after its next delivery.',
]
const SENDERS_RUN = ["The sender's worker starts on them within a second."]
const RUNNING = 'Events that are running are left alone.'

export const CHANGES: Record<Verb, Change> = {
  replay: {
    view: 'history',
    apply: ({ history }, filter, options) => history.replay(filter, options),
    result: 'queued to run again',
    leftAlone: [
      'Only finished events are replayed. Dead and waiting ones are for `queue retry`.',
      'An event whose body was erased, has expired or was never kept cannot be replayed.',
    ],
    sequel: (name) => [
      ...(name.startsWith('sender:') ? SENDERS_RUN : RECEIVERS_RUN),
      '`queue discard` calls a replay off. Look with `queue list` first: it deletes any event that was never handled, such as a new or an ignored one.',
    ],
  },
  erase: {
    view: 'history',
    apply: ({ history }, filter, options) => history.erase(filter, options),
    result: 'erased',
    leftAlone: [
      'Only finished events are erased. Dead and waiting ones are for `queue discard`.',
      'An event that was erased before, or has expired, has nothing left to erase.',
    ],
  },
  retry: {
    view: 'queue',
    apply: ({ queue }, filter, options) => queue.retry(filter as JobFilter, options),
    result: 'made due now, for a worker to run',
    leftAlone: ['Handled, ignored and failed events are for `history replay`.', RUNNING],
  },
  discard: {
    view: 'queue',
    apply: ({ queue }, filter, options) => queue.discard(filter as JobFilter, options),
    result: 'discarded',
    leftAlone: ['Handled, ignored and failed events are for `history erase`.', RUNNING],
  },
}
