import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'

export { openFile as openDatabase } from '../src/driver.ts'

const folder = mkdtempSync(join(tmpdir(), 'webhooks-sqlite-'))
afterAll(() => rmSync(folder, { recursive: true, force: true }))

export const tempFile = () => join(folder, `${randomUUID()}.db`)
