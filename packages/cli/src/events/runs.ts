import type { ErrorRecord, RunRecord } from '@openemail-webhooks/core'

/** Every line of a stranger's text is set in, so that none can pass for a run's own line. */
const indented = (text: string): string[] => text.split(/\r?\n/).map((line) => `  ${line}`)

function errorLines({ name, message, code, stack, cause }: ErrorRecord, prefix = ''): string[] {
  const heading = name === undefined ? message : `${name}: ${message}`
  const frames = stack?.slice(`${name}: ${message}`.length) ?? ''
  return [
    ...indented(`${prefix}${heading}${code ? ` (${code})` : ''}${frames}`),
    ...(cause ? errorLines(cause, 'Caused by: ') : []),
  ]
}

export function runLines(run: RunRecord): string[] {
  const { startedAt, durationMs, outcome, replay, code, status, reply, error } = run
  const facts = [
    startedAt.toISOString(),
    durationMs === undefined ? 'duration unknown' : `${durationMs} ms`,
    code ? `${outcome} (${code})` : outcome,
    status && `status ${status}`,
    replay && `replay ${replay}`,
  ]
  return [
    `Run at ${facts.filter(Boolean).join('  ')}`,
    ...(error ? errorLines(error) : []),
    ...(reply ? indented(`Reply: ${reply}`) : []),
  ]
}
