import { escapeText, unescapeText } from '@openemail-webhooks/core/backend'
import { STORE_PREFIX } from './calls.ts'
import type { Connection } from './connection.ts'
import { ADD_NAME, LIST_NAMES } from './lua/scripts.ts'

const NAMES = `${STORE_PREFIX}:names`

export const addName = (connection: Connection, name: string): Promise<unknown> =>
  connection.run(ADD_NAME, [NAMES], [escapeText(name)])

export async function listNames(connection: Connection): Promise<string[]> {
  const names = await connection.run<Buffer[]>(LIST_NAMES, [NAMES])
  return names.map((name) => unescapeText(String(name))).sort()
}
