import { printable } from '@openemail-webhooks/core/backend'
import type { Delivery } from '../post.ts'

// Linux takes no argument above 128 KiB. A shell's own printf has no such limit.
const MAX_ARGUMENT_BYTES = 100_000

/** One word for a POSIX shell. */
export const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`

/** One line for a POSIX shell that sends exactly these bytes, and holds no control character. */
export function curlLine(url: URL, { headers, body }: Delivery): string {
  const bytes = Buffer.from(body)
  const curl = [
    'curl -i --globoff',
    quoted(url.href),
    ...Object.entries(headers).map(([name, value]) => `-H ${quoted(`${name}: ${value}`)}`),
  ].join(' ')
  const text = printable(bytes.toString())
  if (bytes.length <= MAX_ARGUMENT_BYTES && bytes.equals(Buffer.from(text)))
    return `${curl} --data-raw ${quoted(text)}`
  const escaped = bytes
    .toString('latin1')
    .replace(/[^ -[\]-~]/g, (byte) => `\\0${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)
  return `printf %b ${quoted(escaped)} | ${curl} --data-binary @-`
}
