import type { Scheme } from '../signature/scheme.ts'

/** The `t=<seconds>,v1=<hex>` format over `timestamp.body`, with the id and type in the body. */
export function timestampedScheme<Event>(
  name: string,
  deadlineMs: number,
  headers: { signature: string; event?: string; delivery?: string },
): Scheme<Event> {
  return {
    name,
    signatureHeaders: [headers.signature.toLowerCase()],
    encoding: 'hex',
    timestamped: true,
    deadlineMs,
    severalSignatures: true,
    read(value) {
      const signatures: string[] = []
      let timestamp: string | undefined
      for (let start = 0, end = 0; end >= 0; start = end + 1) {
        end = value.indexOf(',', start)
        const pair = value.slice(start, end < 0 ? undefined : end)
        const equals = pair.indexOf('=')
        if (equals < 0) continue
        const field = pair.slice(0, equals).trim()
        const text = pair.slice(equals + 1).trim()
        if (field === 't') timestamp = text
        else if (field === 'v1') signatures.push(text)
      }
      return { timestamp, signatures }
    },
    write: (signatures, { timestamp, id, type }) => ({
      [headers.signature]: `t=${timestamp},v1=${signatures.join(',v1=')}`,
      ...(headers.event && type && { [headers.event]: type }),
      ...(headers.delivery && id && { [headers.delivery]: id }),
    }),
    prefix: ({ timestamp }) => `${timestamp}.`,
    // The event and delivery headers are not signed, so they are never read.
    identify: ({ id, type }) => ({ id, type }),
  }
}
