import { statSync } from 'node:fs'
import { requireOption } from '@openemail-webhooks/core/backend'
import { parse } from 'dotenv'
import { readBytes } from './files.ts'

export interface VariableOptions {
  dotenv?: string
  secretEnv: string
}

export interface Variable {
  name: string
  value: string
  /** `the environment`, or the path of a file. */
  source: string
  /** The value as it is written, if a `#` inside it has cut it short. */
  uncut?: string | undefined
}

export const QUOTE_IT =
  "Put the value in quotes, as in NAME='abc#def', or a space before a comment."

/** In a value with no quotes, dotenv and Node take `#` to start a comment. A shell and Docker do not. */
function variablesIn(text: string, source: string): Variable[] {
  const withHashes = parse(text.replace(/(?<=\S)#/g, '\0'))
  return Object.entries(parse(text)).map(([name, value]) => {
    const written = withHashes[name]?.replaceAll('\0', '#')
    const uncut = written?.startsWith(`${value}#`) ? written : undefined
    return { name, value: value.trim(), source, uncut }
  })
}

/** Every variable that is set. The environment's come first, so they win, as they do in an app. */
export async function readVariables({ dotenv }: VariableOptions): Promise<Variable[]> {
  const path = dotenv ?? '.env'
  // A folder called .env is Python's, and no concern of ours.
  const isThere = dotenv || statSync(path, { throwIfNoEntry: false })?.isDirectory() === false
  const inFile = isThere ? variablesIn((await readBytes('--dotenv', path)).toString(), path) : []
  const inEnvironment = Object.entries(process.env).map(
    ([name, value = '']): Variable => ({ name, value: value.trim(), source: 'the environment' }),
  )
  return [...inEnvironment, ...inFile].filter(({ value, uncut }) => value || uncut)
}

/** The file's entry, if the value is what a `#` left of it. The environment may have come from there. */
const cutVariable = (
  variables: Variable[],
  name: string,
  value: string | undefined,
): Variable | undefined =>
  variables.find((variable) => variable.name === name && variable.value === value && variable.uncut)

export function requireVariable(
  variables: Variable[],
  name: string,
  called: string = name,
): string {
  const value = variables.find((variable) => variable.name === name)?.value
  // An app that reads the same file would accept what we sign, and refuse every real delivery.
  const cut = cutVariable(variables, name, value)
  requireOption(!cut, `${called} is cut short by a # in ${cut?.source}. ${QUOTE_IT}`)
  requireOption(
    value,
    `${called} is not set. Set it in the environment, or in a UTF-8 .env file (--dotenv names another).`,
  )
  requireOption(!value.includes('\ufffd'), `${called} is not UTF-8. Save its file as UTF-8.`)
  return value
}

export function secretIn(variables: Variable[], { secretEnv }: VariableOptions): string {
  // `--secret-env $SECRET` is an easy slip, so only what is plainly a name is repeated.
  const isName = /^[A-Z]+(_[A-Z]+)+$/.test(secretEnv)
  return requireVariable(
    variables,
    secretEnv,
    isName ? secretEnv : 'The variable that --secret-env names',
  )
}
