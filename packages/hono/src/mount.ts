import type { Endpoint, WebhookRequest } from '@openemail-webhooks/core/adapter'
import type { Context } from 'hono'
import { baseRoutePath, routePath } from 'hono/route'

// Bounds the work that a path of thousands of segments can cause.
const MAX_CUTS = 32

/** Whether this is `app.use(middleware)`, on the app or on a sub-app. */
export const isBare = (c: Context): boolean =>
  routePath(c) === baseRoutePath(c).replace(/\/?$/, '/*')

/** `endpoint.takes`, widened by where Hono has mounted the middleware, so that a guard fails closed. */
export function takes(
  endpoint: Pick<Endpoint<[Context]>, 'takes' | 'isGuard'>,
  request: WebhookRequest<[Context]>,
): boolean {
  if (endpoint.takes(request)) return true
  const route = routePath(request.args[0])
  // On a route of its own, a guard covers that route whatever `path` says.
  if (endpoint.isGuard && !route.endsWith('*')) return true

  // `route` and `basePath` merge their prefixes, and `path` may start at any segment of them.
  const mount = route.replace(/\/\*$/, '')
  const segments = request.url.split('/')
  // A parameter with a pattern can span any number of segments.
  const deepest = (mount.includes('{') ? segments : mount.split('/')).length
  for (let cut = deepest; cut > 1 && cut > deepest - MAX_CUTS; cut--) {
    if (endpoint.takes({ ...request, relativeUrl: segments.slice(cut).join('/') })) return true
  }
  return false
}
