import type { Endpoint, WebhookRequest } from '@openemail-webhooks/core/adapter'
import type { Context } from 'hono'
import { baseRoutePath, routePath } from 'hono/route'

// Bounds the work that a path of thousands of segments can cause.
const MAX_CUTS = 32

/** Whether this is `app.use(middleware)`, on the app or on a sub-app. */
export const isBare = (c: Context): boolean =>
  routePath(c) === baseRoutePath(c).replace(/\/?$/, '/*')

/**
 * Whether `path` names the request from inside a sub-app. `route` and `basePath` merge their
 * prefixes, so `path` may start at any segment of them, and a guard that missed one would fail open.
 */
export function takesBelowMount(
  endpoint: Pick<Endpoint<[Context]>, 'takes'>,
  request: WebhookRequest<[Context]>,
): boolean {
  const mount = routePath(request.args[0]).replace(/\/\*$/, '')
  const segments = request.url.split('/')
  // A parameter with a pattern can span any number of segments.
  const deepest = (mount.includes('{') ? segments : mount.split('/')).length
  for (let cut = deepest; cut > 1 && cut > deepest - MAX_CUTS; cut--) {
    if (endpoint.takes({ ...request, relativeUrl: segments.slice(cut).join('/') })) return true
  }
  return false
}
