import { setImmediate as nextTurn } from 'node:timers/promises'
import type { PoolClient } from 'pg'
import { nesting, stepInvalid } from './nesting.ts'

/** The client as a step gets it: unable to leave the transaction, or to outlast it. */
export interface Tx {
  client: PoolClient
  /** Waits for the queries that the step did not, and throws if the step may not commit. */
  finish(): Promise<void>
  /** Refuses every later query. */
  close(): void
}

/** Is given each query that is sent, and passes its result on. */
export type Watch = <T>(answer: Promise<T>) => Promise<T>

type QueryInput = string | { text?: unknown; submit?: unknown; callback?: unknown }

export function txOn(client: PoolClient, watch: Watch): Tx {
  const nested = nesting()
  const pending = new Set<Promise<unknown>>()
  let mistake: unknown
  let isClosed = false

  function translated(input: QueryInput): QueryInput {
    if (isClosed)
      throw stepInvalid('`tx` was used after its ctx.once step had ended. Await every use of it.')
    // Once refused, the step fails even if it catches the error.
    if (mistake) throw mistake
    const text = typeof input === 'string' ? input : input?.text
    if (typeof text !== 'string') return input
    try {
      const sql = nested.translate(text)
      if (sql === text) return input
      if (typeof input === 'string') return sql
      if (input.submit)
        throw stepInvalid('In ctx.once, pass BEGIN, COMMIT and ROLLBACK to tx.query as text.')
      // It may now be two statements, which cannot be prepared.
      return { ...input, text: sql, name: undefined, queryMode: undefined } as QueryInput
    } catch (error) {
      mistake = error
      throw error
    }
  }

  function query(input: QueryInput, ...rest: unknown[]): unknown {
    let sent: QueryInput
    try {
      sent = translated(input)
    } catch (error) {
      const { submit, callback = rest.at(-1) } = Object(input)
      if (submit) throw error
      return typeof callback === 'function'
        ? process.nextTick(callback, error)
        : Promise.reject(error)
    }
    const result = Reflect.apply(client.query, client, [sent, ...rest])
    if (result instanceof Promise) {
      const forget = (): boolean => pending.delete(result)
      pending.add(result)
      watch(result).then(forget, forget)
    }
    return result
  }

  const refuse = (method: string) => (): never => {
    throw stepInvalid(`ctx.once releases \`tx\`. Remove tx.${method}().`)
  }
  const own = { query, release: refuse('release'), end: refuse('end') }

  return {
    client: new Proxy(client, {
      get: (target, property) => Reflect.get(Object.hasOwn(own, property) ? own : target, property),
    }),
    async finish() {
      while (pending.size > 0) {
        await Promise.allSettled(pending)
        await nextTurn()
      }
      isClosed = true
      if (mistake) throw mistake
      if (nested.isOpen())
        throw stepInvalid(
          'A ctx.once step ended with a transaction open on `tx`. Await it, or COMMIT.',
        )
    },
    close() {
      isClosed = true
    },
  }
}
