import { type Command, InvalidArgumentError } from 'commander'
import type { Report } from './output.ts'

export const wholeNumber =
  (min: number, max: number): ((text: string) => number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`)
  }

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  openemail-webhooks ${line}`).join('\n')}`

/** Calls a command with all its options and then its argument, and prints what it reports. */
export const action = <Options>(
  load: () => Promise<(options: Options, argument: string) => Promise<Report>>,
): ((this: Command) => Promise<void>) =>
  async function (this: Command): Promise<void> {
    const [run, { printReport }] = await Promise.all([load(), import('./output.ts')])
    const options = this.optsWithGlobals()
    const report = await run(options as Options, this.args[0] as string)
    process.exitCode = printReport(report, options.json)
  }
