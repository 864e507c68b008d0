// A log does not say which file it belongs to, and SQLite applies it to whichever lies beside it.
// So a small `-owner` file pairs the two by inode.

import { type BigIntStats, readFileSync, rmSync, writeFileSync } from 'node:fs'

type Stats = BigIntStats | undefined

// The time tells a log from a later one that was given its number.
const nameOf = (log: Stats): string => `${log?.ino}@${log?.birthtimeNs}`

function readOwner(file: string): string {
  try {
    return readFileSync(`${file}-owner`, 'utf8')
  } catch {
    return ''
  }
}

/** Whether this very log was last seen with a different database file. Copies of both pass. */
export function isAnothersLog(file: string, database: Stats, log: Stats): boolean {
  const [name, owner] = readOwner(file).split(' ')
  return !!log && name === nameOf(log) && owner !== String(database?.ino)
}

export function recordOwner(file: string, database: Stats, log: Stats): void {
  const record = `${nameOf(log)} ${database?.ino}`
  if (readOwner(file) === record) return
  try {
    // The last one may be another user's, such as root's.
    rmSync(`${file}-owner`, { force: true })
    writeFileSync(`${file}-owner`, record)
  } catch {
    // A full disk must not keep the queue from being read.
  }
}
