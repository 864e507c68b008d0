import { randomUUID } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'

// Inside the checkout, because the system's temporary folder may be in memory, where fsync is free.
export const CACHE: string = join(import.meta.dirname, '../.cache')
mkdirSync(CACHE, { recursive: true })
const folder = mkdtempSync(join(CACHE, 'run-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))

export const scratchPath = (): string => join(folder, randomUUID())
