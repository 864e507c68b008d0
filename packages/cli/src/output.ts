import { WebhookConfigError } from '@openemail-webhooks/core'
import { messageOf, printable } from '@openemail-webhooks/core/backend'

/** What a command found. Only this file writes to the terminal, so all text is made harmless. */
export interface Report {
  ok: boolean
  /** The result under --json, beside `ok`. */
  data: object
  lines: string[]
  /** Written in place of the lines. */
  bytes?: Uint8Array
}

function printLines(lines: string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''))
}

/** A pipe or a file gets the bytes as they are. A terminal would obey them, so it gets text. */
function printBytes(bytes: Uint8Array): void {
  if (process.stdout.isTTY) printLines(Buffer.from(bytes).toString().split(/\r?\n/))
  else process.stdout.write(bytes)
}

// The escapes of `printable` are JSON's own, so a parser gets the original text back.
export const printJson = (value: object): void =>
  printLines(JSON.stringify(value, null, 2).split('\n'))

/** Says what is going on, beside the result: on standard error. */
export function note(text: string): void {
  clearProgress()
  process.stderr.write(`${printable(text)}\n`)
}

const LOG_EVERY_MS = 2000
let loggedAt = performance.now()

/** One line that rewrites itself on a terminal. A log gets a line every few seconds. */
export function progress(text: string): void {
  if (process.stderr.isTTY) {
    process.stderr.write(`\r\x1b[K${printable(text)}`)
  } else if (performance.now() - loggedAt > LOG_EVERY_MS) {
    loggedAt = performance.now()
    note(text)
  }
}

/** For work that cannot say how far it is. */
export async function withProgress<Result>(text: string, work: Result): Promise<Awaited<Result>> {
  let seconds = 0
  const timer = setInterval(() => progress(`${text}: ${++seconds} s`), 1000)
  try {
    return await work
  } finally {
    clearInterval(timer)
  }
}

function clearProgress(): void {
  if (process.stderr.isTTY) progress('')
}

/** Returns the exit code. */
export function printReport({ ok, data, lines, bytes }: Report, json: boolean): number {
  clearProgress()
  if (json) printJson({ ok, ...data })
  else if (bytes) printBytes(bytes)
  else printLines(lines)
  return ok ? 0 : 1
}

/** Returns the exit code: a mistake in the options or the set-up is wrong usage. */
export function printFailure(error: unknown, json: boolean): number {
  note(`error: ${messageOf(error)}`)
  if (json) printJson({ ok: false, error: messageOf(error) })
  return error instanceof WebhookConfigError ? 2 : 1
}

export function table(rows: string[][]): string[] {
  const cells = rows.map((row) => row.map(printable))
  const widths: number[] = []
  for (const row of cells) {
    row.forEach((cell, column) => {
      // One very long id must not push every other row off the screen.
      widths[column] = Math.min(Math.max(widths[column] ?? 0, cell.length), 60)
    })
  }
  return cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  )
}

/** For text from a server or a driver, which may repeat what it was given. */
export const conceal = (text: string, secret: string): string =>
  secret ? text.replaceAll(secret, '[hidden]') : text

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`
