// Express does not tell middleware how it was mounted, so this looks for it among the layers.

import type { Request } from 'express'

interface Layer {
  handle: { stack?: Layer[] }
  /** Whether it was mounted with no path, in Express 5 and in Express 4. */
  slash?: boolean
  regexp?: { fast_slash?: boolean }
}

function layersOf(middleware: unknown, stack: Layer[] = []): Layer[] {
  return stack.flatMap((layer) =>
    layer.handle === middleware ? [layer] : layersOf(middleware, layer.handle.stack),
  )
}

export const stackOf = (app: Request['app']): Layer[] => (app._router ?? app.router).stack

export const isOnRoute = (req: Request, middleware: unknown): boolean =>
  layersOf(middleware, req.route?.stack).length > 0

/** If wrapping hides the middleware it counts as bare, which leaves the app's routes working. */
export function isBare(req: Request, middleware: unknown): boolean {
  if (isOnRoute(req, middleware)) return false
  if (!req.baseUrl) return true
  const layers = layersOf(middleware, stackOf(req.app))
  return !layers.length || layers.some((layer) => layer.slash ?? layer.regexp?.fast_slash)
}
