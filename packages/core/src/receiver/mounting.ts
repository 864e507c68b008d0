import type { Scheme } from '../signature/scheme.ts'
import { signatureHeaderOf } from '../signature/verify.ts'
import type { WebhookRequest } from './request.ts'

/**
 * Folds together every spelling of a path that some router treats as the same: absolute form,
 * case, escapes, backslashes, doubled and trailing slashes, dot segments and `;` parameters.
 */
function fold(url: string): string[] {
  const path = url
    .replace(/[?#].*/s, '')
    .replace(/^[a-z][\w+.-]*:[/\\]{2}[^/\\]*/i, '')
    .replace(
      /(%[\da-f]{2})+/gi,
      (escapes) => new URLSearchParams(`a=${escapes}`).get('a') as string,
    )
  const segments: string[] = []
  for (const part of path.toLowerCase().split(/[/\\]/)) {
    const segment = part.replace(/;.*/s, '').trim()
    if (segment === '..') segments.pop()
    else if (segment && segment !== '.') segments.push(segment)
  }
  return segments
}

/** Decides which requests are the receiver's. The rest go on to the app, their bodies unread. */
export function mounting(
  scheme: Scheme<unknown>,
  path: string | undefined,
  isGuard: boolean,
): (request: WebhookRequest) => boolean {
  if (path === undefined) {
    return (request) =>
      isGuard || signatureHeaderOf(scheme, request.header) !== undefined || !request.isBare?.()
  }
  const own = fold(path)
  const matches = (url: string, prefix = ''): boolean => {
    const segments = fold(url)
    const skipped = segments.length - own.length
    // What `fold` takes for a separator, a router may keep inside one parameter of the prefix.
    const escaped = prefix ? url.split(/\\|%2f|%5c/i).length - 1 : 0
    return (
      skipped >= 0 &&
      skipped < prefix.split('/').length + escaped &&
      own.every((segment, index) => segment === segments[skipped + index])
    )
  }
  return ({ url, routing }) => {
    if (url === path || matches(url)) return true
    const routed = routing?.()
    return !!routed && matches(routed.path, routed.prefix)
  }
}
