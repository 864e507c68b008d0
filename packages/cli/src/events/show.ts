import type { EventDetails } from '@openemail-webhooks/core'
import { requireOption } from '@openemail-webhooks/core/backend'
import { note, type Report, table } from '../output.ts'
import { quoted } from '../send/curl.ts'
import { type StoreOptions, withViews } from '../store/views.ts'
import { findByIds, type View } from './find.ts'
import { runLines } from './runs.ts'

export interface ShowOptions extends StoreOptions {
  tenant?: string
  body?: boolean
  json?: boolean
}

type Shown = Omit<EventDetails, 'runs'> & Partial<Pick<EventDetails, 'runs'>>

const NOT_FOUND: Record<View, string> = {
  history:
    "No event with this id is known: it never came, was discarded, or came too long ago. Once a tenant's event has expired, only --tenant finds it.",
  queue: 'No event matches. Finished events leave the queue, and are in `history show`.',
}

const whyNoBody = ({ receivedAt }: Shown): string =>
  receivedAt
    ? 'Its body and errors were erased, or were not kept because `history` is off.'
    : 'Its details have expired, or it was handled before history was kept. Only its id is remembered.'

function findOne(view: View, options: ShowOptions, id: string): Promise<Shown | undefined> {
  const { tenant } = options
  return withViews(options, async (views) => {
    const { length } = await findByIds(views, view, { id: [id], tenant })
    if (length > 1) note(`The sender gave ${length} events this id. This is the newest.`)
    return views[view].show(id, { tenant })
  })
}

function describe(event: Shown): Report {
  const { body, runs, ...summary } = event
  const bytes = body && Buffer.from(body)
  const text = bytes?.toString()
  const fields = Object.entries(summary)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => [field, value instanceof Date ? value.toISOString() : String(value)])
  return {
    ok: true,
    data: { event: { ...summary, runs, body: text, bodyBase64: bytes?.toString('base64') } },
    lines: [
      ...table(fields),
      ...(runs ?? []).flatMap((run) => ['', ...runLines(run)]),
      '',
      ...(text?.split(/\r?\n/) ?? [whyNoBody(event)]),
    ],
  }
}

function holdsItsLabels({ id, type }: Shown, body: Uint8Array): boolean {
  try {
    const payload = JSON.parse(new TextDecoder().decode(body))
    return payload.id === id && payload.type === type
  } catch {
    return false
  }
}

/** It throws where there is no body, since a message on standard output would be taken for one. */
function bodyOf(event: Shown | undefined): Report {
  if (!event) throw new Error(NOT_FOUND.history)
  const { id, type = '', body } = event
  if (!body) throw new Error(`The event is ${event.state}. ${whyNoBody(event)}`)
  // No header is kept, and some senders put these two nowhere else.
  if (!holdsItsLabels(event, body))
    note(`To send it as the same event, give \`send\` --id ${quoted(id)} --type ${quoted(type)}`)
  return { ok: true, data: {}, lines: [], bytes: body }
}

export async function show(view: View, options: ShowOptions, id: string): Promise<Report> {
  requireOption(
    !options.body || !options.json,
    'Pass --body or --json, not both. The JSON has the exact bytes as `bodyBase64`.',
  )
  const event = await findOne(view, options, id)
  if (options.body) return bodyOf(event)
  if (!event) return { ok: false, data: { error: NOT_FOUND[view] }, lines: [NOT_FOUND[view]] }
  return describe(event)
}
