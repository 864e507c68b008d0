import type { Scheme } from '../signature/scheme.ts'
import { signatureHeaderOf } from '../signature/verify.ts'
import type { WebhookRequest } from './request.ts'

/**
 * Folds together the spellings of a path that some router treats as the same: absolute form, case,
 * escapes, backslashes, doubled and trailing slashes, and `;` parameters.
 */
function segmentsOf(url: string): string[] {
  return url
    .replace(/[?#].*/s, '')
    .replace(/^[a-z][\w+.-]*:[/\\]{2}[^/\\]*/i, '')
    .replace(
      /(%[\da-f]{2})+/gi,
      (escapes) => new URLSearchParams(`a=${escapes}`).get('a') as string,
    )
    .toLowerCase()
    .split(/[/\\]/)
    .map((part) => part.replace(/;.*/s, '').trim())
    .filter((segment) => segment && segment !== '.')
}

function resolveDots(segments: string[]): string[] {
  const resolved: string[] = []
  for (const segment of segments) {
    if (segment === '..') resolved.pop()
    else resolved.push(segment)
  }
  return resolved
}

/** How many leading segments of the URL may belong to the prefix that it is mounted under. */
function prefixLength(url: string, prefix: string): number {
  // What is taken for a separator here, a router may keep inside one parameter of the prefix.
  return prefix ? prefix.split('/').length + url.split(/\\|%2f|%5c/i).length - 2 : 0
}

const standsAt = (own: string[], segments: string[], start: number): boolean =>
  own.every((segment, index) => segment === segments[start + index])

function isAt(own: string[], url: string, prefix = ''): boolean {
  const segments = resolveDots(segmentsOf(url))
  const start = segments.length - own.length
  return start >= 0 && start <= prefixLength(url, prefix) && standsAt(own, segments, start)
}

/** Whether any router could take the URL for the path, or for one below it. */
function isAtOrBelow(own: string[], url: string, prefix = ''): boolean {
  const segments = segmentsOf(url)
  // Routers resolve all, some or none of the `..`, so any segment may be one that they drop.
  if (segments.includes('..'))
    return segments.reduce((found, next) => found + Number(next === own[found]), 0) === own.length
  // `new URL(url, base)` takes what follows two slashes for a host.
  const lastStart = prefixLength(url, prefix) + Number(/^[/\\]{2}/.test(url))
  for (let start = 0; start <= lastStart; start++) if (standsAt(own, segments, start)) return true
  return false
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
  const own = resolveDots(segmentsOf(path))
  const matches = isGuard ? isAtOrBelow : isAt
  return ({ url, routing }) => {
    if (url === path || matches(own, url)) return true
    const routed = routing?.()
    return !!routed && matches(own, routed.path, routed.prefix)
  }
}
