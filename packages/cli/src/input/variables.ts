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
}

/** Every variable that is set. The environment's come first, so they win, as they do in an app. */
export async function readVariables({ dotenv }: VariableOptions): Promise<Variable[]> {
  const path = dotenv ?? '.env'
  // A folder called .env is Python's, and no concern of ours.
  const isThere = dotenv || statSync(path, { throwIfNoEntry: false })?.isDirectory() === false
  const inFile = isThere ? parse(await readBytes('--dotenv', path)) : {}
  const listed = (values: NodeJS.Dict<string>, source: string): Variable[] =>
    Object.entries(values).map(([name, value = '']) => ({ name, value: value.trim(), source }))
  return [...listed(process.env, 'the environment'), ...listed(inFile, path)].filter(
    ({ value }) => value,
  )
}

export function requireVariable(
  variables: Variable[],
  name: string,
  called: string = name,
): string {
  const value = variables.find((variable) => variable.name === name)?.value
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
