import type { ServerResponse } from 'node:http'

/**
 * Calls `onCut` once an answer can no longer be expected to end. A closed connection alone does not
 * show that: the app may be at work still, and will end its answer unheard. A stream will not.
 */
export function watchCut(res: ServerResponse, onCut: () => void): void {
  const { socket } = res
  let isStreaming = false
  let isClosed = res.destroyed

  function onStream(): void {
    isStreaming = true
    if (isClosed) onCut()
  }
  function before(method: 'write' | 'flushHeaders' | 'destroy', notice: () => void): void {
    const original = res[method]
    res[method] = (...args: unknown[]) => {
      notice()
      return Reflect.apply(original, res, args)
    }
  }

  before('write', onStream)
  before('flushHeaders', onStream)
  before('destroy', onCut)
  res.on('pipe', onStream)
  res.on('close', () => {
    isClosed = true
    const clientLeft = socket?.readableEnded || socket?.errored
    // An app that fails halfway through its answer destroys the socket.
    if (isStreaming || (res.headersSent && !clientLeft)) onCut()
  })
}
