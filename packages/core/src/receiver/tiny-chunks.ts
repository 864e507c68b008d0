// A chunk costs the same time whatever its size, and Node reads up to 2 MiB from one connection
// before it turns to the next. Left alone, a sender of one-byte chunks would have the whole process.

const TINY_BYTES = 256
const FREE_CHUNKS = 256
const CHUNKS_BETWEEN_RESTS = 2048
const LONGEST_REST_MS = 1000

/** Gives a function to call with each chunk of one body. It is true once too many were tiny. */
export function tinyChunkCounter(): (chunk: Uint8Array) => boolean {
  let count = 0
  return (chunk) => chunk.length < TINY_BYTES && ++count > FREE_CHUNKS
}

/** The one body in the process that may have more tiny chunks than the free ones. */
interface Paced {
  body: object
  chunks: number
  restedAt: number
  /** Another such body has come meanwhile, which is what a flood looks like. */
  isContested: boolean
}

// On the global object for the same reason as the budget.
const PACED: unique symbol = Symbol.for('openemail-webhooks.paced-body')
const host = globalThis as { [PACED]?: Paced | undefined }

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** Leaves others a third of the time, or nine tenths in a flood. */
async function rest(paced: Paced): Promise<void> {
  // The server goes on parsing until its buffer is full, which is time spent on this body.
  await sleep(1)
  const spentMs = performance.now() - paced.restedAt
  await sleep(Math.min(spentMs * (paced.isContested ? 9 : 0.5), LONGEST_REST_MS))
  paced.restedAt = performance.now()
}

/** Counts a tiny chunk. Gives a rest to wait for now and then, or `refused` if another is paced. */
export function pace(body: object): Promise<void> | 'refused' | undefined {
  host[PACED] ??= { body, chunks: 0, restedAt: performance.now(), isContested: false }
  const paced = host[PACED]
  if (paced.body !== body) {
    paced.isContested = true
    return 'refused'
  }
  return ++paced.chunks % CHUNKS_BETWEEN_RESTS ? undefined : rest(paced)
}

export function stopPacing(body: object): void {
  if (host[PACED]?.body === body) host[PACED] = undefined
}
