// What @koa/router and koa-mount leave on the context says how the middleware was mounted.

import { WebhookConfigError } from '@openemail-webhooks/core'

interface Routed {
  path: string
  originalUrl: string
  mountPath?: string
  matched?: { methods: string[]; stack: unknown[]; regexp: RegExp }[]
  /** The pattern of the layer that is running, with every prefix. */
  routerPath?: string | RegExp
}

// How the router's versions end the pattern of `router.use(middleware)`.
const CATCH_ALL = /(\(\?:\\\/\|\$\)|\{\/\*rest\}|\(\[\^\/\]\*\))$/

export const isOnRoute = ({ matched = [] }: Routed, middleware: unknown): boolean =>
  matched.some(({ methods, stack }) => methods.length && stack.includes(middleware))

/** What koa-mount has cut from the front of `ctx.path`. */
function mountPrefix({ mountPath, originalUrl, path }: Routed): string {
  if (!mountPath) return ''
  const whole = originalUrl.replace(/[?#].*/s, '')
  return whole.endsWith(path) ? whole.slice(0, -path.length) : whole
}

/** The router leaves its prefix in `ctx.path`. A regular expression may have matched any of it. */
const routerPrefix = ({ routerPath = '', path }: Routed): string =>
  typeof routerPath === 'string' ? routerPath.replace(CATCH_ALL, '') : path

export function routing(ctx: Routed): { path: string; prefix: string } {
  const mounted = mountPrefix(ctx)
  return { path: mounted + ctx.path, prefix: mounted + routerPrefix(ctx) }
}

/**
 * @koa/router 15 matches the prefix of `router.use(guard)` by case, and its routes in any case, so
 * `/API/hook` reaches the route and never the guard. Such a guard must not appear to work.
 */
export function refuseIfBypassable({ matched = [], path }: Routed, guard: unknown): void {
  const own = matched.filter(({ stack }) => stack.includes(guard))
  if (!own.length || own.some(({ regexp }) => regexp.ignoreCase)) return
  const isBypass = (spelling: string): boolean =>
    !own.some(({ regexp }) => regexp.test(spelling)) &&
    matched.some(({ methods, regexp }) => methods.length && regexp.test(spelling))
  if (isBypass(path.toUpperCase()) || isBypass(path.toLowerCase())) {
    throw new WebhookConfigError(
      'option_invalid',
      'The router skips router.use(guard) when its prefix is spelled in another case. Mount the guard on the route: router.post(path, guard, handler).',
    )
  }
}
