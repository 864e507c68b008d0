import type { Scheme } from '@openemail-webhooks/core'
import { requireOption } from '@openemail-webhooks/core/backend'
import { schemeNamed } from './scheme.ts'
import { readVariables, secretIn, type VariableOptions } from './variables.ts'

export interface CommonOptions extends VariableOptions {
  scheme: string
}

/** A receiver, and what it takes to sign for it. */
export interface Target {
  url: URL
  scheme: Scheme<unknown>
  secret: string
}

export async function targetFrom(options: CommonOptions, url: string): Promise<Target> {
  requireOption(
    /^https?:\/\//i.test(url) && URL.canParse(url),
    'Give the whole URL, such as http://localhost:3000/webhooks.',
  )
  return {
    url: new URL(url),
    scheme: await schemeNamed(options.scheme),
    secret: secretIn(await readVariables(options), options),
  }
}
