import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The full path of a program on PATH or in one of the other folders. */
export function findProgram(name: string, otherFolders: string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...otherFolders]
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path))
}

/** Whether a suite can run. If not, says how to get what it needs. With REQUIRE_ALL=1, throws. */
export function available(found: unknown, what: string, howToGet: string): boolean {
  if (found) return true
  const notice = `needs ${what}: ${howToGet}`
  if (process.env.REQUIRE_ALL === '1')
    throw new Error(`Nothing may be skipped, and a suite ${notice}`)
  process.stderr.write(`Skipped a suite that ${notice}\n`)
  return false
}
