import { concat } from '../platform.ts'
import { type BodyLimits, bodyError } from './request.ts'

async function readStream(
  reader: ReadableStreamDefaultReader<Uint8Array>,
  maxBytes: number,
): Promise<Uint8Array | undefined> {
  const chunks: Uint8Array[] = []
  let size = 0
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length
    // Not cancelled: on Node that destroys the socket, and the 413 would never arrive.
    if (size > maxBytes) return void reader.releaseLock()
    chunks.push(read.value)
  }
  return concat(chunks)
}

/** Reads the body of a web `Request` within the limits. `declaredLength` is its Content-Length. */
export function readWebBody(
  request: Pick<Request, 'body' | 'arrayBuffer'>,
  declaredLength: string | undefined,
  { maxBytes, timeoutMs }: BodyLimits,
): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    // HTTP itself holds a body to its declared length, so the runtime's faster reader is safe.
    const reading =
      Number(declaredLength) <= maxBytes || !request.body
        ? request.arrayBuffer().then((buffer) => new Uint8Array(buffer))
        : readStream(request.body.getReader(), maxBytes)
    const timer = setTimeout(() => reject(bodyError('body_timeout')), timeoutMs)
    reading.then(
      (body) => {
        clearTimeout(timer)
        if (body) resolve(body)
        else reject(bodyError('body_too_large'))
      },
      () => {
        clearTimeout(timer)
        reject(bodyError('body_aborted'))
      },
    )
  })
}
