import { type BigIntStats, existsSync, fstatSync, readdirSync } from 'node:fs'

// Linux and macOS list a process's descriptors here. On Windows, locks belong to the descriptor.
const DESCRIPTORS = '/dev/fd'
// A server with many sockets has a long list, so reading it gets a fixed share of the time.
const REST_PER_SCAN = 200

function refersTo(descriptor: string, file: BigIntStats): boolean {
  try {
    const { dev, ino } = fstatSync(Number(descriptor), { bigint: true })
    return dev === file.dev && ino === file.ino
  } catch {
    // It was closed since, as the listing's own always is.
    return false
  }
}

/**
 * Tells whether two copies of SQLite in this process have the file open. POSIX locks belong to the
 * process, so such copies neither see nor keep each other's. Each copy opens the `-shm` file once,
 * however many connections it has.
 */
export function secondCopyDetector(): (shm: BigIntStats | undefined) => boolean {
  const canList =
    process.permission?.has('fs.read', DESCRIPTORS) !== false && existsSync(DESCRIPTORS)
  let changedAt: bigint | undefined
  let nextScanAt = 0

  return (shm) => {
    if (!shm || !canList) return false
    const startedAt = performance.now()
    // A copy that believes itself alone resets the file as it joins.
    if (shm.ctimeNs === changedAt && startedAt < nextScanAt) return false
    const copies = readdirSync(DESCRIPTORS).filter((descriptor) => refersTo(descriptor, shm))
    changedAt = shm.ctimeNs
    nextScanAt = startedAt + (performance.now() - startedAt) * REST_PER_SCAN
    return copies.length > 1
  }
}
