import { exercise, type Row } from './exercise.ts'
import type { Demo } from './start-demo.ts'

const isRight = ({ expected, actual }: Row): boolean => actual === expected

async function visit(start: () => Promise<Demo>): Promise<{ rows: Row[]; log: string }> {
  let demo: Demo | undefined
  try {
    demo = await start()
    return { rows: await exercise(demo), log: demo.output() }
  } catch (error) {
    const rows = [{ request: 'any', expected: 'an answer', actual: 'an error' }]
    return { rows, log: `${error}\n${demo?.output() ?? ''}` }
  } finally {
    await demo?.stop()
  }
}

function table(lines: string[][]): string {
  const width = (column: number): number =>
    Math.max(...lines.map((cells) => cells[column]?.length ?? 0))
  return lines
    .map((cells) =>
      cells
        .map((cell, column) => cell.padEnd(width(column)))
        .join('   ')
        .trimEnd(),
    )
    .join('\n')
}

/** Starts, exercises and stops each demo. The text has the log of any that went wrong. */
export async function report<Name extends string>(
  names: readonly Name[],
  start: (name: Name) => Promise<Demo>,
): Promise<{ passed: boolean; text: string }> {
  const visits = await Promise.all(
    names.map(async (name) => ({ name, ...(await visit(() => start(name))) })),
  )
  const lines = visits.flatMap(({ name, rows }) => [
    [],
    ...rows.map((row) => [
      name,
      row.request,
      row.expected,
      row.actual,
      isRight(row) ? 'ok' : 'WRONG',
    ]),
  ])
  const wrong = visits.filter(({ rows }) => !rows.every(isRight))
  const sections = [
    table([['Demo', 'Request', 'Expected', 'Got'], ...lines]),
    ...wrong.map(({ name, log }) => `The ${name} demo went wrong. Its log:\n${log}`),
    `${names.length - wrong.length} of ${names.length} demos passed. The payloads are illustrative.`,
  ]
  return { passed: wrong.length === 0, text: sections.join('\n\n') }
}
