// The bodies that the sender may have signed, given the one that was captured.

import type { Cause, Guess } from './cause.ts'

const RAW = 'Verify the bytes exactly as they arrive, and capture them the same way.'
const ADDED_NEWLINE: Cause = {
  code: 'added_newline',
  message: 'A newline was added to the end of the body after it was signed.',
  fix: 'Editors and echo add one: use printf %s, and send with curl --data-binary.',
}
const REMOVED_NEWLINE: Cause = {
  code: 'removed_newline',
  message: 'The body was signed with a newline at its end, which is now gone.',
  fix: 'Do not trim the body. Sign with printf %s, not echo; send with --data-binary, not -d.',
}
const LINE_ENDS: Cause = {
  code: 'changed_line_ends',
  message: 'The line ends were changed, between LF and CRLF, after the body was signed.',
  fix: `${RAW} Editors and git's autocrlf change them.`,
}
const ENCODING: Cause = {
  code: 'changed_encoding',
  message: 'The text encoding or the byte-order mark was changed after the body was signed.',
  fix: RAW,
}
const RESERIALISED: Cause = {
  code: 'reserialised_json',
  message: 'The JSON was parsed and re-serialised after it was signed.',
  fix: 'Verify the raw body, before any JSON parser runs.',
}

const STRING_OR_BLANK = /("[^"\\]*(?:\\.[^"\\]*)*")|\s+/g
const STRING_OR_SEPARATOR = /("[^"\\]*(?:\\.[^"\\]*)*")|[,:]/g

const escaping = (json: string, characters: RegExp): string =>
  json.replace(characters, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** The same JSON as JavaScript, Python, PHP, Go and Ruby write it. */
function* serialisations(text: string): Generator<string> {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    return
  }
  // Unlike JSON.stringify, this keeps the spelling of numbers and the order of keys.
  const compact = text.replace(STRING_OR_BLANK, '$1')
  const layouts = new Set([
    compact,
    compact.replace(STRING_OR_SEPARATOR, (token, string) => string ?? `${token} `),
    ...['', 2, 4, '\t'].map((indent) => JSON.stringify(value, null, indent)),
  ])
  for (const json of layouts) {
    const ascii = escaping(json, /[\u0080-\uffff]/g)
    const slashed = ascii.replaceAll('/', '\\/')
    for (const spelled of new Set([json, ascii, slashed, escaping(json, /[<>&]/g)]))
      yield* [spelled, `${spelled}\n`]
  }
}

export function* possibleBodies(body: Buffer): Generator<Guess<Buffer>> {
  // One character for each byte, so that bytes that are not UTF-8 survive.
  const bytes = body.toString('latin1')
  const guess = (changed: string, ...causes: Cause[]): Guess<Buffer> => ({
    value: Buffer.from(changed, 'latin1'),
    causes,
  })
  const unmarked = bytes.replace(/^\xef\xbb\xbf/, '')
  const lf = bytes.replaceAll('\r\n', '\n')
  const starts: [string, ...Cause[]][] = [
    [bytes],
    [lf, LINE_ENDS],
    [lf.replaceAll('\n', '\r\n'), LINE_ENDS],
    [unmarked === bytes ? `\xef\xbb\xbf${bytes}` : unmarked, ENCODING],
    [body.toString(), ENCODING],
    [Buffer.from(bytes).toString('latin1'), ENCODING],
  ]
  for (const [start, ...causes] of starts) {
    if (causes.length && start === bytes) continue
    yield guess(start, ...causes)
    yield guess(start.replace(/\r?\n$/, ''), ...causes, ADDED_NEWLINE)
    yield guess(start.trimEnd(), ...causes, ADDED_NEWLINE)
    for (const end of ['\n', '\r\n']) yield guess(start + end, ...causes, REMOVED_NEWLINE)
  }
  for (const json of serialisations(new TextDecoder().decode(body)))
    yield { value: Buffer.from(json), causes: [RESERIALISED] }
}
