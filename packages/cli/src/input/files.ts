import { readFile } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { WebhookConfigError } from '@openemail-webhooks/core'

export const wrongUsage = (message: string): WebhookConfigError =>
  new WebhookConfigError('option_invalid', message)

/** The bytes of the file that an option names. `-` is standard input. */
export async function readBytes(option: string, path: string): Promise<Buffer> {
  try {
    return await (path === '-' ? buffer(process.stdin) : readFile(path))
  } catch (error) {
    // The value is not repeated: it may be the content, pasted in place of a path.
    throw wrongUsage(`Cannot read the ${option} file (${Object(error).code}). Check its path.`)
  }
}

/** Drops a byte-order mark, and refuses what it would have to guess at. */
export function textOf(option: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw wrongUsage(`The ${option} file is not UTF-8. Save it as UTF-8.`)
  }
}

export function jsonOf(option: string, bytes: Uint8Array): unknown {
  const text = textOf(option, bytes)
  try {
    return JSON.parse(text)
  } catch {
    // The parser's own error quotes the file, which may hold a secret.
    throw wrongUsage(`The ${option} file is not valid JSON. Check it with a JSON tool.`)
  }
}
