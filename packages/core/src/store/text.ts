import type { Identity } from './records.ts'

/** Makes any string safe to store: NUL and lone surrogates become their JSON escapes. */
export const escapeText = (text: string): string => JSON.stringify(text).slice(1, -1)

export const unescapeText = (stored: string): string =>
  stored.includes('\\') ? JSON.parse(`"${stored}"`) : stored

/** A verified event, with its text as the sender wrote it. */
export interface Incoming extends Identity {
  body: Uint8Array
}

const converting =
  (convert: (text: string) => string) =>
  <Body>({ key, id, type, tenant }: Identity, body: Body): Identity & { body: Body } => ({
    key,
    id: convert(id),
    type: convert(type),
    tenant: tenant === undefined ? undefined : convert(tenant),
    body,
  })

type Conversion = ReturnType<typeof converting>

export const toStored: Conversion = converting(escapeText)
export const fromStored: Conversion = converting(unescapeText)
