import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { requireOption } from '@openemail-webhooks/core/backend'
import {
  github,
  type HmacSchemeOptions,
  hmacScheme,
  nextmail,
  openEmail,
  type Scheme,
  shopify,
  slack,
  standardWebhooks,
  stripe,
} from '@openemail-webhooks/core/schemes'
import { jsonOf, readBytes } from './files.ts'

export const BUILT_IN: Scheme<unknown>[] = [
  openEmail,
  nextmail,
  stripe,
  github,
  standardWebhooks,
  shopify,
  slack,
]

/** A built-in scheme by name, a JSON file of `hmacScheme` options, or a module's default export. */
export async function schemeNamed(name: string): Promise<Scheme<unknown>> {
  if (name.endsWith('.json'))
    return hmacScheme(
      Object(jsonOf('--scheme', await readBytes('--scheme', name))) as HmacSchemeOptions,
    )
  if (/\.[cm]?[jt]s$/.test(name)) {
    const scheme = existsSync(name) && (await import(pathToFileURL(name).href)).default
    requireOption(scheme?.read, `${name} must be a module whose default export is a scheme.`)
    return scheme
  }
  const spelling = name.toLowerCase().replace(/[-_]/g, '')
  const scheme = BUILT_IN.find((known) => known.name.toLowerCase() === spelling)
  requireOption(
    scheme,
    `Set --scheme to one of ${BUILT_IN.map((known) => known.name).join(', ')}, or to a .json or .mjs file.`,
  )
  return scheme
}
