import type { Context } from 'hono'
import { baseRoutePath, routePath } from 'hono/route'

/** Whether this is `app.use(middleware)`, on the app or on a sub-app. */
export const isBare = (c: Context): boolean =>
  routePath(c) === baseRoutePath(c).replace(/\/?$/, '/*')

export const isOnRoute = (c: Context): boolean => !routePath(c).endsWith('*')

/** `route` and `basePath` merge their prefixes. A parameter with a pattern may span the whole path. */
export function routing(c: Context): { path: string; prefix: string } {
  const { path } = c.req
  const prefix = routePath(c).replace(/\/\*$/, '')
  return { path, prefix: prefix.includes('{') ? path : prefix }
}
