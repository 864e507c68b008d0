import { requireOption } from '@openemail-webhooks/core/backend'
import { readBytes, textOf } from '../input/files.ts'
import { schemeNamed } from '../input/scheme.ts'
import type { CommonOptions } from '../input/target.ts'
import { timeFrom } from '../input/time.ts'
import { readVariables, secretIn } from '../input/variables.ts'
import type { Report } from '../output.ts'
import { diagnose } from './diagnose.ts'
import { pastedHeaders } from './headers.ts'

export interface ExplainOptions extends CommonOptions {
  body: string
  headers: string
  at?: string
  tolerance: number
}

const VERIFIES = [
  'This delivery verifies.',
  'If your receiver refuses it, it has another secret (or the same one in quotes), a parser ran before it, or its clock is wrong.',
]

export async function explain(options: ExplainOptions): Promise<Report> {
  requireOption(
    options.body !== '-' || options.headers !== '-',
    'Only one of --body and --headers can be standard input.',
  )
  const scheme = await schemeNamed(options.scheme)
  const variables = await readVariables(options)
  // Where other commands refuse a secret that a # has cut, this one looks at what the cut does.
  const secret = secretIn(
    variables.map((variable) => (variable.value ? { ...variable, uncut: undefined } : variable)),
    options,
  )
  const others = variables.filter(
    ({ name, value, uncut }) =>
      (value !== secret || uncut) && (/secret/i.test(name) || name.startsWith(options.secretEnv)),
  )
  const capture = {
    body: await readBytes('--body', options.body),
    header: pastedHeaders(textOf('--headers', await readBytes('--headers', options.headers))),
    arrivedAt: options.at === undefined ? new Date() : timeFrom('--at', options.at),
  }
  const causes = await diagnose(capture, { scheme, secret }, others, options.tolerance)
  return {
    ok: causes.length === 0,
    data: { causes },
    lines: causes.length ? causes.flatMap(({ message, fix }) => [message, `  ${fix}`]) : VERIFIES,
  }
}
