// Express hands an error to the layers after the one that threw, and offers no way for an earlier
// one to hear of it. So the method by which a layer is handed an error is wrapped, once.

import type { ServerResponse } from 'node:http'
import { refuseSuccess } from '@openemail-webhooks/node/adapter'
import type { Request } from 'express'
import { stackOf } from './mount.ts'

type HandleError = (error: unknown, req: Request, res: ServerResponse, next: unknown) => unknown

const watchedApps = new WeakSet<object>()
const watchedLayers = new WeakSet<object>()
const refused = new WeakSet<ServerResponse>()

function watchLayers(prototype: Record<string, HandleError>): void {
  watchedLayers.add(prototype)
  // Express 5's name, and Express 4's.
  const name = 'handleError' in prototype ? 'handleError' : 'handle_error'
  const handleError = prototype[name] as HandleError
  prototype[name] = function (error, req, res, next) {
    if (req.webhook && !refused.has(res)) {
      refused.add(res)
      refuseSuccess(res)
    }
    return handleError.call(this, error, req, res, next)
  }
}

/** From now on, an error behind a guard of this app is never answered with a 2xx. */
export function watchErrors({ app }: Request): void {
  if (!app || watchedApps.has(app)) return
  watchedApps.add(app)
  for (const layer of stackOf(app)) {
    const prototype = Object.getPrototypeOf(layer)
    if (!watchedLayers.has(prototype)) watchLayers(prototype)
  }
}
