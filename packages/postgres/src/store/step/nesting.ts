import { WebhookConfigError } from '@openemail-webhooks/core'
import { statementsIn } from './statements.ts'

/** Keeps a step's own transactions inside ours, as a savepoint. */
export interface Nesting {
  /** The SQL to send in place of the step's. Throws for SQL that cannot be nested. */
  translate(text: string): string
  isOpen(): boolean
}

const SAVEPOINT = 'openemail_webhooks_nested'
const NOTHING = 'SELECT WHERE false'

const MAY_CONTROL = /\b(begin|start|commit|end|rollback|abort|prepare)\b/i
const BEGINS = /^(?:begin(?: work| transaction)?|start transaction)(?: ([a-z ]+))?$/
const ENDS = /^(?:(commit|end)|rollback|abort)(?: work| transaction)?(?: and (no )?(chain))?$/
const PREPARES = /^prepare transaction(?: u \?)? \?/

export const stepInvalid = (message: string, cause?: unknown): WebhookConfigError =>
  new WebhookConfigError('step_invalid', message, { cause })

export const rolledBack = (): WebhookConfigError =>
  stepInvalid('A ctx.once step rolled its transaction back. To undo a step, throw.')

export function nesting(): Nesting {
  let depth = 0
  // Two transactions at once share the savepoint, so neither can be undone without the other.
  let isShared = false

  function begin(modes?: string): string {
    isShared = depth++ > 0
    const savepoint = isShared ? NOTHING : `SAVEPOINT ${SAVEPOINT}`
    // Postgres refuses an isolation level other than the step's, so none is silently weakened.
    return modes ? `${savepoint}; SET TRANSACTION ${modes}` : savepoint
  }

  function commit(): string {
    return depth > 0 && --depth === 0 ? `RELEASE ${SAVEPOINT}` : NOTHING
  }

  function rollBack(): string {
    if (depth === 0) throw rolledBack()
    if (isShared)
      throw stepInvalid(
        'A ctx.once step rolled back one of two transactions that were open on `tx`, so the whole step is undone. Run them one after the other.',
      )
    depth = 0
    return `ROLLBACK TO ${SAVEPOINT}; RELEASE ${SAVEPOINT}`
  }

  function replacementFor(words: string): string | undefined {
    if (PREPARES.test(words))
      throw stepInvalid('ctx.once commits its transaction itself. Remove PREPARE TRANSACTION.')
    const begins = BEGINS.exec(words)
    if (begins) return begin(begins[1])
    const [ends, commits, no, chain] = ENDS.exec(words) ?? []
    if (!ends) return undefined
    const ending = commits ? commit() : rollBack()
    return chain && !no ? `${ending}; ${begin()}` : ending
  }

  return {
    isOpen: () => depth > 0,
    translate(text) {
      if (!MAY_CONTROL.test(text)) return text
      let translated = ''
      let copied = 0
      for (const { start, end, words } of statementsIn(text)) {
        const replacement = replacementFor(words)
        if (replacement === undefined) continue
        translated += text.slice(copied, start) + replacement
        copied = end
      }
      return translated + text.slice(copied)
    },
  }
}
