import type { ServerResponse } from 'node:http'

const isSuccess = (status: number): boolean => status >= 200 && status < 300

/**
 * Call it when the app behind a guard has thrown. Whatever its error handler then answers, the
 * sender gets no 2xx, and so tries again. An answer that had already ended stands.
 */
export function refuseSuccess(res: ServerResponse): void {
  if (res.writableEnded) return
  if (res.headersSent) {
    if (isSuccess(res.statusCode)) res.destroy()
    return
  }
  const { writeHead, end } = res
  function correct(status: number): number {
    if (!isSuccess(status)) return status
    // Frameworks set it along with the status. Node fills in an empty one.
    if (res.statusMessage) res.statusMessage = ''
    return 500
  }
  res.writeHead = (status: number, ...rest: unknown[]) =>
    Reflect.apply(writeHead, res, [correct(status), ...rest])
  res.end = (...args: unknown[]) => {
    res.statusCode = correct(res.statusCode)
    return Reflect.apply(end, res, args)
  }
}
