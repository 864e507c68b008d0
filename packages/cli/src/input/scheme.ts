import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { requireOption } from '@openemail-webhooks/core/backend'
import {
  extendScheme,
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

function builtIn(name: unknown): Scheme<unknown> | undefined {
  const spelling = String(name).toLowerCase().replace(/[-_]/g, '')
  return BUILT_IN.find((known) => known.name.toLowerCase() === spelling)
}

const NAMES: string = BUILT_IN.map(({ name }) => name).join(', ')

/** The options of `hmacScheme`, or those of `extendScheme` with a built-in scheme in `extends`. */
function schemeFrom(json: unknown): Scheme<unknown> {
  const { extends: name, ...options } = Object(json)
  if (name === undefined) return hmacScheme(options as HmacSchemeOptions)
  const base = builtIn(name)
  requireOption(base, `Set "extends" to one of ${NAMES}.`)
  return extendScheme(base, options)
}

/** A built-in scheme by name, a JSON file that describes one, or a module's default export. */
export async function schemeNamed(name: string): Promise<Scheme<unknown>> {
  if (name.endsWith('.json'))
    return schemeFrom(jsonOf('--scheme', await readBytes('--scheme', name)))
  if (/\.[cm]?[jt]s$/.test(name)) {
    const scheme = existsSync(name) && (await import(pathToFileURL(name).href)).default
    requireOption(scheme?.read, `${name} must be a module whose default export is a scheme.`)
    return scheme
  }
  const scheme = builtIn(name)
  requireOption(scheme, `Set --scheme to one of ${NAMES}, or to a .json or .mjs file.`)
  return scheme
}
