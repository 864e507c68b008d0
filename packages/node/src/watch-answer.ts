import type { ServerResponse } from 'node:http'

/**
 * Tells `onAnswer` the status when the app ends the response. It wraps `end`, because 'finish'
 * never fires once the client has hung up. With `hold`, the real end waits for the returned function.
 */
export function watchAnswer(
  res: ServerResponse,
  hold: boolean,
  onAnswer: (status: number) => void,
): () => void {
  const { end } = res
  let holding = hold
  let held: unknown[] | undefined

  res.end = (...args: unknown[]) => {
    onAnswer(res.statusCode)
    if (!holding) return Reflect.apply(end, res, args)
    if (held) return res
    held = args
    // The app and its framework must see an answer that is final, or they would write another.
    if (!res.headersSent) res.writeHead(res.statusCode)
    return Object.defineProperty(res, 'writableEnded', { value: true, configurable: true })
  }

  return () => {
    holding = false
    if (!held) return
    Reflect.deleteProperty(res, 'writableEnded')
    Reflect.apply(end, res, held)
  }
}
